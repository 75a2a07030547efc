// Whether the monitor is seeing and scoring the play, and what to do if not.

/** @import { Health, Page, Receiver, Row, Warning } from "../types.js" */
/** @import { Child } from "../lib/dom.js" */
import { card, el, figures, fill, link, list, onChange, pageHeading } from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import { capitalised, count, dotted, duration, failure, fixed, moment } from "../lib/format.js";
import { hall, subscribe } from "../lib/live.js";
import { sourceList } from "../parts/sources.js";

/** Lists stop here, and say how many more there are. */
const MOST_LISTED = 100;

/** @param {Page} page */
export function healthPage(page) {
  const drawHeading = onChange(pageHeading);
  const drawProblems = onChange(problemsCard);
  const [heading, body] = [el("div"), el("div", "stack")];
  subscribe(() => fill(heading, drawHeading(...verdict())), page.signal);
  follow(page, "health", (/** @type {Health} */ health) => {
    const feeds = card("Feeds", null, sourceList(health.sources));
    const receivers = card("Notifications", null, receiverList(health.receivers));
    fill(
      body,
      ...health.warnings.map((warning) => warningCard(warning, health)),
      pipeline(health),
      el("div", "columns", el("div", "stack", feeds, receivers), modelCard(health)),
      drawProblems(health.problems),
    );
    fill(page.main, heading, body);
  });
}

/** @returns {[title: string, detail: string]} */
function verdict() {
  const warnings = hall.summary?.warnings.length;
  if (hall.connection !== "live")
    return ["Health unknown", "This page has no word from the monitor."];
  if (warnings)
    return [`${count(warnings, "thing")} to check`, "Some play may be going unscreened."];
  return ["The monitor is working", "Its feeds are readable, and the analysis is keeping up."];
}

/**
 * @param {Warning} warning
 * @param {Health} health
 */
function warningCard({ kind, severity, title, advice }, health) {
  const badge = el("span", "badge fault", severity === "critical" ? "✕ Fault" : "! Check");
  const subjects = concerned(kind, health);
  return el(
    "section",
    "card",
    el(
      "div",
      "heading",
      el("div", "row", badge, el("h2", {}, title)),
      el("p", {}, failure(advice)),
    ),
    subjects.length > 0 && el("p", "row subjects", ...shortened(subjects)),
  );
}

/**
 * Links to the boards or players that a warning is about.
 * @param {string} kind
 * @param {Health} health
 * @returns {Child[]}
 */
function concerned(kind, health) {
  const players = (/** @type {(row: Row) => boolean} */ test) =>
    [...hall.players.values()].filter(test).map((row) => link("players", row.id, row.name));
  switch (kind) {
    case "unrated_players":
      return players((row) => row.rating === null && row.games > 0);
    case "watched_without_board":
      return players((row) => health.watched_without_board.includes(row.id));
    case "stalled_board":
      return health.stalled_boards.map(
        ({ whereabouts: { game_id, board }, white, black, moved_at }) =>
          link(
            "games",
            game_id,
            dotted(board && `Board ${board}`, `${white} – ${black}`, `since ${moment(moved_at)}`),
          ),
      );
    default:
      return [];
  }
}

/** @param {Child[]} items */
function shortened(items) {
  const more = items.length - MOST_LISTED;
  return more > 0 ? [...items.slice(0, MOST_LISTED), `and ${more} more`] : items;
}

/** @param {Health} health */
function pipeline({ queue, pending_positions, sources }) {
  const inPlay = hall.summary?.live_games ?? 0;
  const catchUp = queue.catch_up_seconds
    ? `${duration(queue.catch_up_seconds)} to catch up`
    : "from move to analysis";
  return figures([
    ["Games in play", fixed(inPlay), `from ${count(sources.length, "feed")}`],
    ["Engines", fixed(queue.workers), `${queue.running} at work`],
    ["Positions waiting", fixed(queue.waiting), `${pending_positions} needed for a score`],
    ["Delay", duration(queue.lag_seconds), catchUp],
  ]);
}

/** @param {Health} health */
function modelCard({ model, unseen_players }) {
  const correction = model.field_correction;
  const facts = [
    ["Engine", model.engine ?? "not known yet"],
    ["Judge", model.judge ?? "not chosen yet"],
    ["Model", model.id],
    ["Field correction", correction ? `${fixed(-correction, 1)} ROI points, on average` : "none"],
  ];
  if (unseen_players > 0)
    facts.push(["Never broadcast", `${count(unseen_players, "listed player")}, not screened`]);
  const terms = facts.flatMap(([term, value]) => [el("dt", "soft", term), el("dd", {}, value)]);
  return card("Scoring", null, el("dl", "key", ...terms));
}

/** @param {Receiver[]} receivers */
function receiverList(receivers) {
  const items = receivers.map(({ name, kind, state, delivered, pending, error }) => [
    el(
      "div",
      "row apart",
      el("h3", {}, name),
      el(
        "span",
        state === "ok" ? "badge" : "badge fault",
        state === "ok" ? "Working" : capitalised(state),
      ),
    ),
    el(
      "p",
      "small",
      dotted(
        kind,
        `${delivered} sent`,
        pending > 0 && `${pending} waiting`,
        error && failure(error),
      ),
    ),
  ]);
  return list(items, "No receiver is set up, so alerts show on this dashboard only.");
}

/** @param {Health["problems"]} problems */
function problemsCard(problems) {
  const items = problems.map(({ game_id, game, message }) => {
    const name = capitalised(game ?? "a feed");
    return el(
      "div",
      {},
      el("h3", {}, game_id ? link("games", game_id, name) : name),
      el("p", "soft", failure(message)),
    );
  });
  const rows = shortened(items).map((item) => [item]);
  return card("Games that were repaired or skipped", null, list(rows, "None."));
}
