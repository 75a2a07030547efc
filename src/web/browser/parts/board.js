// A board to step through, with both clocks.

/** @import { Colour, Game, Ply } from "../types.js" */
/** @import { Key } from "@lichess-org/chessground/types" */
import { el, fill, link } from "../lib/dom.js";
import { clock, dotted, moveName, percent } from "../lib/format.js";
import { Chessground } from "../vendor/chessground/chessground.min.js";

// The page's policy forbids assigning markup. Chessground empties its box that way, so the empty
// string, and nothing else, is let through.
Reflect.get(window, "trustedTypes")?.createPolicy("default", {
  createHTML: (/** @type {string} */ markup) => (markup === "" ? markup : null),
});

/**
 * @param {(step: number) => void} move Asks to go that many plies forward.
 * @param {AbortSignal} signal
 */
export function board(move, signal) {
  const [above, below] = [el("div", "row apart side"), el("div", "row apart side")];
  const verdict = el("p", "verdict");
  const squares = el("div", { class: "board", role: "img" });
  /** @type {ReturnType<typeof Chessground> | undefined} */
  let ground;
  /** @type {Colour} */
  let bottom = "white";

  /** @type {[key: string, sign: string, label: string, action: () => void][]} */
  const controls = [
    ["Home", "«", "First position", () => move(-Infinity)],
    ["ArrowLeft", "‹", "Previous move", () => move(-1)],
    ["ArrowRight", "›", "Next move", () => move(1)],
    ["End", "»", "Last move", () => move(Infinity)],
    ["f", "Flip", "Flip the board", flip],
  ];
  const buttons = controls.map(([, sign, label, click]) =>
    el("button", { "aria-label": label, click }, sign),
  );

  function flip() {
    bottom = bottom === "white" ? "black" : "white";
    move(0);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const control = controls.find(([key]) => key === event.key);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!control || modified || document.querySelector("dialog")) return;
    event.preventDefault();
    control[3]();
  }

  /**
   * @param {Game} game
   * @param {number} played How many plies to show.
   */
  function show(game, played) {
    const last = played > 0 ? game.plies[played - 1] : undefined;
    const fen = last?.fen ?? game.start_fen;
    const lastMove = last && /** @type {Key[]} */ ([last.uci.slice(0, 2), last.uci.slice(2, 4)]);
    ground ??= Chessground(squares, { fen, viewOnly: true });
    ground.set({ fen, lastMove, orientation: bottom });
    squares.ariaLabel = `Position ${fen}`;
    fill(above, ...side(game, bottom === "white" ? "black" : "white", played));
    verdict.textContent = last ? describe(last) : "The first position";
    fill(below, ...side(game, bottom, played));
  }

  addEventListener("keydown", press, { signal });
  signal.addEventListener("abort", () => ground?.destroy());
  return {
    element: el(
      "section",
      "card stepper",
      above,
      squares,
      below,
      verdict,
      el("div", "row steps", ...buttons),
    ),
    show,
  };
}

/** @param {Ply} ply */
function describe(ply) {
  const { score, san, excluded } = ply;
  if (!score) return dotted(moveName(ply), excluded && "excluded");
  return dotted(
    moveName(ply),
    score.best === san ? "the engine’s choice" : `the engine plays ${score.best}`,
    score.human_probability !== null && `${percent(score.human_probability)} of humans play it`,
  );
}

/**
 * @param {Game} game
 * @param {Colour} colour
 * @param {number} played
 */
function side(game, colour, played) {
  const { id, name, title, rating, rating_used: used } = game[colour];
  const judged = used !== null && used !== rating && `judged at ${used}`;
  const own = game.plies.slice(0, played).filter((ply) => ply.colour === colour);
  const details = el("span", "small", ` ${dotted(title, rating?.toString(), judged)}`);
  return [
    el("h3", {}, link("players", id, name), details),
    el("span", { class: "clock number", title: "Clock" }, clock(own.at(-1)?.clock)),
  ];
}
