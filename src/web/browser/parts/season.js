// What the season's pages share.

/** @import { Page, SeasonPerson, SeasonStanding } from "../types.js" */
/** @import { Child, Column } from "../lib/dom.js" */
/** @import { Answers } from "./form.js" */
import { messageOf, post, request } from "../lib/api.js";
import { el, fill, pageHeading } from "../lib/dom.js";
import { count, dotted, fixed, ratio } from "../lib/format.js";
import { hall, subscribe } from "../lib/live.js";
import { ask, field } from "./form.js";
import { levelBadge } from "./levels.js";

export const REASONS = {
  listed: "Listed for the evidence across events.",
  leaning: "The evidence leans toward help.",
  recent_alert: "Reached amber in a recent event.",
  jump: "The latest event is far above their own past.",
};

/**
 * The archive changes seldom, so a page reads it once, and again after its own actions.
 * @template Document
 * @param {Page} page
 * @param {string} path
 * @param {(document: Document, again: () => void) => Child[]} draw
 */
export function show({ main, signal }, path, draw) {
  async function load() {
    const parts = await request(path).then(
      (document) => draw(document, load),
      (error) => [pageHeading("Nothing to show", messageOf(error))],
    );
    if (!signal.aborted) fill(main, ...parts);
  }
  let isLoaded = false;
  subscribe(() => {
    if (hall.session && !isLoaded) load();
    isLoaded = Boolean(hall.session);
  }, signal);
}

/**
 * @param {{ title: string, explanation: string, verb: string, fields?: Child[] }} content
 * @param {(answers: Answers) => object} action
 * @param {() => void} done
 */
export function decide({ fields = [], ...content }, action, done) {
  const reason = field("Reason", el("input", { name: "reason", required: true }));
  ask({ ...content, fields: [...fields, reason] }, (answers) =>
    post("season/actions", { action: action(answers), reason: answers.reason }).then(done),
  );
}

/**
 * @param {string} id Of a person or an event.
 * @param {string} label
 */
export function seasonLink(id, label) {
  return el("a", { href: `/season/${encodeURIComponent(id)}` }, label);
}

/** @param {Pick<SeasonPerson, "peak_level">} standing */
function highestLevel({ peak_level: peak }) {
  return peak === "none" ? "" : levelBadge(peak);
}

/** @param {SeasonPerson} person */
export function particulars({ rating, fide_id, birth_year, event_count, games }) {
  return dotted(
    rating !== null && `Rated ${rating}`,
    fide_id !== null && `FIDE ${fide_id}`,
    birth_year !== null && `born ${birth_year}`,
    `${count(event_count, "event")}, ${count(games, "game")}`,
  );
}

/** @type {Column<SeasonStanding>[]} */
export const FIGURES = [
  { title: "Rating", kind: "number", cell: (it) => fixed(it.rating_used) },
  { title: "Moves", kind: "number wide-only", cell: (it) => fixed(it.moves) },
  { title: "ROI", kind: "number", cell: (it) => fixed(it.roi, 1) },
  { title: "IPR", kind: "number wide-only", cell: (it) => fixed(it.ipr_time_adjusted?.value) },
  { title: "Evidence", kind: "number wide-only", cell: (it) => ratio(it.evidence_log10) },
  { title: "Reached", cell: highestLevel },
];
