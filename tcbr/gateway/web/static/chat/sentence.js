// One sentence: its marked words, its blanks, a box to edit it in, and where it came from.

import { openSources } from "../case.js";
import { button, el, fill, icon } from "../dom.js";
import { counted, label, oneLine, plural } from "../words.js";

/** The sentence cut at its spans, as {text, span}. Offsets count code points, as Python does. */
function pieces({ text, spans }) {
  const points = [...text];
  const cut = [];
  let done = 0;
  for (const span of [...spans].sort((a, b) => a.start - b.start)) {
    if (span.start < done) continue;
    cut.push(
      { text: points.slice(done, span.start).join("") },
      { text: points.slice(span.start, span.end).join(""), span },
    );
    done = span.end;
  }
  return [...cut, { text: points.slice(done).join("") }];
}

function marked({ text, span }) {
  return span ? el("mark", { title: "Check that this holds for you" }, text) : text;
}

export function markHint(sentences) {
  const any = sentences.some(({ spans }) => spans.some(({ kind }) => kind === "adapt"));
  return any && [" Check ", el("mark", "marked"), " words."];
}

/** The marks in words, as screen readers do not speak a highlight. */
export function spokenMarks(sentence) {
  const words = pieces(sentence).filter(({ span }) => span?.kind === "adapt");
  return words.length > 0 && `Check these words: ${words.map(({ text }) => text).join(", ")}`;
}

export function sampleCount(sources) {
  return sources.filter((ref) => ref.startsWith("SAMPLE-")).length;
}

/** The sentence with an input for each blank. In `value()`, a blank left empty stays a blank. */
export function fillable(sentence) {
  const parts = pieces(sentence).map((piece) => {
    const name = piece.span?.kind === "blank" && (piece.span.label || "blank");
    const attributes = { placeholder: name, "aria-label": label(name || ""), autocomplete: "off" };
    return { ...piece, input: name && el("input.blank", attributes) };
  });
  return {
    element: el(
      "span",
      parts.map((part) => part.input || marked(part)),
    ),
    value: () => parts.map(({ input, text }) => (input && oneLine(input.value)) || text).join(""),
  };
}

/** A text box over an unseen copy of its text, which gives it its height and shows the marks through it. */
export function editor({ text, spans = [] }, name, { placeholder, lines = false, unsent } = {}) {
  const shown = unsent === undefined ? { text, spans } : { text: unsent, spans: [] };
  const copy = el("div", { "aria-hidden": "true" }, pieces(shown).map(marked), " ");
  const spoken = { "aria-label": name, "aria-description": spokenMarks(shown) };
  const box = el("textarea", { rows: 1, ...spoken, placeholder, autocomplete: "off" }, shown.text);
  box.addEventListener("input", () => {
    fill(copy, box.value, " ");
    box.removeAttribute("aria-description");
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !lines && !event.isComposing) event.preventDefault();
  });
  const value = () => (lines ? box.value.trim() : oneLine(box.value));
  return {
    element: el("div.editor", copy, box),
    box,
    value,
    changed: () => oneLine(box.value) !== oneLine(text),
  };
}

/** A box for the person's own words, below a card's sentences. */
export function adder(name, placeholder, claim) {
  const { element, value } = editor({ text: "" }, name, { placeholder, unsent: claim("add")?.text });
  return {
    element: el("div.adder", icon("plus"), element),
    value,
    change: () => value() && { kind: "add", text: value() },
  };
}

/** Staff can open the cases behind a sentence. A guest learns only how many there are. */
export function provenance(sentence, outline, user, title) {
  const { sources, support, text } = sentence;
  if (!sources.length) return null;
  const count = Math.max(support, sources.length);
  const samples = sampleCount(sources);
  const from =
    samples === sources.length
      ? `From ${counted(count, `sample ${outline.noun}`)}`
      : `From ${counted(count, `earlier ${outline.noun}`)}${samples ? ", including samples" : ""}`;
  if (user.role === "guest") return el("span", from);
  const open = () => openSources(outline, sources, `Source ${plural(outline.noun)}`, `Behind “${text}”`);
  const link = button(title ?? from, open, "link");
  link.ariaLabel = `${link.textContent}: show the sources of “${text}”`;
  return link;
}
