// The text of a scoresheet, and the one that is open, which outlasts a reload.

/** @import { Ply } from "../types.js" */
import { ownKey } from "../lib/address.js";
import { go } from "../lib/dom.js";

/**
 * @typedef {object} Sheet What the editor starts from.
 * @property {string} title
 * @property {number | null} round
 * @property {string} tags They go before the moves, and say whose game it is.
 * @property {string} result As PGN writes it, or empty.
 * @property {string} [gameId] Says whose game it is, in place of tags.
 * @property {Ply[]} [record] The moves that the monitor has.
 * @property {string} [text] The moves that a file has.
 * @property {string} [requestId] Which game of that file it is.
 */

/** The address of a sheet that is no game of the event yet. */
export const TYPED = "typed";
/** @type {Record<string, string>} */
export const RESULTS = { white_won: "1-0", black_won: "0-1", draw: "1/2-1/2" };

const TAG = /^[ \t]*\[\w+[ \t]+".*\][ \t]*(\r\n?|\n|$)/gm;
const CLOSING = /(^|\s)(1-0|0-1|1\/2-1\/2|\*)\s*$/;

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  sessionStorage.setItem(ownKey("scoresheet"), JSON.stringify(sheet));
  go(`/scoresheets/${TYPED}`);
}

/** @returns {Sheet | null} */
export function openedSheet() {
  return JSON.parse(sessionStorage.getItem(ownKey("scoresheet")) ?? "null");
}

/** @param {Record<string, string>} tags Those that are empty are left out. */
export function tagLines(tags) {
  const given = Object.entries(tags).filter(([, value]) => value);
  return given.map(([name, it]) => `[${name} "${it.replace(/["\\]/g, "\\$&")}"]\n`).join("");
}

/** @param {string} text */
export function hasTags(text) {
  return text.search(TAG) >= 0;
}

/**
 * The moves of a text, and the result or `*` that closes them.
 * @param {string} text
 */
export function withoutClosing(text) {
  const closing = text.match(CLOSING);
  return { moves: text.slice(0, closing?.index).trimEnd(), closing: closing?.[2] ?? "" };
}

/**
 * A game of a file, in the parts that the editor keeps apart.
 * @param {string} pgn
 */
export function takeApart(pgn) {
  const { moves, closing } = withoutClosing(pgn.replace(TAG, ""));
  const tags = (pgn.match(TAG) ?? []).map((it) => `${it.trim()}\n`);
  const isOrdinary = (/** @type {string | undefined} */ it) =>
    Object.values(RESULTS).includes(it ?? "");
  const resultOf = (/** @type {string} */ tag) => tag.match(/^\[Result\s+"(.*)"/)?.[1];
  return {
    tags: tags.filter((it) => !isOrdinary(resultOf(it))).join(""),
    text: moves.trim(),
    result: [...tags.map(resultOf), closing].find(isOrdinary) ?? "",
  };
}
