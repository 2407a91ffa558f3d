// Unsent changes whose place in the draft has gone. They stay in view until she dismisses them.

import { button, el, fill } from "../dom.js";
import { label } from "../words.js";
import { copyButton } from "./copy.js";

export function strandedNotice() {
  const words = el("p.text");
  const copy = copyButton(() => words.textContent);
  const element = el(
    "div.notice.stranded",
    { role: "alert", hidden: true },
    el("b", "The draft changed, so this is not in it:"),
    words,
    el("div.actions", copy, button("Dismiss", clear, "button.plain")),
  );

  function clear() {
    fill(words);
    element.hidden = true;
  }
  function add(changes) {
    const lines = changes.map(({ kind, attribute, rating, text, was }) =>
      kind === "rate" ? `${label(attribute)} ${rating}` : (text ?? was),
    );
    if (!lines.some(Boolean)) return;
    fill(words, [words.textContent, ...lines].filter(Boolean).join("\n"));
    element.hidden = false;
  }
  return { element, add, clear };
}
