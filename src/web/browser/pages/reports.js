// All that is written down, to open, print or save; and the end of the event.

/** @import { Page, Paper } from "../types.js" */
import { post } from "../lib/api.js";
import { button, card, el, fill, list, onChange, pageHeading, paper } from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import { day, dotted, sectionName } from "../lib/format.js";
import { hall, mayAct, subscribe } from "../lib/live.js";
import { closingCard, handoverCard } from "../parts/closing.js";
import { ask, field, numberInput, numberOrNull } from "../parts/form.js";
import { makeCase } from "../parts/registers.js";

const SHOWN_AT_ONCE = 6;

/** @param {Page} page */
export function reportsPage(page) {
  const heading = pageHeading(
    "Reports",
    "Open one to print it. All but the scan lists are confidential.",
  );
  const [shelf, closed, ending] = [
    el("div", "columns pairs"),
    el("div"),
    el("div", "columns pairs"),
  ];
  const [drawClosing, drawHandover] = [
    onChange((/** @type {string | null} */ at) => closingCard(at, closed)),
    onChange(handoverCard),
  ];
  subscribe(() => {
    const { summary } = hall;
    if (summary && mayAct())
      fill(ending, drawClosing(summary.closed_at), drawHandover(summary.handed_over_at));
  }, page.signal);
  follow(
    page,
    "documents",
    (
      /** @type {{ documents: Paper[], expires_on: string | null }} */ { documents, expires_on },
    ) => {
      /** @type {(kind: Paper["kind"], whenEmpty: string) => HTMLElement} */
      const listed = (kind, whenEmpty) =>
        latestFirst(
          documents.filter((it) => it.kind === kind),
          whenEmpty,
        );
      fill(
        closed,
        listed(
          "closing",
          "The closing documents take a moment. An archive that was opened has none.",
        ),
      );
      fill(
        shelf,
        card(
          "Rounds",
          "Each is written when its round ends, and again after a correction.",
          listed("report", "No round has ended yet."),
          mayAct() && el("div", "row", button("Make a report now", makeReport)),
        ),
        el(
          "div",
          "stack",
          mayAct() &&
            card(
              "Case files",
              null,
              listed("case", "None has been made."),
              el(
                "div",
                "row",
                button("New case file", () => makeCase()),
              ),
            ),
          card("Scan lists", null, listed("scan_list", "None has been drawn yet.")),
          card(
            "Personal data",
            expires_on && `This event is to be kept until ${day(expires_on)}.`,
            el("div", "row", paper("/papers/privacy-notice", "Notice for entrants")),
          ),
        ),
      );
      fill(page.main, heading, shelf, ending);
    },
  );
}

/**
 * @param {Paper[]} documents
 * @param {string} whenEmpty
 */
function latestFirst(documents, whenEmpty) {
  const items = documents.map(describe);
  const earlier = items.splice(SHOWN_AT_ONCE);
  const rest = el("details", {}, el("summary", {}, `${earlier.length} more`), list(earlier, ""));
  return el("div", "stack", list(items, whenEmpty), earlier.length > 0 && rest);
}

/** @param {Paper} document */
function describe({ title, section, seal, files }) {
  const links = files.map(({ label, name }) => paper(`/files/${name}`, label));
  return [
    el(
      "div",
      "row apart",
      el("h3", {}, dotted(title, sectionName(section))),
      el("div", "row", ...links),
    ),
    seal && el("p", "small", `Seal ${seal}`),
  ];
}

function makeReport() {
  const content = {
    title: "Make a report now",
    explanation: "It counts the games that have ended so far.",
    verb: "Make it",
    fields: [field("Round", numberInput("round"), "Empty means the whole event.")],
  };
  ask(content, ({ round }) => post("reports", { round: numberOrNull(round) }));
}
