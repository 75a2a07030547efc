// Forms that send something to the monitor and say how it went.

/** @import { Attributes, Child } from "../lib/dom.js" */
/** @import { Label } from "../lib/words.js" */
import { languages, tag } from "../catalogue.js";
import { messageOf } from "../lib/api.js";
import { button, el, heading, row, withState } from "../lib/dom.js";
import { byName, dotted, failure, usedRating } from "../lib/format.js";
import { announce } from "../lib/live.js";
import { say, words } from "../lib/words.js";
import { render } from "../vendor/preact/preact.mjs";

/** @typedef {Record<string, string>} Answers */

/**
 * @param {Label} label Its `note` is a hint.
 * @param {Child} control
 */
export function field(label, control) {
  const { text, note } = words(label);
  return el("label", {}, el("span", {}, text), control, note && el("span", "small", note));
}

/** @typedef {(label: Label, name: string, attributes?: Attributes) => Child} Control */

/** @type {Control} */
export const input = (label, name, attributes) =>
  field(label, el("input", { name, ...attributes }));

/** @type {Control} */
export const numberInput = (label, name, attributes) =>
  input(label, name, { type: "number", inputmode: "numeric", min: 1, ...attributes });

/** @type {Control} */
export const textArea = (label, name, attributes) =>
  field(label, el("textarea", { name, class: "prose", ...attributes }));

/** @type {Control} Among the answers, a box that is ticked has a value and any other has none. */
export const checkbox = (label, name, attributes) =>
  el("label", "check", el("input", { name, type: "checkbox", ...attributes }), say(label));

/**
 * @param {Label} label Its attributes word the boxes.
 * @param {string[]} names
 */
export function checkboxes(label, names) {
  const all = words(label);
  const boxes = names.map((name) => checkbox({ text: all[name] }, name));
  return el("fieldset", {}, el("legend", {}, all.text), boxes);
}

/**
 * @param {string} value
 * @param {string} [text]
 * @param {boolean} [defaultSelected]
 */
export function option(value, text = value, defaultSelected = false) {
  return el("option", { key: value, value, defaultSelected }, text);
}

/**
 * @param {Label} label Its attributes word the values.
 * @param {string} name
 * @param {string[]} values
 */
export function choice(label, name, values) {
  const options = values.map((value) => option(value, words(label)[value]));
  return select(label, name, options);
}

/**
 * @param {Label} label
 * @param {string} name
 * @param {Child} options
 * @param {Attributes} [attributes]
 */
export function select(label, name, options, attributes) {
  return field(label, el("select", { name, ...attributes }, options));
}

/**
 * @param {Label} label
 * @param {string | null} [chosen] By default, the reader's.
 * @param {Attributes} [attributes]
 */
export function languageSelect(label, chosen, attributes) {
  const options = languages.map(([value, name]) =>
    el("option", { value, lang: value, defaultSelected: value === (chosen ?? tag) }, name),
  );
  return select(label, "language", options, attributes);
}

/**
 * @param {Iterable<import("../types.js").Row>} rows
 * @param {string} [chosen]
 */
export function playerOptions(rows, chosen) {
  const options = [...rows]
    .sort((a, b) => byName(a.name, b.name))
    .map((it) =>
      option(
        it.id,
        dotted(it.name, usedRating(it.rating, it.rating_scale), it.section),
        it.id === chosen,
      ),
    );
  return [option("", say("ui-choose-player")), ...options];
}

/** @param {(value: string) => unknown} use */
export function withValue(use) {
  return (/** @type {{ target: HTMLInputElement }} */ { target }) => use(target.value);
}

/** @param {string | undefined} answer */
export function numberOrNull(answer) {
  return answer ? Number(answer) : null;
}

export function whenField() {
  return input("ui-when", "at", { type: "datetime-local" });
}

/** @param {string} answer */
export function timeOrNull(answer) {
  return answer ? new Date(answer).toISOString() : null;
}

/** @param {string | undefined} text */
export function refusal(text) {
  return el("p", { class: "complaint", role: "alert" }, text && failure(text));
}

/**
 * @param {Label} verb
 * @param {Child[]} fields
 * @param {(answers: Answers, file: File) => Promise<unknown>} send May give a sentence of success.
 * @param {Child} [otherButton]
 */
export function form(verb, fields, send, otherButton) {
  /** @type {{ isBusy?: true, outcome?: unknown, error?: string }} */
  const untouched = {};
  return withState(untouched, ({ isBusy, outcome, error }, set) => {
    /** @param {SubmitEvent & { target: HTMLFormElement }} event */
    async function onSubmit(event) {
      event.preventDefault();
      if (isBusy) return;
      const given = new FormData(event.target);
      const answers = Object.fromEntries([...given].map(([name, it]) => [name, String(it).trim()]));
      set({ isBusy: true });
      try {
        set({ outcome: await send(answers, /** @type {File} */ (given.get("file"))) });
        event.target.reset();
        announce();
      } catch (error) {
        set({ error: messageOf(error) });
      }
    }
    // A button that is truly disabled loses the focus.
    const submit = el("button", { class: "primary", "aria-disabled": isBusy }, say(verb));
    const said = el(
      "p",
      { class: "outcome", role: "status" },
      typeof outcome === "string" && outcome,
    );
    return el("form", { onSubmit }, ...fields, refusal(error), said, row(submit, otherButton));
  });
}

/**
 * A form over the page, which stays open with its answers until they have been accepted.
 * @param {Label} label It has a `note` and a `verb`.
 * @param {Child[]} fields
 * @param {(answers: Answers) => Promise<unknown>} send
 */
export function ask(label, fields, send) {
  const all = [heading(label, "h2"), ...fields];
  over(label, (close) => {
    const cancel = button("ui-cancel", close);
    return form({ text: words(label).verb }, all, (answers) => send(answers).then(close), cancel);
  });
}

/**
 * @param {Label} label
 * @param {Child} content It stays over the page until it has been read.
 */
export function tell(label, content) {
  over(label, (close) =>
    el("form", {}, heading(label, "h2"), content, row(button("ui-understood", close, "primary"))),
  );
}

/**
 * @param {Label} label
 * @param {(close: () => void) => Child} draw
 */
function over(label, draw) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  render(
    draw(() => dialog.close()),
    dialog,
  );
  dialog.setAttribute("aria-label", say(label));
  keepTypedText(dialog);
  dialog.addEventListener("close", () => {
    render(null, dialog);
    dialog.remove();
  });
  dialog.showModal();
}

/**
 * Escape, or a phone's way back, closes a dialog only while nothing is typed in it.
 * @param {HTMLDialogElement} dialog
 */
function keepTypedText(dialog) {
  const hint = Object.assign(document.createElement("p"), { className: "caution", role: "alert" });
  /** @param {Event} event */
  function keep(event) {
    const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
      dialog.querySelectorAll("textarea, input:not([type])")
    );
    if ([...fields].every((it) => it.value === it.defaultValue)) return;
    event.preventDefault();
    hint.textContent = say("ui-typed-text-kept");
    dialog.appendChild(hint).scrollIntoView({ block: "nearest" });
  }
  dialog.addEventListener("cancel", keep);
  // Chromium lets a page refuse only the first of two cancellations.
  dialog.addEventListener("keydown", (event) => event.key === "Escape" && keep(event));
}
