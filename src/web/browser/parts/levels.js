// How a level is told: by a word, a shape and a colour, and never as an accusation.

/** @import { Alert, AlertLevel, Row, Summary } from "../types.js" */
import { el, svg } from "../lib/dom.js";
import { count, roughly } from "../lib/format.js";

/** @type {AlertLevel[]} */
export const ALERT_LEVELS = ["amber", "orange", "red"];
export const RANK = { none: 0, amber: 1, orange: 2, red: 3 };

export const LEVELS = {
  amber: { name: "Amber", advice: "Watch quietly", shape: "M6 .8 11.8 11H.2z", degree: "closer" },
  orange: {
    name: "Orange",
    advice: "Watch closely",
    shape: "M6 0 12 6 6 12 0 6z",
    degree: "much closer",
  },
  red: {
    name: "Red",
    advice: "Tell the chief arbiter",
    shape: "M1 1h10v10H1z",
    degree: "far closer",
  },
};

const BASES = {
  enough: "No alert",
  few_moves: "Too few moves",
  awaits_analysis: "Awaits analysis",
  unrated: "No rating",
  not_seen: "No game seen",
};

/** @param {AlertLevel} level */
export function levelBadge(level) {
  const { name, shape } = LEVELS[level];
  return el("span", { class: "badge", "data-level": level }, icon(svg("path", { d: shape })), name);
}

/**
 * A player who cannot be judged is drawn hollow, so as never to pass for one who was.
 * @param {Pick<Row, "level" | "basis"> & Partial<Row>} row
 */
export function statusBadge({ level, basis, plays_like }) {
  if (level !== "none") return levelBadge(level);
  if (basis !== "enough") return el("span", "badge unknown", BASES[basis]);
  if (plays_like) return el("span", "badge watched", "Check the rating");
  return el("span", "badge ordinary", icon(svg("circle", { cx: 6, cy: 6, r: 4 })), BASES[basis]);
}

/** @param {SVGElement} shape */
function icon(shape) {
  return svg("svg", { viewBox: "0 0 12 12", "aria-hidden": "true" }, shape);
}

/** @param {Row} row */
export function coverage({ games, rounds, moves }) {
  const seen = rounds > games ? `${games} of ${count(rounds, "game")}` : count(games, "game");
  return `${seen}, ${count(moves, "move")}`;
}

/**
 * Why the alert stands, in a sentence.
 * @param {Alert} alert
 * @param {Row} row
 */
export function reason({ level, triggers }, { moves, rating }) {
  if (level === "none") return "";
  const usual = rating ? `a player rated ${rating}` : "a player of this rating";
  const start = `Over ${count(moves, "move")},`;
  if (triggers.includes("absences")) {
    const also = triggers.length > 1 ? ` The play as a whole stands out for ${usual} too.` : "";
    return `The moves after this player’s noted absences are more like an engine’s than their other moves.${also}`;
  }
  if (!triggers.includes("roi") && !triggers.includes("evidence")) {
    return `${start} this test stands out for ${usual}: ${triggers.join(", ")}.`;
  }
  if (!triggers.includes("roi")) {
    return `${start} the choices made are more like an engine’s, or a far stronger player’s, than is plausible for ${usual}.`;
  }
  const also = triggers.includes("evidence") ? " The move-by-move test points the same way." : "";
  return `${start} play is ${LEVELS[level].degree} to the engine’s than is usual for ${usual}.${also}`;
}

/**
 * @param {AlertLevel} level
 * @param {Summary["honest_rates"]} rates
 */
export function howOften(level, rates) {
  const rate = rates?.[level];
  if (!rate) return "Honest players can reach this level too.";
  return `About 1 honest player in ${roughly(1 / rate)} reaches ${level} during an event.`;
}

/**
 * For play that is clearly above the rating, and raises no alert.
 * @param {Row} row
 */
export function playsLike({ level, plays_like }) {
  return level === "none" && plays_like !== null && `Plays like a ${plays_like}; check the rating.`;
}
