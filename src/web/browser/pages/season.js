// The season: whom to look at across events, what is new, and what is to be settled.

/** @import { EntrantAdvice, Page, Season, SeasonEvent, SeasonPerson } from "../types.js" */
import { post, request } from "../lib/api.js";
import { button, card, el, figures, fill, link, list, pageHeading, table } from "../lib/dom.js";
import { count, day, dotted, fixed, moment, ratio, roughly } from "../lib/format.js";
import { hall, mayAct } from "../lib/live.js";
import { ask } from "../parts/form.js";
import { levelBadge } from "../parts/levels.js";
import { decide, particulars, REASONS, seasonLink, show } from "../parts/season.js";
import { seasonEventPage } from "./season-event.js";
import { seasonPersonPage } from "./season-person.js";

const DECISIONS = {
  settle: "Settled who is who",
  hold: "Set or ended a hold",
  erased: "Erased a person",
  pseudonymised: "Gave a person a pseudonym",
  expired: "Deleted expired events",
};

/** @param {Page} page */
export function seasonPage(page) {
  if (page.id) return (page.id.startsWith("e") ? seasonEventPage : seasonPersonPage)(page);
  show(page, "season", (/** @type {Season} */ season, again) => {
    const { totals, people } = season;
    const concerning = people.filter((person) => person.reasons.length > 0);
    const listed = people.filter((person) => person.level !== "none").length;
    const pending =
      totals.pending_positions > 0 &&
      `${count(totals.pending_positions, "position")} lack analysis.`;
    return [
      pageHeading(
        "The season",
        dotted(
          "Every event is judged alone, and then each player across events.",
          pending,
          totals.model?.notice,
        ),
      ),
      figures([
        [
          "Listed",
          fixed(listed),
          `up to ${roughly(totals.expected_honest_listed)} if all are honest`,
        ],
        ["Judged", fixed(totals.judged), `of ${count(totals.player_count, "player")}`],
        ["Events", fixed(totals.event_count), count(totals.games, "game")],
        ["Names to settle", fixed(season.doubt_count), "may be one person"],
      ]),
      entrantsCard(),
      card(
        "Whom to look at",
        "A reason to watch, and never a finding.",
        list(concerning.map(describe), "Nobody stands out."),
      ),
      el("div", "columns pairs", searchCard(), weekCard(season)),
      season.doubts.length > 0 && doubtsCard(season, again),
      card("Events", "The latest first.", eventTable(season.events)),
      el("div", "columns pairs", retentionCard(season, again), logCard(season)),
    ];
  });
}

/** @param {SeasonPerson} person */
function describe(person) {
  const { id, name, level, reasons, roi, evidence_log10 } = person;
  return [
    el(
      "div",
      "row apart",
      el("h3", {}, seasonLink(id, name)),
      level !== "none" && levelBadge(level),
    ),
    reasons.length > 0 && el("p", {}, reasons.map((reason) => REASONS[reason]).join(" ")),
    el(
      "p",
      "small",
      dotted(particulars(person), `ROI ${fixed(roi, 1)}`, `evidence ${ratio(evidence_log10)}`),
    ),
  ];
}

function searchCard() {
  const found = el("div");
  const input = el("input", {
    type: "search",
    placeholder: "Name or FIDE id",
    "aria-label": "Search the season",
  });
  input.addEventListener("input", async () => {
    const name = input.value;
    const { people } = name.trim()
      ? await request(`season/people?${new URLSearchParams({ name })}`)
      : { people: null };
    if (name === input.value) fill(found, people && list(people.map(describe), "Nobody."));
  });
  return card("Find a player", null, input, found);
}

/** @param {Season} season */
function weekCard({ week }) {
  const changes = week.people.map(({ id, name, level, level_change }) => [
    seasonLink(id, name),
    `: from ${level_change?.[0]} to ${level}`,
  ]);
  return card(
    "This week",
    `${count(week.event_count, "event")} added or corrected.`,
    list(changes, "Nobody’s level has changed."),
  );
}

/** @param {SeasonEvent[]} events */
function eventTable(events) {
  return table(
    [
      { title: "Event", cell: (event) => seasonLink(event.id, event.name) },
      { title: "Ended", kind: "unbroken", cell: (event) => day(event.last_day) },
      { title: "Games", kind: "number wide-only", cell: (event) => fixed(event.games) },
      { title: "Players", kind: "number wide-only", cell: (event) => fixed(event.players) },
      { title: "Flagged", kind: "number", cell: (event) => fixed(event.flagged) },
    ],
    events,
  );
}

/**
 * @param {Season} season
 * @param {() => void} again
 */
function doubtsCard({ doubts }, again) {
  const items = doubts.map((pair) => {
    /** @type {(kind: string, verb: string) => HTMLElement} */
    const answer = (kind, verb) => {
      const content = {
        title: pair.map((it) => it.name).join(" and "),
        explanation: "One person’s events are judged together.",
        verb,
      };
      return button(verb, () =>
        decide(
          content,
          () => ({ kind: "settle", ruling: { kind, ids: pair.map((it) => it.id) } }),
          again,
        ),
      );
    };
    return [
      ...pair.map((it) =>
        el("p", {}, seasonLink(it.id, it.name), " ", el("span", "small", particulars(it))),
      ),
      mayAct() && el("div", "row", answer("same", "One person"), answer("different", "Two people")),
    ];
  });
  return card(
    "Names to settle",
    "Until you say so, each of these counts as two people.",
    list(items, ""),
  );
}

/**
 * @param {Season} season
 * @param {() => void} again
 */
function retentionCard({ retention_months: months, next_expiry, expired }, again) {
  const content = {
    title: `Delete ${count(expired, "event")}`,
    explanation:
      "Their games and figures are deleted for good. An event with somebody under a hold stays.",
    verb: "Delete",
  };
  return card(
    "Retention",
    `An event is to be kept for ${count(months, "month")}.`,
    el(
      "p",
      {},
      expired > 0
        ? `Past that time: ${count(expired, "event")}.`
        : next_expiry && `The oldest expires on ${day(next_expiry)}.`,
    ),
    expired > 0 &&
      mayAct() &&
      el(
        "div",
        "row",
        button("Delete them", () => decide(content, () => ({ kind: "expire" }), again)),
      ),
  );
}

/** @param {Season} season */
function logCard({ log }) {
  const items = log.map(({ at, who, reason, decision }) => [
    el("h3", {}, DECISIONS[decision.kind]),
    el("p", "small", dotted(reason, who, moment(at))),
  ]);
  return card("Decisions", null, list(items, "None has been made."));
}

/** It fills in once the running event's players have been looked up, and only if there are any. */
function entrantsCard() {
  const place = el("div", "stack");
  async function load() {
    /** @type {{ entrants: Record<string, EntrantAdvice> }} */
    const { entrants } = await request("season/entrants");
    const items = Object.entries(entrants).map(([id, advice]) => entrant(id, advice, load));
    const explanation = "The past changes no figure of this event, unless you accept a rating.";
    fill(
      place,
      card(
        `For ${hall.summary?.event}`,
        explanation,
        list(items, "The archive has nothing to say of its players."),
      ),
    );
  }
  if (hall.players.size === 0) return null;
  load();
  return place;
}

/**
 * @param {string} player_id
 * @param {EntrantAdvice} advice
 * @param {() => void} again
 */
function entrant(
  player_id,
  { name, person_id, watch, reasons, rating, suggested_rating: suggested },
  again,
) {
  /** @type {(verb: string, explanation: string, action: object) => HTMLElement} */
  const offer = (verb, explanation, action) =>
    button(verb, () =>
      ask({ title: name, explanation, verb, fields: [] }, () =>
        post("actions", { action, reason: "On the officer’s advice" }).then(again),
      ),
    );
  const isWatched = hall.players.get(player_id)?.watched;
  return [
    el(
      "div",
      "row apart",
      el("h3", {}, link("players", player_id, name)),
      seasonLink(person_id, "Their season"),
    ),
    el(
      "p",
      {},
      ...reasons.map((reason) => `${REASONS[reason]} `),
      suggested !== null && `A junior rated ${rating}, who has played at ${suggested} or more.`,
    ),
    mayAct() &&
      el(
        "div",
        "row",
        watch &&
          !isWatched &&
          offer("Watch", "They will be on every scan list.", {
            kind: "watch",
            player_id,
            on: true,
          }),
        suggested !== null &&
          offer(
            `Judge at ${suggested}`,
            "All of their games in this event are judged at that rating.",
            { kind: "set_rating", player_id, rating: suggested },
          ),
      ),
  ];
}
