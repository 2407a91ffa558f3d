// Names, counts and times as people read them.

const DAY = { day: "numeric", month: "short", year: "numeric" };

export function label(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export function plural(noun) {
  return /[lr]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}s`;
}

export function counted(count, noun) {
  return `${count.toLocaleString("en-GB")} ${count === 1 ? noun : plural(noun)}`;
}

export function oneLine(text) {
  return text.replace(/\s+/g, " ").trim();
}

/** For comparing texts. The assistant tidies spacing, capitals and full stops, which changes no meaning. */
export function letters(text) {
  return text.toLowerCase().replace(/[\s.]/g, "");
}

export function day(iso, format = DAY) {
  return new Date(`${iso}T12:00`).toLocaleDateString("en-GB", format);
}

/** A time as it was recorded, on the site's clock. */
export function recorded(iso) {
  const parts = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?/.exec(iso);
  return parts ? [day(parts[1]), parts[2]].filter(Boolean).join(", ") : iso;
}

/** A UTC timestamp on the reader's clock. An anonymous case has only its day. */
export function stamped(iso) {
  if (!iso.includes("T")) return day(iso);
  return new Date(iso).toLocaleString("en-GB", { ...DAY, hour: "2-digit", minute: "2-digit" });
}
