// One player: their figures, their games, and what speaks for and against.

/** @import { Interval, Page, PlayedGame, PlayedMove, Player, Row, SecondOpinion, Standing } from "../types.js" */
import { button, card, el, figures, fill, link, onChange, pageHeading, table } from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import {
  capitalised,
  count,
  dotted,
  duration,
  fixed,
  moveName,
  othersPlay,
  percent,
  ratio,
  roughly,
} from "../lib/format.js";
import { hall, mayAct, openAlerts, subscribe } from "../lib/live.js";
import {
  awayButton,
  correctRating,
  merge,
  observe,
  secondOpinion,
  split,
  toggleWatch,
} from "../parts/actions.js";
import { alertCard, whereabouts } from "../parts/alert.js";
import { entryList } from "../parts/entries.js";
import { coverage, playsLike, statusBadge } from "../parts/levels.js";
import { playerCharts } from "../parts/player-charts.js";
import { complain, makeCase, recordScan } from "../parts/registers.js";

const WEIGHTIEST_MOVES = 5;
/** A game with fewer scored moves is shown without figures. */
const FEWEST_GAME_MOVES = 8;

/** @param {Page} page */
export function playerPage(page) {
  const drawCharts = onChange(playerCharts(page.signal));
  const drawAlert = alertCard();
  const drawControls = onChange(controls);
  const drawLog = onChange(entryList);
  const drawCalm = onChange(calmCard);
  const [top, status] = [el("div", "row apart"), el("div")];
  const standing = el("div", "columns pairs");
  /** @type {Row | undefined} */
  let row;

  function drawStatus() {
    const alert = openAlerts().find((alert) => alert.player_id === row?.id);
    if (row)
      fill(
        status,
        alert ? drawAlert(alert, row, hall.summary?.honest_rates ?? null) : drawCalm(row),
      );
  }

  subscribe(drawStatus, page.signal);
  follow(page, `players/${page.id}`, (/** @type {Player} */ player) => {
    row = player.row;
    drawStatus();
    const { id, name, watched } = row;
    const hasPlayed = row.games > 0;
    fill(
      top,
      pageHeading(name, identity(player)),
      mayAct() && drawControls({ id, name, watched }, player.spellings, hasPlayed),
    );
    fill(standing, status, hasPlayed && perspective(player));
    const play = () => [
      tiles(player),
      hall.summary && drawCharts(player, hall.summary.thresholds),
      card(
        "Game by game",
        "One game is too few moves to mean much on its own.",
        gamesTable(player.games),
        player.games.some((game) => game.excluded) &&
          el("p", "small", "* An arbiter excluded moves of this game."),
      ),
      absenceCard(player),
      el("div", "columns pairs", weightiest(player.moves, 1), weightiest(player.moves, -1)),
    ];
    fill(
      page.main,
      top,
      standing,
      ...(hasPlayed ? play() : []),
      card("Notes and corrections", null, drawLog(player.log, "Nothing has been noted.")),
    );
  });
}

/** @param {Player} player */
function identity({ row, listed_as, standing: { rating, rating_used, fide_id } }) {
  const supplied = rating === null ? "No rating supplied" : `Rated ${rating}`;
  const floor = row.is_at_floor ? ", the floor of the model" : "";
  const judged =
    rating_used !== null && rating_used !== rating && `judged at ${rating_used}${floor}`;
  return dotted(
    row.title,
    supplied,
    judged,
    fide_id !== null && `FIDE ${fide_id}`,
    listed_as !== null && `taken to be ${listed_as} of the player list`,
    coverage(row),
    row.watched && "on the watch list",
  );
}

/**
 * @param {Pick<Row, "id" | "name" | "watched">} row
 * @param {string[]} spellings
 * @param {boolean} hasPlayed
 */
function controls(row, spellings, hasPlayed) {
  return el(
    "div",
    "row controls",
    button("Correct rating", () => correctRating(row)),
    button(row.watched ? "Stop watching" : "Watch", () => toggleWatch(row)),
    button("Scan", () => recordScan(row)),
    button("Complaint", () => complain(row.id)),
    hasPlayed && button("Case file", () => makeCase(row.id)),
    hasPlayed && button("Second opinion", () => secondOpinion(row)),
    hasPlayed && button("Merge", () => merge(row)),
    spellings.length > 1 && button("Split", () => split(row, spellings)),
  );
}

/** @param {Row} row */
function calmCard(row) {
  const needed = hall.summary?.thresholds.min_moves;
  const meaning = {
    enough: `Over ${count(row.moves, "move")}, nothing stands out enough to raise an alert.`,
    awaits_analysis: "Nothing is known either way until the engine has analysed the first games.",
    few_moves: `Nothing is known either way: it takes ${needed} scored moves, played with a rating.`,
    not_seen: "No feed has a move of this player, so nothing is known either way.",
    unrated:
      "Without a rating there is nothing to compare this play with, so no alert can be raised.",
  };
  const { board } = row;
  return el(
    "section",
    "card",
    el(
      "p",
      "row",
      statusBadge(row),
      board?.live &&
        link("games", board.game_id, board.board ? `At board ${board.board}` : "Playing now"),
    ),
    el(
      "div",
      "heading",
      el("p", {}, playsLike(row) || meaning[row.basis]),
      el("p", "small", whereabouts(row)),
    ),
    mayAct() &&
      el(
        "div",
        "row",
        board?.live && awayButton(row),
        button("Add a note", () => observe(row)),
      ),
  );
}

/**
 * The innocent explanations, which stand beside any alert.
 * @param {Player} player
 */
function perspective({ standing, row, innocent_probability: innocent, second_opinions: opinions }) {
  const { unremarkable_rating: rating, peak_level: peak } = standing;
  const judged = row.basis === "enough";
  const lines = [
    judged &&
      rating !== null &&
      `ROI would be unremarkable from a player rated about ${rating}. The other tests may not be.`,
    judged && rating === null && `ROI is unremarkable for a rating of ${row.rating}.`,
    innocent !== null &&
      `Help is rare, so of the players who reach ${row.level}, ${share(innocent)} are honest.`,
    peak !== row.level && `The level was ${peak} earlier in the event.`,
    ...opinions.map(opinion),
    "An out-of-date rating or deep preparation can lift the figures. They never prove help, nor rule it out.",
  ];
  return card("In perspective", null, ...lines.map((line) => line && el("p", {}, line)));
}

/** @param {Player} player */
function absenceCard({ standing: { absence_test: test }, absence_false_alarm_rate: rate }) {
  if (!test) return null;
  const compared = `${count(test.moves, "scored move")} after noted absences, against ${count(test.other_moves, "other")}`;
  const finding =
    test.z === null
      ? `${compared}: too few to compare yet.`
      : `${compared}: z is ${fixed(test.z, 1)}. Zero is no difference, and −2 to 2 is ordinary.`;
  const errors = rate && `This test takes about 1 honest player in ${roughly(1 / rate)} to amber.`;
  const explanation = "An absence is tested only if it was noted before its moves had figures.";
  return card(
    "After absences",
    explanation,
    el("p", {}, finding),
    errors ? el("p", "small", errors) : null,
  );
}

/** @param {number} probability */
function share(probability) {
  if (probability > 0.99) return "more than 99 in 100";
  return probability < 0.01
    ? "by our estimate under 1 in 100"
    : `about ${fixed(probability * 100)} in 100`;
}

/** @param {SecondOpinion} second */
function opinion(second) {
  if (second.agrees === null) return "A second opinion is being worked out.";
  const verdict = second.agrees ? "agrees" : "does not agree";
  return `A second opinion ${verdict} (ROI ${fixed(second.roi, 1)}). It rests on the same moves, so it is no further evidence.`;
}

/** @param {Player} player */
function tiles({ standing, row }) {
  const [judged, shown] = [row.basis === "enough", row.basis !== "few_moves"];
  const missing = row.basis === "unrated" ? "needs a rating" : "too few moves to say";
  /** @type {(label: string, ipr: Interval | null) => [string, string, string]} */
  const strength = (label, ipr) =>
    shown && ipr
      ? [label, fixed(ipr.value), `likely ${fixed(ipr.low)} to ${fixed(ipr.high)}`]
      : [label, fixed(null), "too few moves to say"];
  return figures([
    ["ROI", fixed(judged ? standing.roi : null, 1), judged ? "40 to 60 is ordinary" : missing],
    [
      "Evidence",
      ratio(judged ? standing.evidence_log10 : null),
      judged ? "how engine-like; not odds of help" : missing,
    ],
    strength("IPR", standing.ipr),
    strength("Time-adjusted IPR", standing.ipr_time_adjusted),
  ]);
}

/** @param {PlayedGame[]} games */
function gamesTable(games) {
  const own = (/** @type {PlayedGame} */ game) =>
    game.moves >= FEWEST_GAME_MOVES ? game.figures : null;
  return table(
    [
      { title: "Round", cell: (game) => fixed(game.whereabouts.round) },
      { title: "Opponent", cell: (game) => link("games", game.whereabouts.game_id, game.opponent) },
      { title: "Colour", kind: "wide-only", cell: (game) => capitalised(game.colour) },
      { title: "Result", kind: "unbroken", cell: outcome },
      {
        title: "Moves",
        kind: "number",
        cell: (game) => `${game.moves}${game.excluded ? "*" : ""}`,
      },
      { title: "ROI", kind: "number", cell: (game) => fixed(own(game)?.roi) },
      { title: "IPR", kind: "number wide-only", cell: (game) => fixed(own(game)?.ipr?.value) },
    ],
    games,
  );
}

/** @param {PlayedGame} game */
function outcome({ result, begun, ended, colour }) {
  if (!ended) return begun ? "In play" : "Not begun";
  if (result === "draw") return "Draw";
  if (result === null || result === "other") return "Over";
  return result === `${colour}_won` ? "Won" : "Lost";
}

/**
 * @param {PlayedMove[]} moves
 * @param {1 | -1} direction 1 for the moves that add most to the evidence.
 */
function weightiest(moves, direction) {
  const weight = (/** @type {PlayedMove} */ move) => direction * (move.score.evidence_log10 ?? 0);
  const chosen = moves
    .filter((move) => weight(move) > 0)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, WEIGHTIEST_MOVES);
  const [title, explanation] =
    direction > 0
      ? ["Moves most like an engine’s", "Every honest player finds some of these."]
      : ["Moves most like a human’s", "These speak for unaided play."];
  if (chosen.length === 0)
    return card(title, explanation, el("p", "nothing", "Shown for finished games with a rating."));
  const address = (/** @type {PlayedMove} */ move) =>
    `/games/${encodeURIComponent(move.game_id)}?ply=${move.ply}`;
  const rows = table(
    [
      {
        title: "Move",
        kind: "unbroken",
        cell: (move) => el("a", { href: address(move) }, moveName(move)),
      },
      { title: "Round", kind: "number", cell: (move) => fixed(move.round) },
      { title: "Thought", kind: "number wide-only", cell: (move) => duration(move.time_spent) },
      {
        title: "Humans play it",
        kind: "number",
        cell: (move) => percent(move.score.human_probability),
      },
      direction > 0
        ? { title: "The rest play", cell: (move) => othersPlay(move.score) }
        : { title: "Engine’s choice", cell: (move) => move.score.best },
      {
        title: "Weight",
        kind: "number wide-only",
        cell: (move) => ratio(move.score.evidence_log10),
      },
    ],
    chosen,
  );
  return card(title, explanation, rows);
}
