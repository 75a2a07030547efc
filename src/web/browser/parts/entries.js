// Entries of the log: who did what, when and why.

/** @import { Entry } from "../types.js" */
import { button, el, link, list } from "../lib/dom.js";
import { capitalised, dotted, moment } from "../lib/format.js";
import { mayAct } from "../lib/live.js";
import { undo } from "./actions.js";

/** Actions that can be taken back. */
const REVERSIBLE = new Set([
  "observe",
  "set_rating",
  "merge",
  "split",
  "match_entry",
  "exclude",
  "scoresheet",
  "add_source",
  "add_players",
  "scan",
  "complain",
  "advance_complaint",
  "name_event",
  "set_rounds",
  "close",
  "hand_over",
]);

/**
 * @param {Entry[]} entries
 * @param {string} whenEmpty
 */
export function entryList(entries, whenEmpty) {
  return list(entries.map(describe), whenEmpty);
}

/** @param {Entry} entry */
function describe(entry) {
  const { id, restricted, summary, reason, who, at, undone, action, player_ids } = entry;
  const text = capitalised(summary);
  const title = player_ids.length === 1 ? link("players", player_ids[0], text) : text;
  const words = el(
    "div",
    "entry",
    el("h3", {}, title),
    reason && el("p", {}, reason),
    el(
      "p",
      "small",
      dotted(
        `Entry ${id}`,
        who,
        moment(at),
        action.move ? `at move ${action.move}` : null,
        action.at && `seen at ${moment(action.at)}`,
        restricted && "kept out of reports",
      ),
    ),
  );
  const reversible = mayAct() && REVERSIBLE.has(action.kind);
  const control = undone
    ? el("span", "badge", "Undone")
    : reversible && button("Undo", () => undo(entry));
  return [el("div", "row apart", words, control)];
}
