// The season: whom to look at across events, what is new, and what is to be settled.

/** @import { Found, PersonWithEvents, Season, SeasonEvent, SeasonPerson, SeasonState, WordedDoubt } from "../types.js" */
/** @import { Column } from "../lib/dom.js" */
/** @import { Read } from "../parts/season.js" */
import { post } from "../lib/api.js";
import {
  apart,
  button,
  card,
  el,
  figures,
  heading,
  item,
  link,
  list,
  row,
  small,
  table,
  withState,
} from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import { capitalised, day, dotted, fixed, ratio, roughly } from "../lib/format.js";
import { hall, isOfficer } from "../lib/live.js";
import { say, sayWith, words } from "../lib/words.js";
import { tell, withValue } from "../parts/form.js";
import { levelBadge } from "../parts/levels.js";
import { aboutEvent, decide, decisions, inWords, particulars, search } from "../parts/season.js";
import { withAdding } from "./season-adding.js";
import { entrantsCard } from "./season-entrants.js";
import { seasonEvent } from "./season-event.js";
import { seasonPerson } from "./season-person.js";

/** @type {Column<SeasonEvent>[]} */
const EVENT_COLUMNS = [
  ["ui-event", "", (event) => link("season", event.id, event.name)],
  ["ui-ended", "unbroken", (event) => day(event.last_day)],
  ["ui-games", "number wide-only", (event) => fixed(event.games)],
  ["ui-event-players", "number wide-only", (event) => fixed(event.players)],
  ["ui-flagged", "number", (event) => fixed(event.flagged)],
];

/** @param {string} id */
export default function seasonPage(id) {
  if (!hall.session) return null;
  if (!isOfficer()) return [heading("ui-season-for-arbiter"), entrantsCard()];
  return follow("season/state", (/** @type {SeasonState} */ state) => {
    /** @type {Read} */
    const read = (path, draw) => follow(path, draw, { isOnce: true, revision: state.revision });
    if (id.startsWith("e")) return seasonEvent(id, read);
    if (id) return read(`season/people/${id}`, seasonPerson);
    return read("season", (/** @type {Season} */ season) => overview(season, state));
  });
}

/**
 * @param {Season} season
 * @param {SeasonState} state
 */
function overview(season, state) {
  const { totals, people, doubts, event_doubts } = season;
  const concerning = people.filter((person) => person.reasons.length > 0).map(describe);
  const listed = people.filter((person) => person.level !== "none").length;
  const { text, note } = words("ui-season");
  return withAdding((adding) => [
    heading({ text, note: dotted(note, totals.model?.notice) }),
    totals.pending_positions > 0 && pending(totals.pending_positions, state),
    figures(
      [
        words("ui-season-listed", {
          count: roughly(totals.expected_honest_listed),
          players: totals.judged_with_rates,
        }),
        fixed(listed),
      ],
      [words("ui-season-judged", { players: totals.player_count }), fixed(totals.judged)],
      [words("ui-season-events", { games: totals.games }), fixed(totals.event_count)],
      ["ui-season-doubt-count", fixed(season.doubt_count)],
    ),
    hall.players.size > 0 && entrantsCard(state.revision),
    card("ui-concerning", list(concerning, "ui-nobody-stands-out")),
    el("div", "columns pairs", searchCard(state), weekCard(season)),
    doubts.length > 0 && card("ui-season-doubts", list(doubts.map(doubt))),
    event_doubts.length > 0 && card("ui-event-doubts", list(event_doubts.map(eventDoubt))),
    card("ui-events", table(EVENT_COLUMNS, season.events)),
    el("div", "columns pairs", adding, retentionCard(season)),
    card("ui-decisions", decisions(season.log)),
  ]);
}

/**
 * @param {number} positions
 * @param {SeasonState} state
 */
function pending(positions, { is_analysing }) {
  const label = say("ui-analyse");
  const analyse = () => post("season/actions", { action: { kind: "analyse" }, reason: label });
  return row(
    el("p", {}, say("ui-season-pending", { positions })),
    is_analysing ? el("p", "soft", say("ui-analysing")) : button({ text: label }, analyse),
  );
}

/** @param {SeasonPerson} person */
function describe(person) {
  const { id, name, level, reasons, roi, evidence_log10, examined } = person;
  const signals = [
    `${say("signal", { name: "roi" })} ${fixed(roi, 1)}`,
    `${say("signal", { name: "evidence" })} ${ratio(evidence_log10)}`,
  ];
  const isSettled = examined && !examined.has_played_since;
  const badges = row(isSettled && el("span", "badge", say("ui-examined")), levelBadge(level));
  return item(
    id,
    apart(el("h3", {}, link("season", id, name)), badges),
    reasons.length > 0 && el("p", {}, inWords(person).join(" ")),
    small(dotted(particulars(person), ...signals)),
  );
}

/**
 * What was typed is kept with the page's place in the history, for the way back.
 * @param {SeasonState} state
 */
function searchCard({ revision }) {
  const labels = words("ui-season-search");
  const found = (/** @type {Found} */ { people, events }) => {
    const others = events.map((it) => item(it.id, link("season", it.id, aboutEvent(it))));
    return list([...people.map(describe), ...others], "ui-nothing-found");
  };
  return withState(String(history.state?.search ?? ""), (name, set) => {
    const onInput = withValue((search) => {
      history.replaceState({ ...history.state, search }, "");
      set(search);
    });
    const field = { type: "search", placeholder: labels.placeholder, "aria-label": labels.label };
    return card(
      labels,
      el("input", { ...field, value: name, onInput }),
      search(name, found, revision),
    );
  });
}

/** @param {Season} season */
function weekCard({ week }) {
  const changes = week.people.map(({ id, name, level, level_change }) => {
    const person = link("season", id, name);
    const levels = { before: say("level", { level: level_change?.[0] ?? "none" }), level };
    return item(
      id,
      ...sayWith(level_change ? "ui-level-change" : "ui-flagged-again", { person }, levels),
    );
  });
  const events = week.events.map((it) => item(it.id, link("season", it.id, aboutEvent(it))));
  return card(
    words("ui-week", { events: week.event_count }),
    list(changes, "ui-no-level-change"),
    list(events),
  );
}

/** @param {PersonWithEvents[]} pair */
function doubt(pair) {
  const ids = pair.map((it) => it.id);
  const answers = ["same", "different"].map((kind) => {
    const label = words("ui-ruling-form", { kind, one: pair[0].name, other: pair[1].name });
    return button({ text: label.verb }, () =>
      decide(label, [], () => ({ kind: "settle", ruling: { kind, ids } })),
    );
  });
  const people = pair.map((it) => [
    el("p", {}, link("season", it.id, it.name), " ", el("span", "small", particulars(it))),
    small(dotted(...it.event_names)),
  ]);
  return item(ids.join(), people, row(answers));
}

/** @param {WordedDoubt} doubt */
function eventDoubt({ kind, ids, events, message }) {
  const kinds = events.length > 1 ? ["join_events", "keep_events_apart"] : ["join_events"];
  const answers = kinds.map((kind) => {
    const label = words("ui-event-ruling-form", { kind });
    return button({ text: label.verb }, () => decide(label, [], () => ({ kind, ids })));
  });
  const links = events.map((it) => el("p", {}, link("season", it.id, aboutEvent(it))));
  return item(kind + ids, links, small(capitalised(message)), row(answers));
}

/** @param {Season} season */
function retentionCard({ retention_months: months, next_expiry: next, expired, to_delete }) {
  const doomed = [
    ...to_delete.events.map((it) => item(it.id, aboutEvent(it))),
    ...to_delete.case_files.map(({ number, name }) =>
      item(number, dotted(say("ui-case-numbered", { number }), name)),
    ),
  ];
  const expire = () =>
    decide(
      words("ui-expire-form", { expired }),
      [list(doomed)],
      () => ({ kind: "expire" }),
      (/** @type {{ remains: string[] }} */ { remains }) =>
        remains.length > 0 && tell("ui-events-kept", list(remains.map((it) => item(it, it)))),
    );
  const state =
    doomed.length > 0
      ? say("ui-expired", { expired })
      : next && say("ui-next-expiry", { day: day(next) });
  return card(
    words("ui-retention", { months }),
    el("p", {}, state),
    doomed.length > 0 && row(button("ui-expire", expire)),
  );
}
