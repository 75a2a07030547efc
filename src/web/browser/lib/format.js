// Numbers and times as people read them. A figure that cannot be had is a dash.

/** @typedef {number | null | undefined} Figure */

const MISSING = "–";
const grouped = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { maximumSignificantDigits: 2, notation: "compact" });
const rough = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

export const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/**
 * @param {Figure} value
 * @param {number} [decimals]
 */
export function fixed(value, decimals = 0) {
  return typeof value === "number" ? value.toFixed(decimals) : MISSING;
}

/** @param {number} value */
export function roughly(value) {
  return rough.format(value);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${grouped.format(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {Figure} share */
export function percent(share) {
  if (typeof share !== "number") return MISSING;
  return share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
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
  if (seconds < 90 && Math.round(seconds) !== 60) return `${Math.round(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return `${Math.round(seconds / 3600)} h`;
}

/**
 * The time of day, with the date unless it is today.
 * @param {string | Date} instant
 */
export function moment(instant) {
  const date = new Date(instant);
  const time = date.toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
  if (date.toDateString() === new Date().toDateString()) return time;
  return `${date.toLocaleDateString("en-GB", { day: "numeric", month: "short" })}, ${time}`;
}

/** @param {string | null} date As 2025-03-04. */
export function day(date) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeZone: "UTC" });
  return date ? new Date(date).toLocaleDateString("en-GB", style) : MISSING;
}

/**
 * A likelihood ratio, from its logarithm: `40 : 1`, or `1 : 40` when it favours unaided play.
 * @param {Figure} log10
 */
export function ratio(log10) {
  if (typeof log10 !== "number") return MISSING;
  const size = Math.abs(log10) > 8 ? "100M+" : compact.format(10 ** Math.abs(log10));
  return log10 >= 0 ? `${size} : 1` : `1 : ${size}`;
}

/** @param {{ number: number, colour: string, san: string }} move */
export function moveName({ number, colour, san }) {
  return `${number}${colour === "white" ? "." : "…"} ${san}`;
}

/** @param {import("../types.js").Score} score */
export function othersPlay({ others_play }) {
  const others = others_play.map(({ san, probability }) => `${san} (${percent(probability)})`);
  return others.join(", ") || MISSING;
}

/**
 * A bare `A` or `U14` would be a riddle.
 * @param {string | null | undefined} section
 */
export function sectionName(section) {
  return section && section.length <= 3 ? `Section ${section}` : section;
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
 * A failure, without the system's code for it.
 * @param {string} text
 */
export function failure(text) {
  return capitalised(text.replaceAll(/ \(os error \d+\)/g, ""));
}

/** @type {Record<import("../types.js").ScanOutcome, string>} */
export const SCAN_OUTCOMES = {
  nothing_found: "Nothing found",
  device_found: "Device found",
  refused: "Refused",
  not_playing: "Not playing",
};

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
