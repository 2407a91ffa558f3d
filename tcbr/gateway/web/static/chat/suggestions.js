// Suggestions as tick boxes. None starts ticked: nothing enters a record unless it is chosen.

import { button, el, fill, form, iconButton, meter } from "../dom.js";
import { adder, editor, fillable, markHint, provenance, sampleCount, spokenMarks } from "./sentence.js";

export function suggestionsCard(message, context) {
  const { state, claim, typed, press, submit } = context;
  const { suggestions, heading } = state.view;
  const rows = suggestions.map((sentence, index) => row(sentence, index + 1, context));
  const own = adder("Anything else you did", "Add something else you did", claim);
  const changes = () => [...rows, own].map((part) => part.change()).filter(Boolean);
  const go = el("button.button.primary", "Continue");
  const count = el("p.quiet");
  // The numbered buttons are the tick boxes.
  const others = message.buttons
    .filter(({ payload }) => !/^\d+$/.test(payload))
    .map((each) => button(each.title, () => press(each)));

  function update() {
    const ticked = rows.filter((line) => line.change()).length;
    go.disabled = !changes().length && !typed();
    fill(count, ticked > 0 && `${ticked} of ${rows.length} ticked`);
    for (const other of others) other.hidden = !go.disabled;
  }
  const element = form(
    "card.suggestions",
    submit,
    el("header", el("h2", "Which did you do?"), el("p.quiet", introduction(heading, suggestions))),
    el(
      "ol.rows",
      rows.map((line) => line.element),
    ),
    own.element,
    el("footer", el("div.actions", go, others), count),
  );
  return { element, changes, update };
}

/** The heading names samples only when every source is one. */
function introduction(heading, suggestions) {
  const sources = suggestions.flatMap((sentence) => sentence.sources);
  const mixed = sampleCount(sources) > 0 && !heading.includes("sample");
  return [
    heading.replace(/:$/, " these."),
    mixed && " The counts include model-written samples.",
    markHint(suggestions),
  ];
}

function row(sentence, number, { state, outline, user, claim }) {
  const { neighbours } = state.view;
  const was = sentence.text;
  const unsent = claim("pick", was);
  const tick = el("input", {
    type: "checkbox",
    checked: Boolean(unsent),
    "aria-label": `${number}. ${was}`,
    "aria-description": spokenMarks(sentence),
  });
  let wording = fillable(sentence);
  const toggle = ({ target }) => target.matches("input") || tick.click();
  const words = el("div.words", el("p", { onclick: toggle }, wording.element));
  const pencil = iconButton("edit", `Reword suggestion ${number}`, () => {
    reword(wording.value());
    if (!tick.checked) tick.click();
    wording.box.focus();
  });

  function reword(text) {
    wording = editor(text === was ? sentence : { text }, `Suggestion ${number}`);
    fill(words, wording.element);
    pencil.disabled = true;
  }
  function change() {
    const text = wording.value();
    return tick.checked && Boolean(text) && { kind: "pick", number, was, ...(text !== was && { text }) };
  }
  if (unsent?.text) reword(unsent.text);
  // Filling a blank or rewording is choosing, and deleting every word is not.
  words.addEventListener("input", () => (tick.checked = Boolean(wording.value())));
  const support = [meter(sentence.support / neighbours), `${sentence.support} of ${neighbours}`];
  return {
    change,
    element: el(
      "li.row",
      el("label.tick", tick, el("span.number", { "aria-hidden": "true" }, String(number))),
      words,
      el("div.support", provenance(sentence, outline, user, support) ?? support),
      pencil,
    ),
  };
}

/** A chosen sentence whose blanks are still empty. */
export function blankCard(message, { state, claim, typed, press, submit }) {
  const index = state.view.draft.findIndex(({ spans }) => spans.some(({ kind }) => kind === "blank"));
  const sentence = state.view.draft[index];
  const was = sentence.text;
  const unsent = claim("retype", was)?.text;
  const wording = unsent ? editor(sentence, `Sentence ${index + 1}`, { unsent }) : fillable(sentence);
  const changes = () =>
    wording.value() === was ? [] : [{ kind: "retype", number: index + 1, text: wording.value(), was }];
  const go = el("button.button.primary", "Continue");
  const others = message.buttons.map((each) => button(each.title, () => press(each)));
  const element = form(
    "card",
    submit,
    el("header", el("h2", "Fill in the blank")),
    el("div.words.alone", wording.element),
    el("footer", el("div.actions", go, others)),
  );
  return { element, changes, update: () => (go.disabled = !changes().length && !typed()) };
}
