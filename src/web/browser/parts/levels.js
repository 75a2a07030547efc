// How a level is told: by a word, a shape and a colour, and never as an accusation.

/** @import { AlertLevel, Row } from "../types.js" */
import { el } from "../lib/dom.js";
import { capitalised, roughly } from "../lib/format.js";
import { hall } from "../lib/live.js";
import { say, words } from "../lib/words.js";

/** @type {AlertLevel[]} */
export const ALERT_LEVELS = ["amber", "orange", "red"];
export const RANK = { none: 0, amber: 1, orange: 2, red: 3 };
export const ADVICE = words("ui-advice");
const BASES = words("ui-basis");
const SHAPES = { amber: "M6 .8 11.8 11H.2z", orange: "M6 0 12 6 6 12 0 6z", red: "M1 1h10v10H1z" };

/** @param {Row["level"]} level */
export function levelBadge(level) {
  if (level === "none") return null;
  const [shape, name] = [
    icon(el("path", { d: SHAPES[level] })),
    capitalised(say("level", { level })),
  ];
  return el("span", { class: "badge", "data-level": level }, shape, name);
}

/**
 * A player who cannot be judged is drawn hollow, so as never to pass for one who was.
 * @param {Pick<Row, "level" | "basis"> & Partial<Row>} row
 */
export function statusBadge({ level, basis, plays_like }) {
  if (level !== "none") return levelBadge(level);
  if (basis !== "enough") return el("span", "badge unknown", BASES[basis]);
  if (plays_like) return el("span", "badge watched", say("ui-check-rating"));
  return el("span", "badge ordinary", icon(el("circle", { cx: 6, cy: 6, r: 4 })), BASES[basis]);
}

/** @param {import("../lib/dom.js").Child} shape */
function icon(shape) {
  return el("svg", { viewBox: "0 0 12 12", "aria-hidden": "true" }, shape);
}

/** @param {Row} row */
export function coverage({ games, rounds, moves }) {
  return say(rounds > games ? "ui-coverage-part" : "ui-coverage", { games, rounds, moves });
}

/** @param {AlertLevel} level */
export function howOften(level) {
  const rate = hall.summary?.honest_rates?.[level];
  return rate
    ? say("ui-how-often", { level, players: roughly(1 / rate), real: hall.summary?.real_players })
    : say("ui-how-often-unknown");
}

/** @param {Row} row */
export function howOftenForSuchPlayers({ level, odds }) {
  if (!odds?.false_alarm_rate) return say("ui-how-often-unknown");
  const players = roughly(1 / odds.false_alarm_rate);
  return say("ui-how-often-such", { level, players, real: odds.real_players });
}

/**
 * For play that is clearly above the rating, and raises no alert.
 * @param {Row} row
 */
export function playsLike({ level, plays_like: rating }) {
  return level === "none" && rating !== null && say("ui-plays-like", { rating });
}
