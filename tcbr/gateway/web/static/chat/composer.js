// The box to type in.

import { el, form, icon } from "../dom.js";

export function composer(unsent, { send, changed }) {
  const box = el("textarea", { rows: 1, "aria-label": "Your message", autocomplete: "off" }, unsent.box);
  const text = () => box.value.trim();

  function fit() {
    box.style.height = "auto";
    if (box.value) box.style.height = `${box.scrollHeight}px`;
  }
  function write(words) {
    if (box.value !== words) box.value = words;
    unsent.box = words;
    fit();
    changed();
  }
  box.addEventListener("input", () => write(box.value));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send();
  });
  return {
    element: form("composer", send, box, el("button.send", { "aria-label": "Send" }, icon("send"))),
    box,
    text,
    fit,
    write,
    /** Whatever has been typed since stays in the box too. */
    putBack: (words) => write([words, text()].filter(Boolean).join("\n")),
    remove: (words) => text().startsWith(words) && write(text().slice(words.length).trim()),
  };
}
