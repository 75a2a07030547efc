// One game on a board. The engine's view of it appears only once it has ended.

/** @import { Game, Ply } from "../types.js" */
/** @import { Column } from "../lib/dom.js" */
import {
  button,
  card,
  el,
  heading,
  item,
  list,
  nothing,
  paper,
  table,
  withState,
} from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import {
  boardName,
  capitalised,
  clock,
  dotted,
  duration,
  fixed,
  moveName,
  othersPlay,
  percent,
  ratio,
  roundName,
  sectionName,
  spell,
} from "../lib/format.js";
import { mayAct } from "../lib/live.js";
import { say, words } from "../lib/words.js";
import { endGame, exclude, noteAbsence } from "../parts/actions.js";
import { Board } from "../parts/board.js";
import { entryList } from "../parts/entries.js";
import { h } from "../vendor/preact/preact.mjs";

/** For each player. */
const TELLING_MOVES = 4;
const STATES = words("ui-game-state");
export const RESULTS = { white_won: "1–0", black_won: "0–1", draw: "½–½", other: STATES.other };

/** @type {Column<Ply>[]} */
const COLUMNS = [
  [
    "ui-move",
    "",
    (ply) => el("button", { type: "button" }, moveName(ply), ply.follows_absence && " †"),
  ],
  ["ui-clock", "number wide-only", (ply) => clock(ply.clock)],
  ["ui-thought", "number thought", (ply) => duration(ply.time_spent)],
];
/** @type {Column<Ply>[]} */
const SCORE_COLUMNS = [
  [
    "ui-loss",
    "number",
    ({ score }) =>
      score?.is_loss_unconfirmed ? "?" : fixed(score && Math.max(0, score.centipawn_loss) / 100, 2),
  ],
  ["ui-humans-play-it", "number", ({ score }) => percent(score?.human_probability)],
  [
    "ui-engine-choice",
    "number wide-only",
    ({ score, san }) => (score?.best === san ? say("ui-same-move") : spell(score?.best ?? "")),
  ],
];

/** @param {string} id */
export default function gamePage(id) {
  return follow(`games/${id}`, (/** @type {Game} */ game) =>
    showGame(game, mayAct() && controls(game)),
  );
}

/**
 * @param {Game} game
 * @param {import("../lib/dom.js").Child} buttons
 */
export function showGame(game, buttons) {
  // At the last move the number of plies is infinite, and so follows the game.
  const first = Number(new URLSearchParams(location.search).get("ply")) || Infinity;
  return withState(first, (wanted, set) => {
    const { white, black, plies, log } = game;
    const played = Math.max(0, Math.min(wanted, plies.length));
    const show = (/** @type {number} */ count) => set(count < plies.length ? count : Infinity);
    const title = heading({ text: `${white.name} – ${black.name}`, note: place(game) });
    const moves = card(
      { text: say("ui-moves"), note: legend(game) },
      el("div", "moves", movesTable(game, played, show)),
    );
    const repairs = game.problems.map(({ message }, place) => item(place, capitalised(message)));
    return [
      el("div", "row apart game-top", title, buttons),
      el("div", "game", h(Board, { game, played, show }), moves),
      game.ended && tellingCard(game, show),
      log.length > 0 && card("ui-notes", entryList(log)),
      repairs.length > 0 && card("ui-repairs", list(repairs)),
    ];
  });
}

/** @param {Game} game */
function place({ whereabouts: { section, match, round, board }, result, ended, silent, plies }) {
  const going = plies.length > 0 ? STATES.going : STATES.not_begun;
  const unfinished = silent ? STATES.silent : going;
  const state = ended ? RESULTS[result ?? "other"] : unfinished;
  return dotted(sectionName(section), match, roundName(round), boardName(board), state);
}

/** @param {Game} game */
function legend({ ended, plies, whereabouts }) {
  const all = words("ui-legend");
  const sentences = [
    ended ? all.ended : all.going,
    plies.some((ply) => ply.score?.is_loss_unconfirmed) && say("ui-unconfirmed-loss"),
    plies.some((ply) => ply.follows_absence) && all.absence,
    plies.some((ply) => ply.excluded) && all.excluded,
    whereabouts.source === "scoresheet" && all.scoresheet,
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Game} game
 * @param {(plies: number) => void} show
 */
function tellingCard(game, show) {
  const { plies } = game;
  const weight = (/** @type {Ply} */ ply) => ply.score?.evidence_log10 ?? 0;
  const telling = plies.filter((ply) => ply.score?.telling).sort((a, b) => weight(b) - weight(a));
  /** @param {Ply} ply */
  const open = (ply) => {
    show(plies.indexOf(ply) + 1);
    scrollTo(0, 0);
  };
  /** @type {Column<Ply>[]} */
  const columns = [
    ["ui-move", "unbroken", (ply) => button({ text: moveName(ply) }, () => open(ply))],
    ["ui-humans-play-it", "number", (ply) => percent(ply.score?.human_probability)],
    ["ui-rest-play", "others", ({ score }) => score && othersPlay(score)],
    ["ui-weight", "number wide-only", (ply) => ratio(weight(ply))],
  ];
  const sides = /** @type {const} */ (["white", "black"]).map((colour) => {
    const own = telling.filter((ply) => ply.colour === colour).slice(0, TELLING_MOVES);
    return own.length > 0 && [el("h3", {}, game[colour].name), table(columns, own)];
  });
  const isExcluded = plies.length > 0 && plies.every((ply) => ply.excluded);
  const none = isExcluded ? "ui-all-moves-excluded" : "ui-no-telling-move";
  return card(
    "ui-telling-moves",
    telling.length > 0 ? sides : el("p", "soft", say(none)),
    telling.some((ply) => ply.score?.best !== ply.san) && el("p", "small", say("ui-why-telling")),
  );
}

/** @param {Game} game */
function controls(game) {
  const sheet = `/scoresheets/${encodeURIComponent(game.id)}?from-game`;
  const isInPlay = !game.ended && !game.silent && game.plies.length > 0;
  return el(
    "div",
    "row controls",
    isInPlay && button("ui-white-away", () => noteAbsence(game.white)),
    isInPlay && button("ui-black-away", () => noteAbsence(game.black)),
    game.silent && button("ui-end-game", () => endGame(game.id), "primary"),
    button("ui-exclude", () => exclude(game)),
    el("a", { href: sheet, class: "onward" }, say("ui-scoresheet")),
    paper(`/papers/games/${encodeURIComponent(game.id)}`, "ui-game-sheet"),
  );
}

/**
 * @param {Game} game
 * @param {number} played
 * @param {(plies: number) => void} show
 */
function movesTable({ plies, ended }, played, show) {
  if (plies.length === 0) return nothing("ui-no-move");
  return table(ended ? [...COLUMNS, ...SCORE_COLUMNS] : COLUMNS, plies, (ply, place) => ({
    class: ply.excluded && "excluded",
    onClick: () => show(place + 1),
    ...(place + 1 === played && { "aria-current": "step", ref: reveal }),
  }));
}

/**
 * Scrolls the list to a move without moving the page.
 * @param {HTMLElement | null} row
 */
function reveal(row) {
  const moves = row?.closest(".moves");
  if (!row || !moves) return;
  const offset = row.offsetTop - moves.scrollTop;
  if (offset < row.offsetHeight || offset > moves.clientHeight - row.offsetHeight) {
    moves.scrollTop = row.offsetTop - moves.clientHeight / 2;
  }
}
