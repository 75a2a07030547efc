// The hall: whom to watch now, then everyone.

/** @import { Alert, Page, Row, Summary } from "../types.js" */
import { button, card, el, fill, link, list, onChange, pageHeading } from "../lib/dom.js";
import { count, dotted, moment, roughly, SCAN_OUTCOMES } from "../lib/format.js";
import { hall, mayAct, openAlerts, subscribe } from "../lib/live.js";
import { observe } from "../parts/actions.js";
import { alertCard } from "../parts/alert.js";
import { fieldPlot, histogram } from "../parts/field.js";
import { isImpaired, isSeasonAlone } from "../parts/frame.js";
import { ALERT_LEVELS, howOften, LEVELS, levelBadge, RANK, statusBadge } from "../parts/levels.js";
import { matchesCard } from "../parts/matches.js";
import { ranking } from "../parts/ranking.js";

const EARLIER_ALERTS_SHOWN = 20;

/** @param {Page} page */
export function hallPage(page) {
  const alerts = el("div", "stack");
  const top = el("div", "hall-top");
  const drawHeading = onChange(pageHeading);
  const drawField = onChange(fieldCard);
  const drawKey = onChange(key);
  const drawEarlier = onChange(earlierAlerts);
  const drawRanking = ranking();
  const drawMatches = matchesCard();
  const drawIncidents = onChange(incidentsCard);
  let isDrawn = false;
  const rememberPlace = () => isDrawn && sessionStorage.setItem("place", String(scrollY));
  addEventListener("scroll", rememberPlace, { signal: page.signal });
  /** @type {Map<string, ReturnType<typeof alertCard>>} */
  const cards = new Map();

  subscribe(() => {
    const { summary } = hall;
    if (!summary) return;
    if (
      hall.players.size === 0 &&
      summary.warnings.some((warning) => warning.kind === "no_source")
    ) {
      history.replaceState(null, "", isSeasonAlone() ? "/season" : "/setup");
      return dispatchEvent(new PopStateEvent("popstate"));
    }
    const players = [...hall.players.values()];
    const judged = players.filter((row) => row.basis === "enough");
    const open = openAlerts().sort(byUrgency);
    const drawnCards = open.map((alert) => {
      const row = hall.players.get(alert.player_id);
      const draw = cards.get(alert.id) ?? alertCard();
      cards.set(alert.id, draw);
      return row && draw(alert, row, summary.honest_rates);
    });
    const bars = histogram(judged);
    fill(alerts, ...drawnCards);
    fill(
      top,
      open.length > 0 ? alerts : drawKey(summary.thresholds, summary.honest_rates),
      drawField(bars, summary.thresholds, summary.expected_ambers),
    );
    const heading = drawHeading(...headline(summary, open.length, judged.length, players));
    const closed = hall.alerts.filter((alert) => alert.level === "none");
    fill(
      page.main,
      heading,
      drawIncidents(summary.incidents),
      top,
      drawMatches(players),
      drawRanking(players),
      drawEarlier(closed),
    );
    if (!isDrawn) scrollTo(0, Number(sessionStorage.getItem("place")));
    isDrawn = true;
  }, page.signal);
}

/**
 * "No alerts" is said only when the monitor sees play and has judged somebody.
 * @param {Summary} summary
 * @param {number} alerts
 * @param {number} judged
 * @param {Row[]} players
 * @returns {[title: string, detail: string]}
 */
function headline(summary, alerts, judged, players) {
  const basis = `${judged} of ${count(players.length, "player")} can be judged so far.`;
  if (hall.connection === "lost") return ["Not watching", "This page has lost the monitor."];
  if (alerts > 0) return [`${count(alerts, "player")} to watch`, basis];
  if (isImpaired(summary))
    return ["Cannot say", "The monitor is not following all of the play. See Health."];
  if (players.every((row) => row.games === 0))
    return ["Waiting for games", "No move has arrived yet."];
  if (judged === 0) {
    return [
      "Too early to say",
      `No rated player has the ${summary.thresholds.min_moves} scored moves that it takes.`,
    ];
  }
  return ["No alerts", basis];
}

/** @param {Summary["incidents"]} incidents */
function incidentsCard(incidents) {
  const items = incidents.map(({ player_id: id, outcome, at, by }) => {
    const name = hall.players.get(id)?.name ?? "A player";
    const words = el(
      "div",
      "entry",
      el("h3", {}, link("players", id, name)),
      el("p", "small", dotted(SCAN_OUTCOMES[outcome], moment(at), by)),
    );
    return [
      el(
        "div",
        "row apart",
        words,
        mayAct() && button("Note what was done", () => observe({ id, name }), "primary"),
      ),
    ];
  });
  return items.length > 0 && card("Scans that need the officer", null, list(items, ""));
}

/**
 * @param {Alert} a
 * @param {Alert} b
 */
function byUrgency(a, b) {
  const seen = (/** @type {Alert} */ alert) => Number(Boolean(alert.acknowledged));
  return RANK[b.level] - RANK[a.level] || seen(a) - seen(b);
}

/**
 * @param {import("../parts/field.js").Bar[]} bars
 * @param {Summary["thresholds"]} thresholds
 * @param {number | null} expectedAmbers
 */
function fieldCard(bars, thresholds, expectedAmbers) {
  const explanation =
    "ROI compares play with rating: 50 is typical. Honest players follow the curve.";
  const plot = fieldPlot(bars, thresholds);
  if (!plot) return card("The field", explanation, el("p", "nothing", "Nobody can be judged yet."));
  return card(
    "The field",
    explanation,
    plot,
    el(
      "p",
      "small",
      "The lines are for ROI alone. Other tests can raise a level too, so a coloured bar may stand left of its line.",
    ),
    expectedAmbers ? el("p", "small", byChance(expectedAmbers)) : null,
  );
}

/** @param {number} ambers */
function byChance(ambers) {
  if (ambers >= 0.8)
    return `A wholly honest field like this would have had about ${count(Math.round(ambers), "amber")} by now.`;
  const fields = 1 / -Math.expm1(-ambers);
  return `About 1 in ${roughly(Math.round(fields))} wholly honest fields like this would have had an amber by now.`;
}

/**
 * @param {Summary["thresholds"]} thresholds
 * @param {Summary["honest_rates"]} rates
 */
function key(thresholds, rates) {
  /** @type {[HTMLElement, string][]} */
  const entries = [
    [
      statusBadge({ level: "none", basis: "few_moves" }),
      `Under ${thresholds.min_moves} scored moves: nothing is known either way.`,
    ],
    [
      statusBadge({ level: "none", basis: "enough" }),
      "Within what honest players of this rating do.",
    ],
  ];
  for (const level of ALERT_LEVELS) {
    entries.push([levelBadge(level), `${LEVELS[level].advice}. ${howOften(level, rates)}`]);
  }
  const terms = entries.flatMap(([badge, text]) => [el("dt", {}, badge), el("dd", {}, text)]);
  return card("What the levels mean", null, el("dl", "key", ...terms));
}

/** @param {Alert[]} closed */
function earlierAlerts(closed) {
  if (closed.length === 0) return null;
  const latest = [...closed].sort((a, b) => b.updated_at.localeCompare(a.updated_at));
  const items = latest.slice(0, EARLIER_ALERTS_SHOWN).map((alert) => {
    const name = hall.players.get(alert.player_id)?.name ?? "A player";
    const how =
      alert.state === "retracted" ? "withdrawn after a correction" : "cleared by later play";
    return [
      link("players", alert.player_id, name),
      el("span", "soft", `: ${how}, ${moment(alert.updated_at)}`),
    ];
  });
  return card("Earlier alerts", null, list(items, ""));
}
