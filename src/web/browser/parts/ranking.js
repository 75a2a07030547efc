// Every player, ranked and searchable. Only the rows in reach are drawn.

/** @import { Row } from "../types.js" */
import { button, el, fill, link, onChange, svg } from "../lib/dom.js";
import { byName, count, dotted, fixed, folded, sectionName } from "../lib/format.js";
import { awayButton } from "./actions.js";
import { coverage, playsLike, RANK, statusBadge } from "./levels.js";

const ROWS_AT_A_TIME = 50;
const COLUMNS = [
  ["Player", "who"],
  ["Status", "status"],
  ["ROI", "number"],
  ["Trend", "trend"],
  ["Rating", "number"],
  ["IPR", "number"],
  ["Time-adjusted IPR", "number"],
  ["Seen", "coverage"],
  ["Now", "place"],
];

/** Outlives the page and a reload, so that an arbiter who comes back finds their own section again. */
const filter = { text: "", section: "", team: "", show: "", order: "", rows: ROWS_AT_A_TIME };
Object.assign(filter, JSON.parse(sessionStorage.getItem("filter") ?? "{}"));

/** @type {Record<string, [label: string, compare: (a: Row, b: Row) => number]>} */
const ORDERS = {
  roi: ["By ROI", (a, b) => judgedRoi(b) - judgedRoi(a)],
  rating: ["By rating", (a, b) => (b.rating ?? 0) - (a.rating ?? 0)],
  name: ["By name", (a, b) => byName(a.name, b.name)],
  board: [
    "By board",
    (a, b) => Number(!liveBoard(a)) - Number(!liveBoard(b)) || byName(liveBoard(a), liveBoard(b)),
  ],
};

/** @type {Record<string, [label: string, test: (row: Row) => boolean]>} */
const SELECTIONS = {
  playing: ["Playing now", (row) => row.board?.live === true],
  watched: ["Watch list", (row) => row.watched],
  unrated: ["No rating", (row) => row.basis === "unrated"],
};

export function ranking() {
  /** @type {Row[]} */
  let players = [];
  /** @type {WeakMap<Row, HTMLElement>} */
  const drawn = new WeakMap();

  const title = el("h2");
  const search = el("input", {
    type: "search",
    placeholder: "Name, team or board",
    "aria-label": "Search players",
    value: filter.text,
    input: () => {
      filter.text = search.value;
      draw();
    },
  });
  const sections = onChange((/** @type {string[]} */ names) =>
    chooser("section", "All sections", names, draw),
  );
  const teams = onChange((/** @type {string[]} */ names) =>
    chooser("team", "All teams", names, draw),
  );
  const selection = chooser("show", "Everyone", Object.keys(SELECTIONS), draw);
  const order = chooser("order", "By concern", Object.keys(ORDERS), draw);
  const more = button("Show more", () => {
    filter.rows += 4 * ROWS_AT_A_TIME;
    draw();
  });
  const filters = el("div", "row filters");
  const body = el("tbody");
  const head = el(
    "tr",
    {},
    ...COLUMNS.map(([name, kind]) => el("th", { class: kind, scope: "col" }, name)),
  );
  const table = el("table", "ranking", el("thead", {}, head), body);
  const nobody = el("p", "soft", "No player to show.");
  const element = el("section", "card");

  function draw() {
    const known = { section: values(players, "section"), team: values(players, "team") };
    for (const key of /** @type {const} */ (["section", "team"])) {
      if (players.length > 0 && !known[key].includes(filter[key])) filter[key] = "";
    }
    sessionStorage.setItem("filter", JSON.stringify(filter));
    const chosen = ORDERS[filter.order]?.[1] ?? byConcern;
    const found = players.filter(matcher()).sort((a, b) => chosen(a, b) || byConcern(a, b));
    const of = found.length < players.length ? `${found.length} of ` : "";
    title.textContent = `${of}${count(players.length, "player")}`;
    fill(filters, title, search, sections(known.section), teams(known.team), selection, order);
    const rows = found.slice(0, filter.rows).map((row) => {
      if (!drawn.has(row)) drawn.set(row, tableRow(row));
      return drawn.get(row);
    });
    fill(body, ...rows);
    fill(element, filters, found.length > 0 ? table : nobody, found.length > filter.rows && more);
  }

  /** @param {Row[]} rows */
  return (rows) => {
    players = rows;
    draw();
    return element;
  };
}

/**
 * Players who cannot be judged come last, as a few lucky moves would otherwise top the list.
 * @param {Row} row
 */
function judgedRoi(row) {
  return (row.basis === "enough" && row.roi) || -1000;
}

/** @param {Row} row */
function liveBoard({ board }) {
  return (board?.live && board.board) || "";
}

/**
 * @param {Row} a
 * @param {Row} b
 */
function byConcern(a, b) {
  const byFigures = RANK[b.level] - RANK[a.level] || judgedRoi(b) - judgedRoi(a);
  return byFigures || b.moves - a.moves || byName(a.name, b.name);
}

/** @returns {(row: Row) => boolean} */
function matcher() {
  const text = folded(filter.text).replace(/(?:\bboard\s*|#)(?=\d)/g, "");
  const words = text.split(/[\s,]+/).filter(Boolean);
  const mentions = (/** @type {Row} */ row, /** @type {string} */ word) => {
    const about = folded(dotted(row.name, row.team));
    if (!/^\d/.test(word)) return about.includes(word);
    return liveBoard(row) === word || about.split(/[\s,]+/).includes(word);
  };
  return (row) =>
    (!filter.section || row.section === filter.section) &&
    (!filter.team || row.team === filter.team) &&
    (!filter.show || SELECTIONS[filter.show][1](row)) &&
    words.every((word) => mentions(row, word));
}

/**
 * @param {Row[]} players
 * @param {"section" | "team"} key
 */
function values(players, key) {
  return [...new Set(players.flatMap((row) => row[key] ?? []))].sort(byName);
}

/**
 * @param {"section" | "team" | "show" | "order"} key
 * @param {string} all
 * @param {string[]} choices
 * @param {() => void} changed
 */
function chooser(key, all, choices, changed) {
  if (choices.length < 2 && !filter[key]) return null;
  const labels = { show: SELECTIONS, order: ORDERS, section: null, team: null }[key];
  const options = choices.map((value) =>
    el("option", { value, selected: value === filter[key] }, labels?.[value][0] ?? value),
  );
  const select = el(
    "select",
    { "aria-label": key === "order" ? "Order" : `Filter: ${key}` },
    el("option", { value: "" }, all),
    ...options,
  );
  select.addEventListener("change", () => {
    filter[key] = select.value;
    changed();
  });
  return select;
}

/** @param {Row} row */
function tableRow(row) {
  const judged = row.basis === "enough";
  const shown = row.basis !== "few_moves" && row.games > 0;
  /** @type {(kind: string, label: string, value: string) => HTMLElement} */
  const figure = (kind, label, value) =>
    el("td", { class: `number ${kind}`, "data-label": label }, value);
  const { board } = row;
  return el(
    "tr",
    { "data-level": row.level !== "none" && row.level },
    el(
      "td",
      "who",
      link("players", row.id, row.name),
      " ",
      el("span", "small", dotted(row.title, row.team, sectionName(row.section))),
      row.watched && " ",
      row.watched && el("span", "badge watched", "Watch list"),
    ),
    el("td", "status", statusBadge(row)),
    figure("roi", "ROI", fixed(judged ? row.roi : null, 1)),
    el("td", "trend", judged && sparkline(row.trend)),
    figure("rating", "Rating", row.is_at_floor ? `${row.rating} (floor)` : fixed(row.rating)),
    figure("ipr", "IPR", fixed(shown ? row.ipr : null)),
    figure("adjusted", "adj.", fixed(shown ? row.ipr_time_adjusted : null)),
    el("td", "coverage", playsLike(row) || coverage(row)),
    el(
      "td",
      "place",
      board?.live && link("games", board.game_id, board.board ? `Board ${board.board}` : "Playing"),
      board?.live && awayButton(row),
    ),
  );
}

/**
 * ROI over the event, on one scale for everyone; the faint line is 50.
 * @param {number[]} trend
 */
function sparkline(trend) {
  if (trend.length < 2) return null;
  const y = (/** @type {number} */ roi) => 24 - ((Math.max(35, Math.min(80, roi)) - 35) / 45) * 24;
  const points = trend.map((roi, index) => `${(index / (trend.length - 1)) * 80},${y(roi)}`);
  const [first, last] = [trend[0], trend[trend.length - 1]];
  const label = `ROI from ${fixed(first)} to ${fixed(last)}`;
  return svg(
    "svg",
    { class: "spark", viewBox: "0 0 80 24", role: "img", "aria-label": label },
    svg("line", { x1: 0, x2: 80, y1: y(50), y2: y(50) }),
    svg("polyline", { points: points.join(" ") }),
    svg("circle", { cx: 80, cy: y(last), r: 2 }),
  );
}
