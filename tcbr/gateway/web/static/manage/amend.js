// The form that amends a case. Only the parts that were changed are sent.

import { api } from "../api.js";
import { button, el, field, fill, form, problem, select } from "../dom.js";
import { label } from "../words.js";

export function amendForm(outline, found, path, done, cancel) {
  const text = (name, value) => [name, el("textarea", { rows: 3, autocomplete: "off" }, value)];
  const texts = [
    outline.kind === "text" && text(outline.problem, found.problem),
    text(outline.solution, found.solution),
  ].filter(Boolean);
  const details = outline.fields.map((detail) => [
    detail.name,
    control(detail, found.fields[detail.name] ?? ""),
  ]);
  const controls = [...texts, ...details];
  const before = new Map(controls.map(([name, input]) => [name, input.value]));
  const keep = el("input", { autocomplete: "off" });
  const outcome = el("div");

  async function submit() {
    const changed = controls.filter(([name, input]) => input.value !== before.get(name));
    if (!changed.length) return cancel();
    const parts = Object.fromEntries(changed.map(([name, input]) => [name, input.value]));
    const words = keep.value.split(",").map((word) => word.trim());
    try {
      const result = await api(path, { method: "PATCH", body: { parts, keep: words.filter(Boolean) } });
      const marks = result.removed.map((kind) => `‹${kind}›`).join(", ");
      const note = result.changed ? "Amended. The old text is kept in its history." : "It already says that.";
      done(result.case, marks ? `${note} Identifiers were replaced with ${marks}.` : note);
    } catch (error) {
      fill(outcome, problem(error));
    }
  }
  const labelled = ([name, input]) => field(label(name), input);
  return form(
    "stack",
    submit,
    texts.map(labelled),
    el("div.toolbar", details.map(labelled)),
    outline.redact && field("Words to keep that look like names (optional, separated by commas)", keep),
    outcome,
    el("div.actions", el("button.button.primary", "Save amendment"), button("Cancel", cancel)),
  );
}

function control({ type, choices }, value) {
  if (choices.length) {
    return select(
      [...new Set(["", ...choices, value])].map((choice) => [choice, label(choice) || "Not known"]),
      value,
    );
  }
  if (type !== "time") return el("input", { value, autocomplete: "off" });
  return el("input", {
    type: value.length > 10 ? "datetime-local" : "date",
    value: value.slice(0, 16).replace(" ", "T"),
  });
}
