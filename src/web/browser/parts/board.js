// A board to step through, with both clocks.

/** @import { Colour, Game, Ply } from "../types.js" */
/** @import { Key } from "@lichess-org/chessground/types" */
import { el, link } from "../lib/dom.js";
import { clock, dotted, listedRating, moveName, percent, spell } from "../lib/format.js";
import { say, words } from "../lib/words.js";
import { Chessground } from "../vendor/chessground/chessground.min.js";
import { Component, createRef } from "../vendor/preact/preact.mjs";

// The page's policy forbids assigning markup. Chessground empties its box that way, so the empty
// string, and nothing else, is let through.
Reflect.get(window, "trustedTypes")?.createPolicy("default", {
  createHTML: (/** @type {string} */ markup) => (markup === "" ? markup : null),
});

const STEPS = words("ui-steps");

/**
 * Shows `played` plies of the game, and asks through `show` for another number.
 * @extends {Component<{ game: Game, played: number, show: (plies: number) => void }, { isFlipped?: boolean }>}
 */
export class Board extends Component {
  squares = createRef();
  /** @type {ReturnType<typeof Chessground> | undefined} */
  ground;

  /** @type {[key: string, sign: string, label: string, action: () => void][]} */
  controls = [
    ["Home", "«", STEPS.first, () => this.props.show(0)],
    ["ArrowLeft", "‹", STEPS.previous, () => this.props.show(this.props.played - 1)],
    ["ArrowRight", "›", STEPS.next, () => this.props.show(this.props.played + 1)],
    ["End", "»", STEPS.last, () => this.props.show(Infinity)],
    [
      "f",
      STEPS["flip-short"],
      STEPS.flip,
      () => this.setState({ isFlipped: !this.state.isFlipped }),
    ],
  ];

  press = (/** @type {KeyboardEvent} */ event) => {
    const control = this.controls.find(([key]) => key === event.key);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!control || modified || document.querySelector("dialog")) return;
    event.preventDefault();
    control[3]();
  };

  position() {
    const { game, played } = this.props;
    const last = played > 0 ? game.plies[played - 1] : undefined;
    return {
      fen: last?.fen ?? game.start_fen,
      lastMove: last && /** @type {Key[]} */ ([last.uci.slice(0, 2), last.uci.slice(2, 4)]),
      orientation: /** @type {Colour} */ (this.state.isFlipped ? "black" : "white"),
    };
  }

  componentDidMount() {
    this.ground = Chessground(this.squares.current, { ...this.position(), viewOnly: true });
    addEventListener("keydown", this.press);
  }

  componentDidUpdate() {
    this.ground?.set(this.position());
  }

  componentWillUnmount() {
    this.ground?.destroy();
    removeEventListener("keydown", this.press);
  }

  render() {
    const { game, played } = this.props;
    const { fen, orientation } = this.position();
    const label = say("ui-position", { fen });
    const buttons = this.controls.map(([, sign, label, onClick]) =>
      el("button", { "aria-label": label, onClick }, sign),
    );
    return el(
      "section",
      "card stepper",
      side(game, orientation === "white" ? "black" : "white", played),
      el("div", { ref: this.squares, class: "board", role: "img", "aria-label": label }),
      side(game, orientation, played),
      el("p", "verdict", played > 0 ? describe(game.plies[played - 1]) : say("ui-first-position")),
      el("div", "row steps", buttons),
    );
  }
}

/** @param {Ply} ply */
function describe(ply) {
  const { score, san, excluded } = ply;
  if (!score) return dotted(moveName(ply), excluded && say("ui-move-excluded"));
  const { best, human_probability: share } = score;
  return dotted(
    moveName(ply),
    say(best === san ? "ui-move-is-best" : "ui-move-is-not-best", { best: best && spell(best) }),
    share !== null && say("ui-move-share", { share: percent(share) }),
    score.telling && best !== san && say("ui-move-weighs"),
  );
}

/**
 * @param {Game} game
 * @param {Colour} colour
 * @param {number} played
 */
function side(game, colour, played) {
  const { id, name, title, rating, rating_used: used, rating_scale: scale } = game[colour];
  const judged = used !== null && used !== rating && say("ui-judged-at", { used });
  const own = game.plies.slice(0, played).filter((ply) => ply.colour === colour);
  const details = el(
    "span",
    "small",
    " ",
    dotted(title, rating !== null && listedRating(rating, scale), judged),
  );
  return el(
    "div",
    "row apart side",
    el("h2", "minor", link("players", id, name), details),
    el("span", { class: "clock number", title: say("ui-clock") }, clock(own.at(-1)?.clock)),
  );
}
