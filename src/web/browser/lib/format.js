// Numbers and times as the reader's language writes them. A figure that cannot be had is a dash.

import { tag } from "../catalogue.js";
import { say } from "./words.js";

/** @typedef {number | null | undefined} Figure */

const MISSING = "–";
// The made-up language puts its marks around them.
const PIECES = say("format-pieces").match(/[^\s⟦⟧]+/g) ?? [];
const numbers = (/** @type {Intl.NumberFormatOptions} */ style) =>
  new Intl.NumberFormat(tag, style).format;
const compact = numbers({ maximumSignificantDigits: 2, notation: "compact" });
const hundredths = numbers({ style: "percent" });
const withDecimals = [0, 1, 2].map((digits) =>
  numbers({ minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false }),
);
const dates = (/** @type {Intl.DateTimeFormatOptions} */ style) =>
  new Intl.DateTimeFormat(say("ui-date-locale"), style).format;
const timeOfDay = dates({ hour: "2-digit", minute: "2-digit" });
const dayOfYear = dates({ day: "numeric", month: "short" });
const wholeDate = dates({ dateStyle: "medium", timeZone: "UTC" });

export const roughly = numbers({ maximumSignificantDigits: 2 });
export const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/**
 * @param {Figure} value
 * @param {0 | 1 | 2} [decimals]
 */
export function fixed(value, decimals = 0) {
  return typeof value === "number" ? withDecimals[decimals](value) : MISSING;
}

/**
 * The rating at which somebody is judged, marked if it comes from a national one.
 * @param {Figure} rating
 * @param {import("../types.js").RatingScale | null} [scale]
 */
export function usedRating(rating, scale) {
  return typeof rating === "number" ? say("ui-rating-used", { rating, scale }) : MISSING;
}

/**
 * A rating as it was supplied, marked if it is a national one.
 * @param {number} rating
 * @param {import("../types.js").RatingScale | null} [scale]
 */
export function listedRating(rating, scale) {
  return say("ui-rating-listed", { rating, scale });
}

/** @param {Figure} share */
export function percent(share) {
  if (typeof share !== "number") return MISSING;
  return share < 0.005 ? `<${hundredths(0.01)}` : hundredths(share);
}

/** @param {Figure} seconds */
export function clock(seconds) {
  if (typeof seconds !== "number") return MISSING;
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

/** @param {Figure} seconds */
export function duration(seconds) {
  if (typeof seconds !== "number") return MISSING;
  const count = Math.round(seconds);
  if (seconds < 90 && count !== 60) return say("ui-seconds", { count });
  if (seconds < 5400) return say("ui-minutes", { count: Math.round(seconds / 60) });
  return say("ui-hours", { count: Math.round(seconds / 3600) });
}

/**
 * The time of day, with the date unless it is today.
 * @param {string | Date} instant
 */
export function moment(instant) {
  const date = new Date(instant);
  const time = timeOfDay(date);
  if (date.toDateString() === new Date().toDateString()) return time;
  return say("ui-moment", { day: dayOfYear(date), time });
}

/** @param {string | null} date As 2025-03-04. */
export function day(date) {
  return date ? wholeDate(new Date(date)) : MISSING;
}

/**
 * A likelihood ratio, from its logarithm: `40 : 1`, or `1 : 40` when it favours unaided play.
 * @param {Figure} log10
 */
export function ratio(log10) {
  if (typeof log10 !== "number") return MISSING;
  const size = Math.abs(log10) > 8 ? `${compact(1e8)}+` : compact(10 ** Math.abs(log10));
  return log10 >= 0 ? `${size} : 1` : `1 : ${size}`;
}

/**
 * A move of standard notation in a language's letters, by default the reader's.
 * @param {string} san
 * @param {string[]} letters For king, queen, rook, bishop and knight.
 */
export function spell(san, letters = PIECES) {
  return san.replace(/[KQRBN]/, (piece) => letters["KQRBN".indexOf(piece)]);
}

/** @param {string} name As the monitor gives it, which is in English where there is none. */
export function eventName(name) {
  return name === "Unnamed event" ? say("unnamed-event") : name;
}

/** @param {{ number: number, colour: string, san: string }} move */
export function moveName({ number, colour, san }) {
  return `${number}${colour === "white" ? "." : "…"} ${spell(san)}`;
}

/** @param {import("../types.js").Score} score */
export function othersPlay({ others_play }) {
  const others = others_play.map(
    ({ san, probability }) => `${spell(san)}\u00a0(${percent(probability)})`,
  );
  return others.join(", ") || MISSING;
}

/**
 * A bare `A` or `U14` would be a riddle.
 * @param {string | null | undefined} section
 */
export function sectionName(section) {
  return section && section.length <= 3 ? say("ui-section-named", { section }) : section;
}

/** @param {number | null} round */
export function roundName(round) {
  return round !== null && say("ui-round-numbered", { round });
}

/** @param {string | null} board */
export function boardName(board) {
  return board && say("ui-board-numbered", { board });
}

/**
 * A signal as a title.
 * @param {"roi" | "evidence" | "absences"} name
 * @param {import("./words.js").Label} [note]
 */
export function signalName(name, note) {
  return { text: capitalised(say("signal", { name })), note: note ? say(note) : "" };
}

/** @param {...(string | false | null | undefined)} parts */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/**
 * A link or a file’s name stays as it is.
 * @param {string} text
 */
export function capitalised(text) {
  if (/^\S*[./\\]\S/.test(text)) return text;
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Windows puts quotes around a copied path.
 * @param {string} path
 */
export function unquoted(path) {
  return path.replace(/^"(.*)"$/, "$1");
}

/**
 * A failure, without the system's code for it.
 * @param {string} text
 */
export function failure(text) {
  return capitalised(text.replaceAll(/ \(os error \d+\)/g, ""));
}

/**
 * Letters that are no accented form of another, as people type them.
 * @type {Record<string, string>}
 */
const TYPED = {
  ø: "o",
  ł: "l",
  ı: "i",
  ß: "ss",
  đ: "d",
  ð: "d",
  þ: "th",
  æ: "ae",
  œ: "oe",
  "’": "'",
};

/**
 * Text without case or accents, for searching.
 * @param {string} text
 */
export function folded(text) {
  const bare = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return bare.replace(/[^ -~]/g, (letter) => TYPED[letter] ?? letter);
}
