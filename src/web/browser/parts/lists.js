// The player lists under Set-up: how they were read, whom they fit, and who still lacks something.

/** @import { Candidate, ColumnUse, Doubt, ListInUse, Person, Review } from "../types.js" */
import { messageOf, post, request } from "../lib/api.js";
import { button, card, el, list } from "../lib/dom.js";
import { capitalised, count, dotted } from "../lib/format.js";
import { announce, mayAct } from "../lib/live.js";
import { choice, field, form } from "./form.js";

/** A longer list shows its start, and the rest as those are settled. */
const MOST_SHOWN = 50;

/** @type {Record<string, string>} */
const COLUMNS = {
  name: "Name",
  family_name: "Family name",
  given_name: "Given name",
  standard: "Rating",
  rapid: "Rapid rating",
  blitz: "Blitz rating",
  fide_id: "FIDE id",
  birth: "Birth year",
  title: "Title",
  team: "Team",
  section: "Section",
  aliases: "Other names",
};

/**
 * What a heading may be taken for, though nobody would choose it.
 * @type {Record<string, string>}
 */
const RECOGNISED = {
  fide: "FIDE id or rating",
  rating: "Rating of no stated kind",
  national: "National rating",
  rating_kind: "Kind of rating",
  club: "Club",
};

export function uploadCard() {
  const input = el("input", { type: "file", required: true });
  const hint = "From your pairing program (TRF, CSV or Excel), or the FIDE rating list.";
  const purpose = choice("update", [
    ["false", "Correct it, for all games"],
    ["true", "Update it, for later games"],
  ]);
  const fields = [field("Player list", input, hint), field("If there is an earlier list", purpose)];
  const adding = form(fields, "Use this list", async ({ update }) => {
    const file = input.files?.[0];
    if (!file) return;
    const query = new URLSearchParams({ name: file.name, update });
    const answer = await request(`player-lists?${query}`, {
      method: "POST",
      body: file,
      signal: null,
    });
    return answer?.warning
      ? `${answer.warning}. Check its columns below.`
      : `${file.name} is in use.`;
  });
  const why =
    "Juniors need their birth years. FIDE’s list has them, with current ratings, in about 45 MB.";
  const fetching = form([el("p", "small", why)], "Fetch FIDE’s list", async () => {
    await request("fide-list", { method: "POST", signal: null });
    return "FIDE’s current list is in use.";
  });
  return card("2. Players", "A player without a rating cannot raise an alert.", adding, fetching);
}

/** @param {Review} review */
export function reviewCards({ players, lists, doubts, unrated, without_birth_year: ageless }) {
  if (players === 0) return [];
  const matches = card(
    `${count(doubts.length, "name")} to settle`,
    "The feed and the list do not write these alike. Say who is meant.",
    list(doubts.slice(0, MOST_SHOWN).map(doubt), ""),
  );
  const gaps = card(
    `What is known of ${count(players, "player")}`,
    null,
    lacking(unrated, "a rating", "Everyone has a rating."),
    lacking(ageless, "a birth year", "Everyone has a birth year."),
  );
  return [...lists.map(listCard), doubts.length > 0 && matches, gaps];
}

/**
 * Sends a change, and shows a refusal at the end of the row.
 * @param {Element} row
 * @param {() => Promise<unknown>} send
 */
async function change(row, send) {
  row.querySelector(".complaint")?.remove();
  await send().then(announce, (error) =>
    row.append(el("p", { class: "complaint", role: "alert" }, capitalised(messageOf(error)))),
  );
}

/** @param {[label: string, send: () => Promise<unknown>][]} options */
function buttons(options) {
  const row = el("div", "row");
  row.append(...options.map(([label, send]) => button(label, () => change(row, send))));
  return mayAct() && row;
}

/** @param {object} action */
function act(action) {
  return () => post("actions", { action, reason: "Settled under Set-up" });
}

/** @param {ListInUse} inUse */
function listCard({ number, log_entry, name, kind, entrants, rated, matched, ...found }) {
  const size = kind === "entries" && `${count(entrants, "entrant")}, ${rated} of them rated`;
  const disagreements = found.disagreements
    .slice(0, MOST_SHOWN)
    .map((it) => [
      el("p", {}, `${it.name}: the feed’s ${it.in_feed} counts, and the list says ${it.in_list}.`),
      buttons([
        [
          `Use ${it.in_list}`,
          act({ kind: "set_rating", player_id: it.player_id, rating: it.in_list }),
        ],
      ]),
    ]);
  const warnings = found.warnings.map((warning) => [warning]);
  const differing = `The feed rates ${count(found.disagreements.length, "player")} otherwise`;
  return card(
    name,
    dotted(size || "FIDE’s list", `matched to ${count(matched, "player")} of the feeds`),
    found.columns.length > 0 &&
      list(
        found.columns.map((it) => column(number, it)),
        "",
      ),
    warnings.length > 0 &&
      el("details", {}, el("summary", {}, count(warnings.length, "warning")), list(warnings, "")),
    disagreements.length > 0 &&
      el("details", {}, el("summary", {}, differing), list(disagreements, "")),
    buttons([["Undo the last change of this list", act({ kind: "undo", entry: log_entry })]]),
  );
}

/**
 * @param {number} number The list's.
 * @param {ColumnUse} use
 */
function column(number, { place, heading, example, read_as, looks_like }) {
  const choose = (/** @type {string} */ kind) => () =>
    post(`player-lists/${number}/columns`, { place, heading, read_as: kind || null });
  const recognised = Object.entries(RECOGNISED).filter(([kind]) => kind === read_as);
  const select = choice("read_as", [["", "Not read"], ...recognised, ...Object.entries(COLUMNS)]);
  const title = heading || `Column ${place + 1}`;
  select.value = read_as && read_as !== "unused" ? read_as : "";
  select.disabled = !mayAct();
  select.ariaLabel = `${title} is read as`;
  const row = el(
    "div",
    "row apart",
    el("div", "entry", el("h3", {}, title), el("p", "small", example)),
    select,
  );
  select.addEventListener("change", () => change(row, choose(select.value)));
  return [
    row,
    looks_like && buttons([[`Read ${title} as: ${COLUMNS[looks_like]}`, choose(looks_like)]]),
  ];
}

/** @param {Doubt} doubt */
function doubt({ player_id, name, taken_for, likely }) {
  const match = (/** @type {Candidate | null} */ it) =>
    act({ kind: "match_entry", player_id, entry: it?.entry ?? null });
  const candidates = taken_for ? [taken_for, ...likely] : likely;
  /** @type {[string, () => Promise<unknown>][]} */
  const options = candidates.map((it) => [described(it), match(it)]);
  const state = taken_for ? `Taken to be ${taken_for.entry.name}.` : "No entry is in use.";
  return [
    el("h3", {}, name),
    el("p", "small", state),
    buttons([...options, ["Not in the list", match(null)]]),
  ];
}

/** @param {Candidate} candidate */
function described({ entry, rating, birth_year }) {
  return dotted(
    entry.name,
    rating ? String(rating) : "unrated",
    birth_year ? `born ${birth_year}` : null,
  );
}

/**
 * @param {Person[]} people
 * @param {string} what
 * @param {string} whenNone
 */
function lacking(people, what, whenNone) {
  if (people.length === 0) return el("p", {}, whenNone);
  const summary = el("summary", {}, `${count(people.length, "player")} without ${what}`);
  return el("details", {}, summary, el("p", {}, people.map(({ name }) => name).join("; ")));
}
