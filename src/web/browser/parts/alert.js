// An open alert: whom to watch, at which board, and why.

/** @import { Alert, Row, Summary } from "../types.js" */
import { button, el, fill, link, onChange } from "../lib/dom.js";
import { capitalised, clock, dotted, moment, sectionName } from "../lib/format.js";
import { mayAct } from "../lib/live.js";
import { acknowledge, awayButton, observe } from "./actions.js";
import { howOften, LEVELS, levelBadge, reason } from "./levels.js";

/**
 * Gives a function that draws one alert's card. A move changes its text and leaves its buttons
 * alone, so that no tap and no focus is lost.
 */
export function alertCard() {
  const card = el("article", "alert");
  const drawText = onChange(text);
  const drawHandling = onChange(handling);
  /** @type {(alert: Alert, row: Row, rates: Summary["honest_rates"]) => HTMLElement} */
  return (alert, row, rates) => {
    card.dataset.level = alert.level;
    card.classList.toggle("acknowledged", Boolean(alert.acknowledged));
    fill(
      card,
      ...drawText(alert, row, rates),
      drawHandling(alert, { id: row.id, name: row.name }, row.board?.live === true),
    );
    return card;
  };
}

/**
 * @param {Alert} alert
 * @param {Row} row
 * @param {Summary["honest_rates"]} rates
 */
function text(alert, row, rates) {
  const { level } = alert;
  if (level === "none") return [];
  const caution = alert.model_notice && `Caution: ${alert.model_notice}.`;
  return [
    el(
      "div",
      "heading",
      el("p", "row", levelBadge(level), el("span", "advice", LEVELS[level].advice)),
      el("h2", {}, link("players", row.id, row.name)),
      el("p", "small", whereabouts(row)),
    ),
    seat(row),
    el("p", "why", reason(alert, row), " ", el("span", "soft", caution ?? howOften(level, rates))),
  ];
}

/** @param {Row} row */
export function whereabouts({ section, team, board }) {
  if (!board?.live)
    return dotted(
      sectionName(section),
      team,
      board?.round ? `Last seen in round ${board.round}` : null,
    );
  const against = `${capitalised(board.colour)} against ${board.opponent}`;
  return dotted(
    sectionName(section),
    board.match ?? team,
    board.round !== null && `Round ${board.round}`,
    against,
    `move ${board.move}`,
  );
}

/** @param {Row} row */
function seat({ board }) {
  if (!board?.live) return el("p", "seat empty small", "Not at a live board");
  return el(
    "a",
    { class: "seat", href: `/games/${encodeURIComponent(board.game_id)}` },
    el("span", "small", board.board ? "Board" : "Playing"),
    el("strong", {}, board.board ?? "now"),
    board.clock !== null && el("span", "small", `${clock(board.clock)} left`),
  );
}

/**
 * @param {Alert} alert
 * @param {Pick<Row, "id" | "name">} row
 * @param {boolean} isPlaying
 */
function handling(alert, row, isPlaying) {
  const seen = alert.acknowledged;
  const answers = [...(alert.acknowledged_before ?? []), ...(seen ? [seen] : [])].map(
    ({ by, at, reason }) => `✓ Acknowledged by ${by}, ${moment(at)}${reason ? `: ${reason}` : ""}`,
  );
  const status = seen ? answers : [`Since ${moment(alert.raised_at)}`];
  const buttons = el(
    "div",
    "row",
    !seen && button("Acknowledge", () => acknowledge(alert, row), "primary"),
    isPlaying && awayButton(row),
    button("Add a note", () => observe(row)),
  );
  return el(
    "div",
    "row apart",
    mayAct() && buttons,
    el("div", {}, ...status.map((line) => el("p", "small", line))),
  );
}
