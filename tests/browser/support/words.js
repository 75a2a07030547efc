// The catalogue, so that a test can find its way in any language.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const LOCALES = new URL("../../../crates/words/locales/", import.meta.url);
export const TRANSLATIONS = readdirSync(LOCALES)
  .map((file) => file.replace(".ftl", ""))
  .filter((tag) => tag !== "en");

/**
 * Gives a function that words `id` or `id.attribute`.
 * @param {string} tag
 */
export function wordsOf(tag) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(readFileSync(new URL(`${tag}.ftl`, LOCALES), "utf8")));
  return (name, args) => {
    const [id, attribute] = name.split(".");
    const message = bundle.getMessage(id);
    assert(message, name);
    return bundle.formatPattern(attribute ? message.attributes[attribute] : message.value, args);
  };
}
