// The turns on the screen. Only the latest reply has controls.

import { el, fill } from "../dom.js";
import { drawReply } from "./reply.js";

export class Log {
  element = el("div.log", { role: "log", "aria-live": "off", "aria-label": "Conversation" });
  #user;
  #latest = null;

  constructor(user) {
    this.#user = user;
  }

  /** Replaces all turns with these past ones. */
  reset(turns = []) {
    this.#latest = null;
    fill(this.element);
    for (const { text, reply } of turns) fill(this.add(text), drawReply(reply, { user: this.#user }));
  }

  /** Adds a bubble, and returns the place for its reply. */
  add(text) {
    const slot = el("div.reply", { tabindex: -1 });
    this.element.append(el("div.turn", text && el("p.said", el("span.unseen", "You: "), text), slot));
    return slot;
  }

  /** `controls` are {card, press, fresh}. The reply before this one loses its own. */
  show(slot, reply, controls) {
    const user = this.#user;
    if (this.#latest) {
      this.lock(false);
      fill(this.#latest.slot, drawReply(this.#latest.reply, { user }));
    }
    fill(slot, drawReply(reply, { user, ...controls }));
    this.#latest = { slot, reply };
  }

  isOvertaken(slot) {
    const turns = [...this.element.children];
    return turns.indexOf(slot.parentElement) < turns.indexOf(this.#latest?.slot.parentElement);
  }

  lock(locked) {
    if (this.#latest) this.#latest.slot.inert = locked;
  }

  warn(text) {
    // An emergency instruction stays first.
    const first = this.#latest.slot.querySelector(":scope > :not(.urgent)");
    first.before(el("p.notice", { role: "alert" }, text));
    this.reveal();
  }

  /** A tall reply is shown from its top, where an emergency instruction would be. */
  reveal() {
    const reply = this.element.lastElementChild?.lastChild;
    if (!reply?.isConnected) return;
    const tall = reply.offsetHeight > this.element.closest(".scroller").clientHeight;
    reply.scrollIntoView({ block: tall ? "start" : "end" });
  }

  /** A pressed button is gone, and with it the keyboard's place. Its successor may take its `name`. */
  refocus(name) {
    if (document.activeElement !== document.body) return;
    const slot = this.element.lastElementChild?.lastChild;
    const again = [...(slot?.querySelectorAll(".repeats") ?? [])].find(({ ariaLabel }) => ariaLabel === name);
    if (again) again.focus();
    else slot?.focus({ preventScroll: true });
  }
}
