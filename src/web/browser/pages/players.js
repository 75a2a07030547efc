// One player: their figures, their games, and what speaks for and against.

/** @import { Interval, PlayedGame, PlayedMove, Player, Row, SecondOpinion } from "../types.js" */
/** @import { Column } from "../lib/dom.js" */
/** @import { Id, Label } from "../lib/words.js" */
import {
  apart,
  button,
  card,
  el,
  figures,
  heading,
  link,
  nothing,
  row,
  small,
  table,
} from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import {
  boardName,
  dotted,
  duration,
  fixed,
  listedRating,
  moveName,
  othersPlay,
  percent,
  ratio,
  roughly,
  signalName,
  spell,
  usedRating,
} from "../lib/format.js";
import { hall, mayAct, openAlerts } from "../lib/live.js";
import { say, words } from "../lib/words.js";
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
import { latestAbsence, presentBoard } from "../parts/seat.js";

const WEIGHTIEST_MOVES = 5;
/** A game with fewer scored moves is shown without figures. */
const FEWEST_GAME_MOVES = 8;

/** @param {string} id */
export default function playerPage(id) {
  return follow(`players/${id}`, (/** @type {Player} */ player) => {
    const { row, games, moves } = player;
    const alert = openAlerts().find((alert) => alert.player_id === row.id);
    const hasPlayed = row.games > 0;
    return [
      apart(heading({ text: row.name, note: identity(player) }), mayAct() && controls(player)),
      el(
        "div",
        "columns pairs",
        el("div", {}, alert ? alertCard(alert, row) : calmCard(row)),
        hasPlayed && perspective(player),
      ),
      hasPlayed && [
        tiles(player),
        hall.summary && playerCharts(player, hall.summary.thresholds),
        card(
          "ui-game-by-game",
          table(GAME_COLUMNS, games),
          games.some((game) => game.excluded) && small(say("ui-game-has-exclusions")),
        ),
        absenceCard(player),
        el("div", "columns pairs", weightiest(moves, 1), weightiest(moves, -1)),
      ],
      card("ui-notes", entryList(player.log, "ui-nothing-noted")),
    ];
  });
}

/** @param {Player} player */
function identity({ row, listed_as: name, birth_year: year, standing }) {
  const { rating, rating_used: used, rating_scale: scale, fide_id: id } = standing;
  return dotted(
    row.title,
    rating === null
      ? say("ui-no-rating-supplied")
      : say("ui-rated", { rating: listedRating(rating, scale) }),
    used !== null &&
      used !== rating &&
      say(row.is_at_floor ? "ui-judged-at-floor" : "ui-judged-at", { used }),
    year !== null && say("ui-born", { year }),
    id !== null && say("ui-fide-id", { id }),
    name !== null && say("ui-listed-as", { name }),
    coverage(row),
    row.watched && say("ui-on-watch-list"),
  );
}

/** @param {Player} player */
function controls({ row, spellings }) {
  const hasPlayed = row.games > 0;
  return el(
    "div",
    "row controls",
    button("ui-correct-rating", () => correctRating(row)),
    button(row.watched ? "ui-stop-watching" : "ui-watch", () => toggleWatch(row)),
    button("ui-scan", () => recordScan(row)),
    button("ui-complaint", () => complain(row.id)),
    button("ui-case-file", () => makeCase(row.id)),
    hasPlayed && button("ui-second-opinion", () => secondOpinion(row)),
    hasPlayed && button("ui-merge", () => merge(row)),
    spellings.length > 1 && button("ui-split", () => split(row, spellings)),
  );
}

/** @param {Row} player */
function calmCard(player) {
  const [{ basis, moves }, board] = [player, presentBoard(player)];
  const meaning = words("ui-calm", { moves, needed: hall.summary?.thresholds.min_moves ?? 0 });
  const due = board && (boardName(board.board) || words("ui-game-state").not_begun);
  const place = player.pairing ? due : say("ui-at-board", { board: board?.board });
  const seat = board && link("games", board.game_id, place);
  return el(
    "section",
    "card",
    row(statusBadge(player), seat),
    el(
      "div",
      "heading",
      el("p", {}, playsLike(player) || meaning[basis]),
      small(whereabouts(player)),
      small(latestAbsence(player)),
    ),
    mayAct() &&
      row(
        board && awayButton(player),
        button("ui-add-note", () => observe(player)),
      ),
  );
}

/**
 * The innocent explanations, which stand beside any alert.
 * @param {Player} player
 */
function perspective({ standing, row, innocent_probability: innocent, second_opinions: opinions }) {
  const { unremarkable_rating: rating, peak_level: peak, roi, roi_counted: counted } = standing;
  const lines = [
    row.basis === "enough" &&
      say(rating === null ? "ui-unremarkable" : "ui-unremarkable-from", {
        rating: rating ?? usedRating(row.rating, row.rating_scale),
      }),
    roi !== null &&
      counted !== null &&
      rating !== null &&
      counted < roi &&
      say("ui-roi-counts-as", { counted: fixed(counted, 1) }),
    row.rating_scale && say("ui-national-rating-note"),
    innocent !== null && say("ui-honest-share", { level: row.level, ...share(innocent) }),
    peak !== row.level && say("ui-earlier-level", { level: peak }),
    ...opinions.map(opinion),
    say("ui-never-proof"),
  ];
  return card(
    "ui-perspective",
    lines.map((line) => line && el("p", {}, line)),
  );
}

/** @param {number} probability */
function share(probability) {
  const size = probability > 0.99 ? "most" : probability < 0.01 ? "least" : "other";
  return { size, share: Math.round(probability * 100) };
}

/** @param {SecondOpinion} second */
function opinion({ agrees, roi }) {
  const isIdle = hall.summary?.warnings.some(
    ({ kind }) => kind === "no_workers" || kind === "analysis",
  );
  if (agrees === null && isIdle) return say("ui-opinion-awaits-engine");
  return say("ui-opinion", { agrees, roi: fixed(roi, 1) });
}

/** @param {Player} player */
function absenceCard({ standing, absence_false_alarm_rate: rate, absence_real_players: real }) {
  const test = standing.absence_test;
  if (!test) return null;
  const z = test.z === null ? null : fixed(test.z, 1);
  return card(
    signalName("absences", "ui-absences-note"),
    el("p", {}, say("ui-absences-finding", { moves: test.moves, others: test.other_moves, z })),
    rate ? small(say("ui-absences-errors", { players: roughly(1 / rate), real })) : null,
  );
}

/** @param {Player} player */
function tiles({ standing, row }) {
  const judged = row.basis === "enough";
  const missing = row.basis === "unrated" ? "ui-needs-rating" : "ui-too-few-moves";
  /** @type {(id: Id, ipr: Interval | null) => [Label, string]} */
  const strength = (id, ipr) =>
    ipr && row.basis !== "few_moves"
      ? [
          {
            text: say(id),
            note: say("ui-likely-range", { low: fixed(ipr.low), high: fixed(ipr.high) }),
          },
          fixed(ipr.value),
        ]
      : [{ text: say(id), note: say("ui-too-few-moves") }, fixed(null)];
  return figures(
    [signalName("roi", judged ? "ui-roi-note" : missing), fixed(judged ? standing.roi : null, 1)],
    [
      signalName("evidence", judged ? "ui-evidence-note" : missing),
      ratio(judged ? standing.evidence_log10 : null),
    ],
    strength("ui-ipr", standing.ipr),
    strength("ui-adjusted-ipr", standing.ipr_time_adjusted),
  );
}

const own = (/** @type {PlayedGame} */ game) =>
  game.moves >= FEWEST_GAME_MOVES ? game.figures : null;

/** @type {Column<PlayedGame>[]} */
const GAME_COLUMNS = [
  ["ui-round", "", (game) => fixed(game.whereabouts.round)],
  ["ui-opponent", "", (game) => link("games", game.whereabouts.game_id, game.opponent)],
  ["ui-colour", "wide-only", (game) => words("ui-colour")[game.colour]],
  ["ui-result", "unbroken", (game) => words("ui-game-state")[outcome(game)]],
  ["ui-moves", "number", (game) => [fixed(game.moves), game.excluded && "*"]],
  [signalName("roi"), "number", (game) => fixed(own(game)?.roi)],
  ["ui-ipr", "number wide-only", (game) => fixed(own(game)?.ipr?.value)],
];

/** @param {PlayedGame} game */
function outcome({ result, begun, ended, colour }) {
  if (!ended) return begun ? "going" : "not_begun";
  if (result === null || result === "other" || result === "draw") return result ?? "other";
  return result === `${colour}_won` ? "won" : "lost";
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
  const address = (/** @type {PlayedMove} */ move) =>
    `/games/${encodeURIComponent(move.game_id)}?ply=${move.ply}`;
  /** @type {Column<PlayedMove>[]} */
  const columns = [
    ["ui-move", "unbroken", (move) => el("a", { href: address(move) }, moveName(move))],
    ["ui-round", "number", (move) => fixed(move.round)],
    ["ui-thought", "number wide-only", (move) => duration(move.time_spent)],
    ["ui-humans-play-it", "number", (move) => percent(move.score.human_probability)],
    direction > 0
      ? ["ui-rest-play", "others", (move) => othersPlay(move.score)]
      : ["ui-engine-choice", "", (move) => spell(move.score.best ?? "")],
    ["ui-weight", "number wide-only", (move) => ratio(move.score.evidence_log10)],
  ];
  return card(
    direction > 0 ? "ui-engine-like-moves" : "ui-human-like-moves",
    chosen.length > 0 ? table(columns, chosen) : nothing("ui-no-weighty-move"),
  );
}
