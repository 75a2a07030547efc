// The forms that lead into the registers: a scan, a complaint and a case file.

/** @import { ScanOutcome } from "../types.js" */
import { newRequestId, post } from "../lib/api.js";
import { button, el } from "../lib/dom.js";
import { SCAN_OUTCOMES } from "../lib/format.js";
import { hall, isSteward } from "../lib/live.js";
import { offerGames } from "./actions.js";
import {
  ask,
  checkboxes,
  choice,
  field,
  numberInput,
  numberOrNull,
  playerChoice,
  timeOrNull,
  whenField,
} from "./form.js";

/** @type {Record<string, string>} */
export const GROUNDS = {
  above_rating: "Play above the rating",
  engine_moves: "Moves like an engine’s",
  absences: "Absences from the board",
  device: "A device was seen or heard",
  accomplice: "Contact with another person",
  other: "Something else",
};

/**
 * @param {{ id: string, name: string }} player
 * @param {number} [round] Of the list that asks for the scan. Without one, the form asks.
 */
export function recordScan({ id, name }, round) {
  const outcome = choice("outcome", Object.entries(SCAN_OUTCOMES));
  const witness = el("input", { name: "witness", value: sessionStorage.getItem("witness") });
  const current = hall.players.get(id)?.board?.round ?? 1;
  const content = {
    title: `Scan: ${name}`,
    explanation: "A refusal or a found device is sent to the officer at once.",
    verb: "Record the scan",
    fields: [
      !round && field("Round", numberInput("round", { value: current, required: true })),
      field("Outcome", outcome),
      field("Witness", witness),
      whenField(),
      field("Remark", el("input", { name: "remark" })),
    ],
  };
  const request_id = newRequestId();
  ask(content, (answers) => {
    sessionStorage.setItem("witness", answers.witness);
    const action = {
      kind: "scan",
      player_id: id,
      round: round ?? Number(answers.round),
      outcome: answers.outcome,
      witness: answers.witness || null,
      at: timeOrNull(answers.at),
    };
    const reason = answers.remark || SCAN_OUTCOMES[/** @type {ScanOutcome} */ (answers.outcome)];
    return post(isSteward() ? "scans/done" : "actions", { action, reason, request_id });
  });
}

/** @param {string} [playerId] */
export function complain(playerId = "") {
  const player = playerChoice("player", hall.players.values());
  player.value = playerId;
  const games = el("div", "stack");

  function addGame() {
    const place = games.childElementCount;
    const game = choice(`game${place}`, [["", "No game in particular"]]);
    if (player.value) offerGames(game, player.value);
    const moves = [
      field("From move", numberInput(`from${place}`)),
      field("To move", numberInput(`to${place}`)),
    ];
    games.append(el("div", "stack", field("Game", game), el("div", "pair", ...moves)));
  }

  player.addEventListener("change", () => {
    games.replaceChildren();
    addGame();
  });
  addGame();
  const content = {
    title: "Complaint",
    explanation:
      "Only arbiters see the register. The complainant’s name goes into no report or case file.",
    verb: "Enter the complaint",
    fields: [
      field("About", player),
      field("Complainant", el("input", { name: "complainant", required: true })),
      field("How to reach them", el("input", { name: "contact" })),
      checkboxes("Grounds", GROUNDS),
      games,
      el("div", "row", button("Another game", addGame)),
      field(
        "In the complainant’s words",
        el("textarea", { name: "text", required: true, class: "prose" }),
      ),
    ],
  };
  const request_id = newRequestId();
  ask(content, (answers) => {
    const named = [...games.children].map((_, place) => ({
      game_id: answers[`game${place}`],
      from_move: numberOrNull(answers[`from${place}`]),
      to_move: numberOrNull(answers[`to${place}`]),
    }));
    const action = {
      kind: "complain",
      player_id: answers.player,
      complainant: answers.complainant,
      contact: answers.contact || null,
      grounds: Object.keys(GROUNDS).filter((ground) => answers[ground]),
      games: named.filter((game) => game.game_id),
    };
    return post("actions", { action, reason: answers.text, request_id });
  });
}

/** @param {string} [playerId] */
export function makeCase(playerId = "") {
  const player = playerChoice(
    "player",
    [...hall.players.values()].filter((row) => row.games > 0),
  );
  player.value = playerId;
  const prose = (/** @type {string} */ name) => el("textarea", { name, class: "prose" });
  const content = {
    title: "Case file",
    explanation:
      "It is numbered and sealed, and may go to the player’s side. What you leave empty has room to write by hand.",
    verb: "Make the case file",
    fields: [
      field("Player", player),
      field("The allegation", prose("allegation")),
      el(
        "div",
        "pair",
        field("Disputed from round", numberInput("from")),
        field("Up to round", numberInput("through")),
      ),
      field("Exhibits", prose("exhibits"), "One on each line."),
      field("The player’s statement", prose("statement")),
    ],
  };
  ask(content, async ({ player, allegation, exhibits, statement, from, through }) => {
    await post("cases", {
      player_id: player,
      disputed_from_round: numberOrNull(from),
      through_round: numberOrNull(through),
      papers: { allegation, exhibits, statement },
    });
    if (location.pathname === "/reports") return;
    history.pushState(null, "", "/reports");
    dispatchEvent(new PopStateEvent("popstate"));
  });
}
