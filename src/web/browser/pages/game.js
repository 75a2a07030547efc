// One game on a board. The engine's view of it appears only once it has ended.

/** @import { Game, Page, Ply } from "../types.js" */
/** @import { Column } from "../lib/dom.js" */
import { button, card, el, fill, list, onChange, pageHeading, paper, table } from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import {
  capitalised,
  clock,
  dotted,
  duration,
  fixed,
  moveName,
  othersPlay,
  percent,
  ratio,
  sectionName,
} from "../lib/format.js";
import { mayAct } from "../lib/live.js";
import { endGame, enterScoresheet, exclude, noteAbsence } from "../parts/actions.js";
import { board } from "../parts/board.js";
import { entryList } from "../parts/entries.js";

const TELLING_MOVES = 6;
const RESULTS = { white_won: "1–0", black_won: "0–1", draw: "½–½", other: "Over" };

/** @type {Column<Ply>[]} */
const COLUMNS = [
  {
    title: "Move",
    cell: (ply) => el("button", { type: "button" }, moveName(ply), ply.follows_absence && " †"),
  },
  { title: "Clock", kind: "number wide-only", cell: (ply) => clock(ply.clock) },
  { title: "Thought", kind: "number", cell: (ply) => duration(ply.time_spent) },
];
/** @type {Column<Ply>[]} */
const SCORE_COLUMNS = [
  {
    title: "Loss",
    kind: "number",
    cell: ({ score }) => fixed(score && Math.max(0, score.centipawn_loss) / 100, 2),
  },
  {
    title: "Humans play it",
    kind: "number",
    cell: ({ score }) => percent(score?.human_probability),
  },
  {
    title: "Engine’s choice",
    kind: "number wide-only",
    cell: ({ score, san }) => (score?.best === san ? "same" : score?.best),
  },
];

/** @param {Page} page */
export function gamePage(page) {
  const stepper = board(
    (step) => show(Math.min(played, game?.plies.length ?? 0) + step),
    page.signal,
  );
  const moves = el("div", { class: "moves", click: pick });
  const [top, layout] = [el("div", "row apart game-top"), el("div", "game")];
  const movesCard = el("section", "card");
  const drawControls = onChange(controls);
  /** @type {Game | undefined} */
  let game;
  /** Plies on the board; at the last move it is infinite, and so follows the game. */
  let played = Number(new URLSearchParams(location.search).get("ply")) || Infinity;

  /** @param {number} wanted */
  function show(wanted) {
    if (!game) return;
    const shown = Math.max(0, Math.min(wanted, game.plies.length));
    played = shown === game.plies.length ? Infinity : shown;
    stepper.show(game, shown);
    highlight(moves, shown);
  }

  /** @param {Event} click */
  function pick({ target }) {
    const row = target instanceof Element && target.closest("tbody tr");
    if (row instanceof HTMLTableRowElement) show(row.sectionRowIndex + 1);
  }

  follow(page, `games/${page.id}`, (/** @type {Game} */ latest) => {
    game = latest;
    const { id, white, black, silent, problems } = game;
    const heading = pageHeading(`${white.name} – ${black.name}`, place(game));
    const notes = problems.map((problem) => [capitalised(problem.message)]);
    fill(moves, movesTable(game));
    fill(
      movesCard,
      el("div", "heading", el("h2", {}, "Moves"), el("p", "small", legend(game))),
      moves,
    );
    fill(layout, stepper.element, movesCard);
    const isInPlay = !game.ended && !silent && game.plies.length > 0;
    fill(top, heading, mayAct() && drawControls({ id, white, black, silent }, isInPlay));
    fill(
      page.main,
      top,
      layout,
      tellingCard(game, show),
      game.log.length > 0 && card("Notes and corrections", null, entryList(game.log, "")),
      notes.length > 0 && card("Repairs", null, list(notes, "")),
    );
    show(played);
  });
}

/** @param {Game} game */
function place({ whereabouts: { section, match, round, board }, result, ended, silent, plies }) {
  const going = plies.length > 0 ? "In play" : "Not begun";
  const unfinished = silent ? "No result" : going;
  const state = ended ? RESULTS[result ?? "other"] : unfinished;
  return dotted(
    sectionName(section),
    match,
    round !== null && `Round ${round}`,
    board && `Board ${board}`,
    state,
  );
}

/** @param {Game} game */
function legend({ ended, plies, whereabouts }) {
  const sheet =
    whereabouts.source === "scoresheet"
      ? " The moves are from a scoresheet that an arbiter entered."
      : "";
  const struck = plies.some((ply) => ply.excluded)
    ? " An arbiter excluded the moves that are struck out."
    : "";
  const away = plies.some((ply) => ply.follows_absence) ? " † follows a noted absence." : "";
  const figures = ended
    ? "Loss is in pawns. Openings, forced moves and decided positions are not scored."
    : "No engine figures are shown until the game has ended, since they could help a player.";
  return figures + away + struck + sheet;
}

/**
 * @param {Game} game
 * @param {(plies: number) => void} show
 */
function tellingCard({ ended, plies }, show) {
  if (!ended) return null;
  const weight = (/** @type {Ply} */ ply) => ply.score?.evidence_log10 ?? 0;
  const telling = plies.filter((ply) => ply.score?.telling).sort((a, b) => weight(b) - weight(a));
  /** @param {Ply} ply */
  const open = (ply) => {
    show(plies.indexOf(ply) + 1);
    scrollTo(0, 0);
  };
  /** @type {Column<Ply>[]} */
  const columns = [
    { title: "Move", kind: "unbroken", cell: (ply) => button(moveName(ply), () => open(ply)) },
    { title: "Find it", kind: "number", cell: (ply) => percent(ply.score?.human_probability) },
    { title: "The rest play", cell: ({ score }) => score && othersPlay(score) },
    { title: "Weight", kind: "number wide-only", cell: (ply) => ratio(weight(ply)) },
  ];
  return card(
    "Moves that weigh most",
    "The shares are of players of that strength. Every honest game has some such moves.",
    telling.length > 0
      ? table(columns, telling.slice(0, TELLING_MOVES))
      : el("p", "soft", "No move of this game stands out."),
  );
}

/**
 * @param {Pick<Game, "id" | "white" | "black" | "silent">} game
 * @param {boolean} isInPlay
 */
function controls(game, isInPlay) {
  return el(
    "div",
    "row controls",
    isInPlay && button("White is away", () => noteAbsence(game.white)),
    isInPlay && button("Black is away", () => noteAbsence(game.black)),
    game.silent && button("This game is over", () => endGame(game.id), "primary"),
    button("Exclude moves", () => exclude(game)),
    button("Enter the scoresheet", () => enterScoresheet(game.id)),
    paper(`/papers/games/${encodeURIComponent(game.id)}`, "Game sheet"),
  );
}

/** @param {Game} game */
function movesTable({ plies, ended }) {
  if (plies.length === 0) return el("p", "nothing", "No move has been played.");
  const element = table(ended ? [...COLUMNS, ...SCORE_COLUMNS] : COLUMNS, plies);
  plies.forEach((ply, index) => {
    element.tBodies[0].rows[index].classList.toggle("excluded", ply.excluded);
  });
  return element;
}

/**
 * Marks the last move played, and scrolls the list to it without moving the page.
 * @param {HTMLElement} moves
 * @param {number} played
 */
function highlight(moves, played) {
  moves.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const row = moves.querySelector("tbody")?.rows[played - 1];
  if (!row) return;
  row.ariaCurrent = "step";
  const offset = row.offsetTop - moves.scrollTop;
  if (offset < row.offsetHeight || offset > moves.clientHeight - row.offsetHeight) {
    moves.scrollTop = row.offsetTop - moves.clientHeight / 2;
  }
}
