// The register of complaints.

/** @import { Complaint, ComplaintState, Page } from "../types.js" */
import { button, el, fill, link, list, pageHeading, paper } from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import { capitalised, dotted, moment } from "../lib/format.js";
import { act } from "../parts/actions.js";
import { complain, GROUNDS, makeCase } from "../parts/registers.js";

/** @type {Record<ComplaintState, [next: ComplaintState, verb: string, question: string][]>} */
const NEXT_STEPS = {
  received: [["examined", "Examined", "What was looked at"]],
  examined: [
    ["unfounded", "Unfounded", "Why"],
    ["referred", "Referred", "To whom, and why"],
  ],
  unfounded: [["answered", "Answered", "How the answer was given"]],
  referred: [["answered", "Answered", "How the answer was given"]],
  answered: [],
};

/** @param {Page} page */
export function complaintsPage(page) {
  const top = el(
    "div",
    "row apart",
    pageHeading("Complaints", "Received, examined, unfounded or referred, and answered."),
    el(
      "div",
      "row",
      button("New complaint", () => complain(), "primary"),
      paper("/papers/complaint-form", "Blank form"),
    ),
  );
  follow(page, "complaints", (/** @type {{ complaints: Complaint[] }} */ { complaints }) => {
    const cards = complaints.map(complaintCard).reverse();
    fill(
      page.main,
      top,
      ...cards,
      cards.length === 0 && el("p", "nothing", "No complaint has been made."),
    );
  });
}

/** @param {Complaint} complaint */
function complaintCard(complaint) {
  const { number, player_id, player_name, complainant, contact, grounds, state, outcome } =
    complaint;
  const games = complaint.games.map(({ game_id, from_move: from, to_move: to }, place) => [
    el(
      "div",
      "row apart",
      el(
        "p",
        "entry",
        link("games", game_id, complaint.game_names[place]),
        from || to ? `, moves ${from ?? 1} to ${to ?? "the end"}` : null,
      ),
      paper(`/papers/games/${encodeURIComponent(game_id)}`, "Game sheet"),
    ),
  ]);
  const steps = complaint.steps.map(({ state, at, by, reason }, place) =>
    el("p", "small", dotted(capitalised(state), moment(at), by, place > 0 && reason)),
  );
  const controls = NEXT_STEPS[state].map(([next, verb, reasonLabel]) => {
    const content = {
      title: `Complaint ${number}: ${next}`,
      explanation: "The complainant is not shown what you write here.",
      verb: `Mark as ${next}`,
      reasonLabel,
    };
    return button(
      verb,
      () => act(content, () => ({ kind: "advance_complaint", number, state: next })),
      "primary",
    );
  });
  return el(
    "section",
    "card",
    el(
      "div",
      "row apart",
      el("h2", {}, `Complaint ${number}: `, link("players", player_id, player_name)),
      el(
        "span",
        state === "answered" ? "badge" : "badge watched",
        dotted(capitalised(state), state === "answered" && outcome),
      ),
    ),
    el(
      "p",
      "small",
      dotted(`From ${complainant}`, contact, ...grounds.map((ground) => GROUNDS[ground])),
    ),
    el("p", "prose", complaint.text),
    complaint.rests_on_rating_alone &&
      el(
        "p",
        "caution",
        "This rests only on play above the rating. FIDE’s rules call such a complaint manifestly unfounded.",
      ),
    games.length > 0 && list(games, ""),
    el("div", {}, ...steps),
    el(
      "div",
      "row",
      ...controls,
      outcome === "referred" && button("Case file", () => makeCase(player_id)),
      paper(`/papers/complaints/${number}/form`, "Form"),
      outcome && paper(`/papers/complaints/${number}/answer`, "Answer to the complainant"),
    ),
  );
}
