// Choosing a case base. The choice is shared by the pages that need one.

import { field, select } from "../dom.js";
import { label } from "../words.js";

let chosen;

export function casebasePicker(user, changed) {
  chosen ??= [...user.casebases.values()].find(({ task }) => task === "incident")?.name;
  const control = select(
    [...user.casebases.keys()].map((name) => [name, label(name)]),
    chosen,
    () => {
      chosen = control.value;
      changed();
    },
  );
  return { element: field("Case base", control), outline: () => user.casebases.get(control.value) };
}
