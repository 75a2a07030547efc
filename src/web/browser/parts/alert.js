// An open alert: whom to watch, at which board, and why.

/** @import { Alert, Row } from "../types.js" */
import { apart, button, el, link, row, small } from "../lib/dom.js";
import { clock, dotted, moment, roundName, sectionName } from "../lib/format.js";
import { mayAct } from "../lib/live.js";
import { say } from "../lib/words.js";
import { acknowledge, awayButton, observe } from "./actions.js";
import { ADVICE, howOftenForSuchPlayers, levelBadge } from "./levels.js";
import { latestAbsence, presentBoard } from "./seat.js";

/**
 * @param {Alert} alert
 * @param {Row | undefined} player
 */
export function alertCard(alert, player) {
  const { id, level, model_notice: notice, acknowledged } = alert;
  if (level === "none" || !player) return null;
  const trigger = alert.triggers.includes("absences") ? "absences" : "play";
  const caution = notice ? say("ui-caution", { notice }) : howOftenForSuchPlayers(player);
  return el(
    "article",
    { key: id, class: acknowledged ? "alert acknowledged" : "alert", "data-level": level },
    el(
      "div",
      "heading",
      row(levelBadge(level), el("span", "advice", ADVICE[level])),
      el("h2", {}, link("players", player.id, player.name)),
      small(whereabouts(player)),
    ),
    seat(player),
    el("p", "why", player.reason, " ", el("span", "soft", caution)),
    acknowledged && el("p", "in-short small", say("ui-reason-in-short", { trigger })),
    handling(alert, player),
  );
}

/** @param {Row} player */
export function whereabouts(player) {
  const { section, team, board: latest, pairing } = player;
  const board = presentBoard(player);
  if (!board) {
    const seen = latest?.round ? say("ui-last-seen", { round: latest.round }) : null;
    return dotted(sectionName(section), team, seen);
  }
  const { match, round, colour, opponent, move } = board;
  const playing = say(pairing ? "ui-due-against" : "ui-against", { colour, opponent, move });
  return dotted(sectionName(section), match ?? team, roundName(round), playing);
}

/** @param {Row} player */
function seat(player) {
  const board = presentBoard(player);
  if (!board) return el("p", "seat empty small", say("ui-not-at-board"));
  return el(
    "a",
    { class: "seat", href: `/games/${encodeURIComponent(board.game_id)}` },
    el("span", "small", say(board.board ? "ui-board" : "ui-playing")),
    el("strong", {}, board.board ?? say("ui-now")),
    board.clock !== null &&
      el("span", "small time-left", say("ui-time-left", { clock: clock(board.clock) })),
  );
}

/**
 * @param {Alert} alert
 * @param {Row} player
 */
function handling(alert, player) {
  const { acknowledged: seen, acknowledged_before: before = [], raised_at } = alert;
  const status = seen
    ? [...before, seen].map(({ by, at, reason }) =>
        say("ui-acknowledged", { by, at: moment(at), reason: reason || null }),
      )
    : [say("ui-alert-since", { at: moment(raised_at) })];
  const buttons = row(
    !seen && button("ui-acknowledge", () => acknowledge(alert, player), "primary"),
    presentBoard(player) && awayButton(player),
    button("ui-add-note", () => observe(player)),
  );
  return apart(
    mayAct() && buttons,
    el("div", {}, ...[...status, latestAbsence(player)].map(small)),
  );
}
