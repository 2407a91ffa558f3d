// Searching and exporting a case base.

import { api } from "../api.js";
import { button, dialog, el, field, fill, form, icon, problem } from "../dom.js";
import { counted, plural } from "../words.js";
import { caseList } from "./list.js";
import { casebasePicker } from "./picker.js";

const FORMATS = { xlsx: "Excel", csv: "CSV", jsonl: "JSON Lines" };
const EXAMPLES = { incident: "e.g. falls on ward 7 last month", review: "e.g. noisy room" };

export default function casesPage(user) {
  const picker = casebasePicker(user, search);
  const words = el("input", {
    type: "search",
    maxlength: 500,
    autocomplete: "off",
  });
  const results = el("div");

  function search() {
    const { name, noun, task } = picker.outline();
    words.placeholder = EXAMPLES[task] ?? "";
    const q = words.value.trim();
    const describe = ({ total, samples }, gone) => {
      const found =
        counted(total - gone, noun) + (samples ? ` and ${counted(samples, "model-written sample")}` : "");
      if (q) return total + samples ? `Found ${found}.` : "Nothing similar was found.";
      return total ? `${found} stored, newest first.` : `No ${plural(noun)} have been saved or imported yet.`;
    };
    fill(results, caseList(user, `casebases/${name}/cases`, { q }, describe));
  }
  search();
  const buttons = [
    el("button.button.primary", "Search"),
    button([icon("download"), "Export"], () => offerExport(picker.outline())),
  ];
  return [
    form("toolbar", search, picker.element, field("Words or a reference", words), el("div.actions", buttons)),
    results,
  ];
}

function offerExport({ name, noun }) {
  const outcome = el("div", { role: "status" });

  // A plain link could not carry the token.
  async function download(format) {
    fill(outcome, "Preparing the file…");
    try {
      const read = async (response) => [await response.blob(), response.headers.get("Content-Disposition")];
      const [file, disposition] = await api(`casebases/${name}/export?format=${format}`, { read });
      const href = URL.createObjectURL(file);
      el("a", { href, download: disposition.split('"')[1] }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      fill(outcome, "Downloaded.");
    } catch (error) {
      fill(outcome, problem(error));
    }
  }
  dialog(
    `Export ${plural(noun)}`,
    el("p", `The file holds every stored ${noun}, whatever the search, and no samples.`),
    el(
      "div.actions",
      Object.entries(FORMATS).map(([format, title]) => button(title, () => download(format))),
    ),
    outcome,
  );
}
