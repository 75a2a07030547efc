// Entries of the log: who did what, when and why.

/** @import { Entry, LogEntry } from "../types.js" */
import { apart, button, el, item, link, list, small } from "../lib/dom.js";
import { capitalised, dotted, moment } from "../lib/format.js";
import { mayAct } from "../lib/live.js";
import { say } from "../lib/words.js";
import { undo } from "./actions.js";

/** The reason that is stored for a change under Set-up, in every language and by the monitor too. */
export const SET_UP = "set-up";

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
  "set_time_zone",
  "set_language",
  "set_rounds",
  "tick_off",
  "limit_draws",
  "close",
  "hand_over",
]);

/**
 * @param {(LogEntry & Partial<Entry>)[]} entries
 * @param {import("../lib/words.js").Label} [whenEmpty]
 */
export function entryList(entries, whenEmpty) {
  return list(entries.map(describe), whenEmpty);
}

/** @param {LogEntry & Partial<Entry>} entry */
function describe(entry) {
  const { id, restricted, summary, reason, who, at, undone, action, player_ids } = entry;
  const text = capitalised(summary ?? "");
  const title = player_ids.length === 1 ? link("players", player_ids[0], text) : text;
  const facts = dotted(
    say("ui-entry-numbered", { id }),
    who,
    moment(at),
    "move" in action && action.move ? say("ui-entry-move", { move: action.move }) : null,
    "at" in action && action.at && say("ui-entry-seen", { at: moment(action.at) }),
    restricted && say("ui-entry-restricted"),
  );
  const control = undone
    ? el("span", "badge", say("ui-undone"))
    : mayAct() && REVERSIBLE.has(action.kind) && button("ui-undo", () => undo(entry));
  return item(
    id,
    apart(
      el(
        "div",
        "entry",
        el("h3", {}, title),
        reason && el("p", {}, reason === SET_UP ? say("ui-entry-set-up") : reason),
        small(facts),
      ),
      control,
    ),
  );
}
