// What an arbiter can do. Each action asks for a reason, which goes into the log.

/** @import { Alert, Entry, Game, PlayedGame, Row } from "../types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Answers } from "./form.js" */
import { messageOf, newRequestId, post, request } from "../lib/api.js";
import { button, el } from "../lib/dom.js";
import { dotted } from "../lib/format.js";
import { hall, mayAct } from "../lib/live.js";
import {
  ask,
  checkbox,
  choice,
  field,
  numberInput,
  numberOrNull,
  playerChoice,
  timeOrNull,
  whenField,
} from "./form.js";

/**
 * @param {object} content
 * @param {string} content.title
 * @param {string} content.explanation
 * @param {string} content.verb
 * @param {Child[]} [content.fields]
 * @param {string} [content.reasonLabel]
 * @param {string[]} [content.reasons] Offered to spare typing on a phone.
 * @param {(answers: Answers) => object} action
 */
export function act({ fields = [], reasonLabel = "Reason", reasons = [], ...content }, action) {
  const input = el("input", {
    name: "reason",
    required: true,
    list: "reasons",
    autocomplete: "off",
  });
  const offers = el(
    "datalist",
    { id: "reasons" },
    ...reasons.map((value) => el("option", { value })),
  );
  const request_id = newRequestId();
  ask({ ...content, fields: [...fields, field(reasonLabel, input), offers] }, async (answers) =>
    post("actions", { action: action(answers), reason: answers.reason, request_id }),
  );
}

/**
 * @param {Alert} alert
 * @param {Pick<Row, "name">} row
 */
export function acknowledge(alert, row) {
  const content = {
    title: `Acknowledge: ${row.name}`,
    explanation: "Tells the other arbiters that you have this in hand. The alert stays open.",
    verb: "Acknowledge",
    reasonLabel: "What are you doing about it?",
    reasons: ["Watching the board", "Told the chief arbiter", "Checking the rating"],
  };
  act(content, () => ({ kind: "acknowledge", alert_id: alert.id, level: alert.level }));
}

/** @param {string} id */
export function endGame(id) {
  const content = {
    title: "This game is over",
    explanation:
      "Its last moves then count, and the engine’s view of every move is shown. Make sure that the players have left the board.",
    verb: "It is over",
    reasons: ["The result is on the scoresheet"],
  };
  act(content, () => ({ kind: "end_game", game_id: id }));
}

/** @param {string} source */
export function admit(source) {
  const content = {
    title: "Part of this competition",
    explanation:
      "Its games join this competition’s standings and reports, as if it had been followed from the start.",
    verb: "Take its games",
    reasons: ["Another section of this event"],
  };
  act(content, () => ({ kind: "admit", source }));
}

/**
 * Two taps: the move that the feed has reached is filled in, and no reason is asked for.
 * @param {Pick<Row, "id" | "name">} row
 */
export function noteAbsence({ id, name }) {
  const board = hall.players.get(id)?.board;
  const hint = "If the broadcast is delayed, take the number from the board.";
  const move = numberInput("move", { value: board?.next_move, required: true });
  const content = {
    title: `Away from the board: ${name}`,
    explanation: "Their next three moves are compared with their others. Note every absence alike.",
    verb: "Note the absence",
    fields: [field("Their next move is number", move, hint)],
  };
  const action = { kind: "observe", what: "absence", player_id: id, game_id: board?.game_id };
  const request_id = newRequestId();
  ask(content, (answers) =>
    post("actions", {
      request_id,
      action: { ...action, move: Number(answers.move) },
      reason: "Away from the board",
    }),
  );
}

/** @param {Pick<Row, "id" | "name">} row */
export function awayButton(row) {
  return mayAct() && button("Away", () => noteAbsence(row), "away");
}

/**
 * Offers a player's games that have begun, once they have arrived.
 * @param {HTMLSelectElement} select Its first option stands for no game.
 * @param {string} playerId
 */
export async function offerGames(select, playerId) {
  /** @type {{ games: PlayedGame[] }} */
  const { games } = await request(`players/${playerId}`).catch(() => ({ games: [] }));
  const offered = new Set([...select.options].map((option) => option.value));
  for (const { whereabouts, opponent, begun } of games.reverse()) {
    if (begun && !offered.has(whereabouts.game_id)) {
      select.append(
        el("option", { value: whereabouts.game_id }, gameName(whereabouts.round, opponent)),
      );
    }
  }
}

/**
 * @param {number | null} round
 * @param {string} opponent
 */
function gameName(round, opponent) {
  return dotted(round !== null && `Round ${round}`, opponent);
}

function readers() {
  const select = choice("restricted", [
    ["false", "Readers of reports too"],
    ["true", "Users of this dashboard only"],
  ]);
  return field("Who may read it", select, "Reports and case files may go to the player’s side.");
}

const NOTE = {
  explanation: "Write what you saw, not what you make of it.",
  verb: "Save note",
  reasonLabel: "What happened",
};

/** @param {Pick<Row, "id" | "name">} row */
export function observe({ id, name }) {
  const board = hall.players.get(id)?.board;
  const kinds = choice("what", [
    ["other", "Something seen"],
    ["absence", "Away from the board"],
  ]);
  const game = choice("game", [["", "No game"]]);
  const move = numberInput("move");
  if (board?.live) {
    game.append(
      el("option", { value: board.game_id, selected: true }, gameName(board.round, board.opponent)),
    );
    move.value = String(board.next_move);
  }
  game.addEventListener("change", () => {
    move.value = "";
  });
  offerGames(game, id);
  const place = el("div", "pair", field("Game", game), field("At move", move));
  const fields = [field("Kind", kinds), whenField(), place, readers()];
  act({ ...NOTE, title: `Note: ${name}`, fields }, (answers) => ({
    kind: "observe",
    player_id: id,
    what: answers.what,
    at: timeOrNull(answers.at),
    game_id: answers.game || null,
    move: numberOrNull(answers.move),
    restricted: answers.restricted === "true",
  }));
}

export function noteHall() {
  act({ ...NOTE, title: "Note about the hall", fields: [whenField(), readers()] }, (answers) => ({
    kind: "observe",
    what: "other",
    at: timeOrNull(answers.at),
    restricted: answers.restricted === "true",
  }));
}

/** @param {string} name */
export function removeSource(name) {
  const content = {
    title: "Remove this feed",
    explanation: `${name} is no longer followed. Adding it again brings it back, with its games.`,
    verb: "Remove",
    fields: [checkbox("with_games", "Take its games out too, with their players and alerts")],
    reasons: ["The wrong event", "The broadcast has moved"],
  };
  act(content, ({ with_games }) => ({
    kind: "remove_source",
    name,
    with_games: Boolean(with_games),
  }));
}

/** @param {Pick<Row, "id" | "name" | "watched">} row */
export function toggleWatch({ id, name, watched }) {
  const verb = watched ? "Take off the watch list" : "Put on the watch list";
  const explanation = "A watched player’s moves are analysed first. Their figures stay the same.";
  act({ title: name, explanation, verb }, () => ({ kind: "watch", player_id: id, on: !watched }));
}

/** @param {Pick<Row, "id" | "name">} row */
export function correctRating({ id, name }) {
  const input = numberInput("rating", { min: 100, max: 3400 });
  const content = {
    title: `Rating: ${name}`,
    explanation: "All of the player’s games are judged again at this rating.",
    verb: "Correct rating",
    fields: [field("Rating", input, "Leave it empty to go back to the supplied rating.")],
    reasons: ["Newer rating list", "National rating", "Wrong rating in the broadcast"],
  };
  act(content, ({ rating }) => ({
    kind: "set_rating",
    player_id: id,
    rating: numberOrNull(rating),
  }));
}

/** @param {Pick<Row, "id" | "name">} row */
export function merge({ id, name }) {
  const others = [...hall.players.values()].filter((row) => row.id !== id && row.games > 0);
  const into = playerChoice("into", others);
  const content = {
    title: `Merge: ${name}`,
    explanation: "For one person who appears under two names. Their games are judged together.",
    verb: "Merge",
    fields: [field("Is the same person as", into)],
  };
  act(content, (answers) => ({ kind: "merge", player_id: id, into: answers.into }));
}

/**
 * @param {Pick<Row, "id" | "name">} row
 * @param {string[]} spellings
 */
export function split({ id, name }, spellings) {
  const content = {
    title: `Split: ${name}`,
    explanation: "For two people who were taken for one. The chosen name becomes another player.",
    verb: "Split",
    fields: [
      field(
        "Somebody else",
        choice(
          "name",
          spellings.map((spelling) => [spelling, spelling]),
        ),
      ),
    ],
  };
  act(content, (answers) => ({ kind: "split", player_id: id, name: answers.name }));
}

/** @param {Pick<Row, "id" | "name">} row */
export function secondOpinion({ id, name }) {
  const content = {
    title: `Second opinion: ${name}`,
    explanation: "The same games are analysed again, more deeply. It changes no alert.",
    verb: "Ask for it",
  };
  act(content, () => ({ kind: "second_opinion", player_id: id }));
}

/** @param {Pick<Game, "id" | "white" | "black">} game */
export function exclude({ id, white, black }) {
  const whose = choice("player", [
    ["", "Both players"],
    [white.id, white.name],
    [black.id, black.name],
  ]);
  const content = {
    title: "Exclude moves",
    explanation: "Excluded moves are not scored. Leave both numbers empty for the whole game.",
    verb: "Exclude",
    fields: [
      field("Whose moves", whose),
      field("From move", numberInput("from")),
      field("To move", numberInput("to")),
    ],
    reasons: ["The board recorded wrong moves", "Known opening preparation"],
  };
  act(content, ({ player, from, to }) => ({
    kind: "exclude",
    game_id: id,
    player_id: player || null,
    from_move: numberOrNull(from),
    to_move: numberOrNull(to),
  }));
}

/** @param {string | null} gameId The game that the scoresheet replaces, if it is known. */
export function enterScoresheet(gameId) {
  const text = el("textarea", { name: "pgn", required: true, spellcheck: "false" });
  const file = el("input", { type: "file", accept: ".pgn,.txt" });
  file.addEventListener("change", async () => {
    const body = file.files?.[0];
    if (body) text.value = await request("text", { method: "POST", body }).catch(messageOf);
  });
  const content = {
    title: "Enter the scoresheet",
    explanation: "It outranks every feed. Clocks are kept for the moves that match.",
    verb: "Use this game",
    fields: [
      field("PGN", text, gameId ? undefined : "It needs the White, Black and Round tags."),
      field("Or take it from a file", file),
    ],
    reasons: ["The board recorded wrong moves", "The game was not broadcast"],
  };
  act(content, ({ pgn }) => ({ kind: "scoresheet", pgn, game_id: gameId }));
}

/** @param {Entry} entry */
export function undo({ id, summary }) {
  const content = {
    title: "Undo",
    explanation: `${summary}. The entry stays in the log.`,
    verb: "Undo",
  };
  act(content, () => ({ kind: "undo", entry: id }));
}
