// One person's events side by side, and what an officer can do about their data.

/** @import { Page, SeasonPerson, SeasonStanding } from "../types.js" */
import { button, card, el, figures, list, pageHeading, paper, svg, table } from "../lib/dom.js";
import { day, fixed, ratio } from "../lib/format.js";
import { mayAct } from "../lib/live.js";
import { checkbox, choice, field } from "../parts/form.js";
import { statusBadge } from "../parts/levels.js";
import { decide, FIGURES, particulars, REASONS, seasonLink, show } from "../parts/season.js";

/**
 * @typedef {object} Document
 * @property {SeasonPerson} person
 * @property {SeasonStanding[]} events
 * @property {boolean} held
 * @property {{ number: number, seal: string }[]} case_files
 */

const FEWEST_MOVES = 100;
const [WIDTH, HEIGHT, LEFT] = [340, 130, 34];

/** @param {Page} page */
export function seasonPersonPage(page) {
  show(page, `season/people/${page.id}`, (/** @type {Document} */ document, again) => {
    const { person, events } = document;
    const basis = person.rated_moves >= FEWEST_MOVES ? "enough" : "few_moves";
    const named = (/** @type {SeasonStanding} */ it) =>
      el("div", {}, seasonLink(it.event_id, it.event), el("p", "small", day(it.last_day)));
    return [
      pageHeading(person.name, particulars(person)),
      el(
        "section",
        "card",
        el(
          "p",
          "row",
          statusBadge({ level: person.level, basis }),
          document.held && el("span", "badge watched", "Under a hold"),
        ),
        ...person.reasons.map((reason) => el("p", {}, REASONS[reason])),
        el("p", "soft", ownPast(person)),
      ),
      figures([
        ["Evidence", ratio(person.evidence_log10), "listed from 1K : 1"],
        ["ROI", fixed(person.roi, 1), "40 to 60 is ordinary"],
        ["z", fixed(person.z, 1), "−2 to 2 is ordinary"],
        ["Time-adjusted IPR", fixed(person.ipr_time_adjusted?.value), `over ${person.moves} moves`],
      ]),
      el(
        "div",
        "columns pairs",
        card(
          "Rating and IPR",
          "The line is the rating. Each dot is an event’s IPR, with its likely range.",
          course(events),
        ),
        mayAct() && officeCard(document, again),
      ),
      card("Event by event", null, table([{ title: "Event", cell: named }, ...FIGURES], events)),
    ];
  });
}

/** @param {SeasonPerson} person */
function ownPast({ change }) {
  if (!change) return "There is too little play to compare the latest event with earlier ones.";
  const growth = change.growth > 0 ? ` Ordinary growth would explain up to ${change.growth}.` : "";
  return `The latest event’s IPR is ${Math.abs(change.ipr)} ± ${change.margin} ${change.ipr < 0 ? "below" : "above"} that of the earlier ones.${growth}`;
}

/** @param {SeasonStanding[]} events */
function course(events) {
  const values = events.flatMap(({ rating_used: rating, ipr_time_adjusted: ipr }) =>
    [rating ?? [], ipr?.low ?? [], ipr?.high ?? []].flat(),
  );
  if (values.length === 0) return el("p", "nothing", "No event has figures.");
  const [low, high] = [
    Math.floor(Math.min(...values) / 400) * 400,
    Math.floor(Math.max(...values) / 400 + 1) * 400,
  ];
  const x = (/** @type {number} */ place) =>
    LEFT + ((place + 0.5) / events.length) * (WIDTH - LEFT);
  const y = (/** @type {number} */ value) => 5 + ((high - value) / (high - low)) * HEIGHT;
  const ticks = Array.from({ length: (high - low) / 400 + 1 }, (_, step) => low + 400 * step);
  const ratings = events.flatMap(({ rating_used: rating }, place) =>
    rating ? [`${x(place - 0.3)},${y(rating)} ${x(place + 0.3)},${y(rating)}`] : [],
  );
  return svg(
    "svg",
    {
      class: "field course",
      viewBox: `0 0 ${WIDTH} ${HEIGHT + 26}`,
      role: "img",
      "aria-label": "Rating and IPR by event",
    },
    ...ticks.flatMap((tick) => [
      svg("text", { x: LEFT / 2 - 2, y: y(tick) + 3 }, String(tick)),
      svg("line", { class: "grid", x1: LEFT, x2: WIDTH, y1: y(tick), y2: y(tick) }),
    ]),
    svg("polyline", { class: "curve", points: ratings.join(" ") }),
    ...events.flatMap(({ ipr_time_adjusted: ipr }, place) =>
      ipr
        ? [
            svg("line", { x1: x(place), x2: x(place), y1: y(ipr.low), y2: y(ipr.high) }),
            svg("circle", { cx: x(place), cy: y(ipr.value), r: 3.5 }),
          ]
        : [],
    ),
    ...[...new Set([0, events.length - 1])].map((place) =>
      svg(
        "text",
        { x: Math.min(x(place), WIDTH - 30), y: HEIGHT + 22 },
        day(events[place].last_day),
      ),
    ),
  );
}

/**
 * @param {Document} document
 * @param {() => void} again
 */
function officeCard({ person: { id, name }, events, held, case_files }, again) {
  const toSeason = () => {
    history.replaceState(null, "", "/season");
    dispatchEvent(new PopStateEvent("popstate"));
  };
  const makeCase = () => {
    const fields = [
      field("The allegation", el("textarea", { name: "allegation", class: "prose" })),
    ];
    const content = {
      title: `Case file: ${name}`,
      explanation: "It covers all of their events, and is numbered and sealed.",
      verb: "Make the case file",
      fields,
    };
    decide(content, ({ allegation }) => ({ kind: "make_case", id, papers: { allegation } }), again);
  };
  const hold = () => {
    const verb = held ? "End the hold" : "Hold";
    decide(
      {
        title: name,
        explanation: "Under a hold, none of their events is erased or expires.",
        verb,
      },
      () => ({ kind: "hold", id, on: !held }),
      again,
    );
  };
  const split = () => {
    const fields = [
      field(
        "Somebody else played in",
        choice(
          "event",
          events.map((it, place) => [String(place), it.event]),
        ),
      ),
    ];
    const ruling = (/** @type {SeasonStanding} */ it) => ({
      kind: "apart",
      event_id: it.event_id,
      player_id: it.id,
    });
    decide(
      {
        title: `Split: ${name}`,
        explanation: "For two people who were taken for one.",
        verb: "Split",
        fields,
      },
      ({ event }) => ({ kind: "settle", ruling: ruling(events[Number(event)]) }),
      toSeason,
    );
  };
  const remove = () => {
    const how = choice("kind", [
      ["erase", "Erase them"],
      ["pseudonymise", "Keep the figures, under a pseudonym"],
    ]);
    const fields = [
      field("What to do", how),
      checkbox("sealed", "Delete case files that name them, too"),
    ];
    const content = {
      title: `Take the name out: ${name}`,
      explanation: "This cannot be undone. Their opponents’ figures stay as they are.",
      verb: "Take the name out",
      fields,
    };
    decide(
      content,
      ({ kind, sealed }) => ({ kind, id, with_sealed_files: Boolean(sealed) }),
      toSeason,
    );
  };
  const cases = case_files.map(({ number, seal }) => [
    el(
      "div",
      "row apart",
      el("h3", {}, `Case file ${number}`),
      el(
        "div",
        "row",
        paper(`/papers/season/cases/${number}/case.html`, "Open"),
        paper(`/papers/season/cases/${number}/case.zip`, "ZIP"),
      ),
    ),
    el("p", "small", `Seal ${seal}`),
  ]);
  return card(
    "Cases and personal data",
    null,
    list(cases, "No case file has been made."),
    el(
      "div",
      "row",
      button("Case file", makeCase),
      button(held ? "End the hold" : "Hold", hold),
      events.length > 1 && button("Split", split),
      button("Take the name out", remove),
      paper(`/papers/season/people/${id}/export.json`, "Export"),
    ),
  );
}
