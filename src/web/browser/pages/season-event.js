// One event of the archive, as it was judged alone.

/** @import { Page, SeasonEvent, SeasonStanding } from "../types.js" */
import { card, el, figures, pageHeading, table } from "../lib/dom.js";
import { count, day, dotted, fixed } from "../lib/format.js";
import { FIGURES, seasonLink, show } from "../parts/season.js";

/** @typedef {{ event: SeasonEvent, expires_on: string, players: SeasonStanding[] }} Document */

/** @param {Page} page */
export function seasonEventPage(page) {
  show(
    page,
    `season/events/${page.id}`,
    (/** @type {Document} */ { event, expires_on, players }) => [
      pageHeading(
        event.name,
        dotted(
          `${day(event.first_day)} to ${day(event.last_day)}`,
          `to be kept until ${day(expires_on)}`,
        ),
      ),
      figures([
        ["Games", fixed(event.games), count(event.players, "player")],
        [
          "Flagged",
          fixed(event.flagged),
          `${fixed(event.expected_honest_ambers, 2)} if all are honest`,
        ],
        ["Problems", fixed(event.problems), "repairs and skipped games"],
        ["Positions", fixed(event.pending_positions), "lack analysis"],
      ]),
      card(
        "Players",
        "By level, and then by ROI.",
        table(
          [{ title: "Player", cell: (it) => seasonLink(it.person_id, it.name) }, ...FIGURES],
          players,
        ),
      ),
      card("Files", null, ...event.files.map((file) => el("p", "small", file))),
    ],
  );
}
