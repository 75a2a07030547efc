// Forms that send something to the monitor and say how it went.

/** @import { Child } from "../lib/dom.js" */
import { messageOf } from "../lib/api.js";
import { button, el } from "../lib/dom.js";
import { byName, dotted, failure, fixed } from "../lib/format.js";
import { announce } from "../lib/live.js";

/** @typedef {Record<string, string>} Answers */

/**
 * @param {string} label
 * @param {Child} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  return el("label", {}, el("span", {}, label), control, hint && el("span", "small", hint));
}

/**
 * @param {string} name
 * @param {[value: string, label: string][]} options
 */
export function choice(name, options) {
  return el("select", { name }, ...options.map(([value, label]) => el("option", { value }, label)));
}

/**
 * @param {string} name
 * @param {import("../lib/dom.js").Attributes} [attributes]
 */
export function numberInput(name, attributes) {
  return el("input", { name, type: "number", inputmode: "numeric", min: 1, ...attributes });
}

/** @param {string | undefined} answer */
export function numberOrNull(answer) {
  return answer ? Number(answer) : null;
}

export function whenField() {
  return field(
    "When",
    el("input", { name: "at", type: "datetime-local" }),
    "Empty means just now.",
  );
}

/** @param {string} answer */
export function timeOrNull(answer) {
  return answer ? new Date(answer).toISOString() : null;
}

/**
 * Among the answers, a box that is ticked has a value and any other has none.
 * @param {string} name
 * @param {string} label
 */
export function checkbox(name, label) {
  return el("label", "check", el("input", { name, type: "checkbox" }), label);
}

/**
 * @param {string} legend
 * @param {Record<string, string>} labels By the boxes' names.
 */
export function checkboxes(legend, labels) {
  const boxes = Object.entries(labels).map(([name, label]) => checkbox(name, label));
  return el("fieldset", {}, el("legend", {}, legend), ...boxes);
}

/**
 * @param {string} name
 * @param {Iterable<import("../types.js").Row>} rows
 */
export function playerChoice(name, rows) {
  const sorted = [...rows].sort((a, b) => byName(a.name, b.name));
  const select = choice(name, [["", "Choose a player"]]);
  select.required = true;
  for (const { id, name, rating, section } of sorted) {
    select.append(el("option", { value: id }, dotted(name, fixed(rating), section)));
  }
  return select;
}

/**
 * @param {Child[]} fields
 * @param {string} verb
 * @param {(answers: Answers) => Promise<string | void>} send May give a message of success.
 * @param {Child} [otherButton]
 */
export function form(fields, verb, send, otherButton) {
  const complaint = el("p", { class: "complaint", role: "alert" });
  const outcome = el("p", { class: "outcome", role: "status" });
  const submit = el("button", "primary", verb);
  const element = el(
    "form",
    {},
    ...fields,
    complaint,
    outcome,
    el("div", "row", submit, otherButton),
  );
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    const answers = [...new FormData(element)].map(([name, value]) => [name, String(value).trim()]);
    submit.disabled = true;
    complaint.textContent = outcome.textContent = "";
    try {
      outcome.textContent = (await send(Object.fromEntries(answers))) ?? "";
      element.reset();
      announce();
    } catch (error) {
      complaint.textContent = failure(messageOf(error));
    }
    submit.disabled = false;
  });
  return element;
}

/**
 * A form over the page, which stays open with its answers until they have been accepted.
 * @param {{ title: string, explanation: string, verb: string, fields: Child[] }} content
 * @param {(answers: Answers) => Promise<unknown>} send
 */
export function ask({ title, explanation, verb, fields }, send) {
  const dialog = el("dialog", { "aria-label": title, close: () => dialog.remove() });
  const heading = el("div", "heading", el("h2", {}, title), el("p", "small", explanation));
  const cancel = button("Cancel", () => dialog.close());
  dialog.append(
    form([heading, ...fields], verb, (answers) => send(answers).then(() => dialog.close()), cancel),
  );
  document.body.append(dialog);
  dialog.showModal();
}
