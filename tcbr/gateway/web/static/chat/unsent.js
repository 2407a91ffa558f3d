// What a person has ticked or typed and not yet sent. It is kept in the tab, so it outlasts a reload.

import { UNSENT } from "../session.js";
import { letters } from "../words.js";

/**
 * Changes are those of a tap, plus `was`: what their control showed before. A card finds them again by
 * that and not by number, since the draft may have been renumbered in the meantime.
 */
export class Unsent {
  #kept;

  constructor(user) {
    const kept = JSON.parse(sessionStorage.getItem(UNSENT));
    this.#kept = kept?.user === user.name ? kept : { user: user.name, box: "", drafts: {} };
    this.#store();
  }

  get box() {
    return this.#kept.box;
  }

  set box(text) {
    this.#kept.box = text;
    this.#store();
  }

  get drafts() {
    return Object.keys(this.#kept.drafts);
  }

  /** `card` is the kind of card on which the changes were made. */
  of(draft) {
    return this.#kept.drafts[draft] ?? { changes: [] };
  }

  keep(draft, held) {
    if (held.changes.length) this.#kept.drafts[draft] = held;
    else delete this.#kept.drafts[draft];
    this.#store();
  }

  forget(draft) {
    this.keep(draft, { changes: [] });
  }

  /**
   * Lets go of the changes that a turn took, and of all that belong to a draft that it ended.
   * Returns those that she did not mean to give up.
   */
  release({ view: { draft_id: draft }, parked }, after, sent) {
    if (!draft) return [];
    const { card, changes } = this.of(draft);
    const { stale, draft_id: now } = after.view;
    const open = now === draft;
    // An emergency is heard even from a stale tab, whose changes are then passed over.
    const ignored = stale || (after.urgent && !open);
    // Ticks sent with typed text are not taken if that was a search, say, and not her answer.
    const ticksWait = card === "suggestions" && !(open && ["blank", "confirm"].includes(after.asking));
    const left = changes.filter((change) => ignored || ticksWait || !sent.includes(change));
    const setAside =
      after.parked.length > parked.length || after.parked.some((text) => !parked.includes(text));
    this.keep(draft, { card, changes: open || setAside ? left : [] });
    if (open || (setAside && !stale)) return [];
    if (!stale) this.box = "";
    return ignored || after.saved ? left : [];
  }

  #store() {
    if (this.box || this.drafts.length) sessionStorage.setItem(UNSENT, JSON.stringify(this.#kept));
    else sessionStorage.removeItem(UNSENT);
  }
}

/** Whether the draft already has this change, as it does when only the reply to it was lost. */
export function isMade({ kind, attribute, rating, text, was }, { fields, draft }) {
  if (kind === "rate") return fields[attribute] === rating;
  const words = text ?? was;
  const present = [...draft, ...Object.values(fields)].map((each) => letters(String(each)));
  const has = (part) => present.includes(letters(part));
  return !words || has(words) || words.split(/(?<=[.!?])\s+/).every(has);
}
