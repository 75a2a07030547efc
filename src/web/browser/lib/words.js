// The reader's language. Every word of the pages comes from its Fluent catalogue.

/** @import { Child } from "./dom.js" */
import { source, tag } from "../catalogue.js";
import "../vendor/fluent/index.js";

/** @typedef {`ui-${string}` | "level" | "signal" | "format-pieces" | "unnamed-event"} Id */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Arguments */
/** @typedef {{ text: string } & Record<string, string>} Words A message and its attributes. */
/** @typedef {Id | Words} Label */

const bundle = new globalThis.FluentBundle.FluentBundle(tag, {
  useIsolating: false,
  transform: tag === "en-XA" ? (text) => `⟦${text}⟧` : undefined,
});
bundle.addResource(new globalThis.FluentBundle.FluentResource(source));

/**
 * Arguments are treated as the monitor treats them. A fault is reported, and breaks no page.
 * @param {Label} label
 * @param {Arguments} [args]
 * @returns {Words}
 */
export function words(label, args = {}) {
  if (typeof label !== "string") return label;
  const message = bundle.getMessage(label);
  const faults = message ? [] : [new Error(`the catalogue has no ${label}`)];
  const values = Object.fromEntries(Object.entries(args).map(([name, it]) => [name, value(it)]));
  const patterns = Object.entries({ ...message?.attributes, text: message?.value ?? label });
  const all = patterns.map(([name, it]) => [name, bundle.formatPattern(it, values, faults)]);
  for (const fault of faults) reportError(fault);
  return Object.fromEntries(all);
}

/** @param {Arguments[string]} argument */
function value(argument) {
  if (typeof argument !== "number") return String(argument ?? "none");
  return new globalThis.FluentBundle.FluentNumber(argument, { useGrouping: false });
}

/**
 * @param {Label} label
 * @param {Arguments} [args]
 */
export function say(label, args) {
  return words(label, args).text;
}

/** Stands on both sides of an element's name. No text from a feed can foresee it. */
const SLOT = `\0${Math.random()}`;

/**
 * A sentence in which some arguments are elements, such as links.
 * @param {Id} id
 * @param {Record<string, Child>} elements
 * @param {Arguments} [args]
 */
export function sayWith(id, elements, args) {
  const slots = Object.fromEntries(Object.keys(elements).map((name) => [name, SLOT + name + SLOT]));
  const pieces = say(id, { ...args, ...slots }).split(SLOT);
  return pieces.map((piece, place) => (place % 2 ? elements[piece] : piece));
}
