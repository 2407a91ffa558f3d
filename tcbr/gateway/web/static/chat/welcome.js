// What a person can start, and the screen that offers it before the first message.

import { button, el } from "../dom.js";
import { label } from "../words.js";

const TITLES = { incident: "Log an incident", review: "Write a review" };
const EXAMPLES = [
  "pt slid off the commode in bay 2 about 6am, skin tear L shin",
  "What did we do about needlestick injuries?",
];
const WITHDRAW = { title: "Withdraw my review", payload: "withdraw my review" };
const RECORDS = [
  { title: "Recent reports", payload: "search:" },
  { title: "My reports", payload: "my reports" },
];

/** A button for each task. The `others` are further case bases, kept a tap away. */
export function tasks({ role, casebases }) {
  const outlines = [...casebases.values()];
  const firsts = Object.keys(TITLES).flatMap((task) => outlines.find((each) => each.task === task) ?? []);
  const start = (name, title) => ({ title, payload: `new ${name}` });
  const usual = firsts.map(({ name, task }) => start(name, TITLES[task]));
  const others = outlines
    .filter((each) => !firsts.includes(each))
    .map(({ name }) => start(name, label(name)));
  if (role === "guest") return { main: [...usual, ...others, WITHDRAW], others: [] };
  return { main: [...usual, ...RECORDS], others };
}

/** An example is put in the box by `write`, and never sent for her. */
export function welcome(user, press, write) {
  const { main, others } = tasks(user);
  const start = (task, style) => button(task.title, () => press(task), style);
  const starts = el(
    "div.actions",
    main
      .filter((task) => task !== WITHDRAW)
      .map((task, index) => start(task, index ? "button" : "button.primary")),
  );
  if (user.role === "guest") {
    return el(
      "div.welcome",
      el("h2", `How was your stay${user.place && ` at ${user.place}`}?`),
      el("p.lead", "Give your ratings and get a draft to make your own."),
      starts,
      el(
        "p.quiet",
        "Nothing is stored as a review until you save it. The hotel’s staff can then read it. It is posted nowhere, and you can withdraw it.",
      ),
    );
  }
  const examples = EXAMPLES.map((text) => button(`“${text}”`, () => write(text), "example"));
  const reports = [...user.casebases.values()].some(({ task }) => task === "incident");
  const more = others.map((task) => start(task));
  return el(
    "div.welcome",
    el("h2", "What happened?"),
    el("p.lead", "Describe an incident as you would to a colleague, or ask what was done before."),
    starts,
    reports && el("div.examples", el("p.caption", "For example"), examples),
    el(
      "p.quiet",
      "Suggestions come from past reports. They are history, not advice, and none is recorded unless you tick it.",
    ),
    more.length > 0 && el("details.folded", el("summary", "Other tasks"), el("div.actions", more)),
  );
}
