// All that is written down, to open, print or save; and the end of the event.

/** @import { Documents, Paper } from "../types.js" */
/** @import { Child } from "../lib/dom.js" */
import { post } from "../lib/api.js";
import {
  apart,
  button,
  card,
  el,
  foldable,
  heading,
  item,
  list,
  paper,
  row,
  small,
} from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import { day, dotted, sectionName } from "../lib/format.js";
import { hall, mayAct } from "../lib/live.js";
import { isUnread } from "../lib/taken-over.js";
import { say, words } from "../lib/words.js";
import { closingCard } from "../parts/closing.js";
import { ask, numberInput, numberOrNull } from "../parts/form.js";
import { handoverCard, takenOverCard } from "../parts/handover.js";
import { languageCard, showNotice, timeCard } from "../parts/papers.js";
import { makeCase } from "../parts/registers.js";

const SHOWN_AT_ONCE = 6;

export default function reportsPage() {
  return follow("documents", draw);
}

/** @param {Documents} answer */
function draw({ documents, expires_on, language, time_zone, course }) {
  /** @type {(kind: Paper["kind"], whenEmpty: import("../lib/words.js").Id) => Child} */
  const listed = (kind, whenEmpty) => {
    const items = documents.filter((it) => it.kind === kind).map(describe);
    const earlier = items.splice(SHOWN_AT_ONCE);
    const rest = foldable(words("ui-more-documents", { count: earlier.length }), list(earlier));
    return el("div", "stack", list(items, whenEmpty), earlier.length > 0 && rest);
  };
  const rounds = card(
    "ui-round-reports",
    listed("report", "ui-no-report"),
    mayAct() && row(button("ui-make-report", makeReport)),
  );
  const cases = card(
    "ui-case-files",
    listed("case", "ui-none-made"),
    row(button("ui-new-case-file", () => makeCase())),
  );
  const scanLists = card("ui-scan-lists", listed("scan_list", "ui-none-drawn"));
  const note = expires_on ? say("ui-kept-until", { day: day(expires_on) }) : "";
  const privacy = card(
    { text: say("ui-personal-data"), note },
    row(button("ui-privacy-notice", showNotice)),
  );
  const { summary } = hall;
  return [
    heading("ui-reports"),
    course?.taken_over && isUnread(course.taken_over.at) && takenOverCard(course.taken_over),
    el(
      "div",
      "columns pairs",
      rounds,
      el(
        "div",
        "stack",
        mayAct() && cases,
        scanLists,
        languageCard(language),
        timeCard(time_zone),
        privacy,
      ),
    ),
    summary &&
      course &&
      el(
        "div",
        "columns pairs",
        closingCard(summary.closed_at, course, listed("closing", "ui-no-closing-documents")),
        handoverCard(course),
      ),
  ];
}

/** @param {Paper} document */
function describe({ title, section, seal, files }) {
  const links = files.map(({ label, name }) => paper(`/files/${name}`, { text: label }));
  const name = dotted(title, sectionName(section));
  return item(
    files[0]?.name ?? name,
    apart(el("h3", {}, name), row(links)),
    seal && small(say("ui-seal", { seal })),
  );
}

function makeReport() {
  ask("ui-make-report", [numberInput("ui-report-round", "round")], ({ round }) =>
    post("reports", { round: numberOrNull(round) }),
  );
}
