// The scan lists, to tick off, and the record of what became of them.

/** @import { NamedScan, Page, ScanList, ScanRecord, Tick } from "../types.js" */
import { button, card, el, figures, fill, link, list, pageHeading, paper } from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import { count, dotted, moment, SCAN_OUTCOMES, sectionName } from "../lib/format.js";
import { isSteward, mayAct } from "../lib/live.js";
import { entryList } from "../parts/entries.js";
import { recordScan } from "../parts/registers.js";

/** @param {Page} page */
export function scansPage(page) {
  const earlier = el("details", "card");
  follow(
    page,
    "scans",
    (
      /** @type {ScanRecord} */ { event, totals, lists, incidents = [], further = [], notes = [] },
    ) => {
      const [open, past] = [true, false].map((is) => lists.filter((it) => it.is_open === is));
      fill(
        earlier,
        el("summary", {}, count(past.length, "earlier list")),
        el("div", "columns", ...past.map(listCard)),
      );
      const heading = pageHeading(
        "Scans",
        isSteward()
          ? `${event}. Being on a list says nothing about a player.`
          : "Drawn, done, missed and refused.",
      );
      fill(
        page.main,
        el("div", "row apart", heading, totals && paper("/papers/scan-record", "Print the record")),
        incidents.length > 0 &&
          card("Refusals and found devices", null, list(incidents.map(namedScan), "")),
        totals &&
          figures([
            ["Drawn", String(totals.drawn), `${totals.open} still open`],
            ["Done", String(totals.done), `${count(totals.devices_found, "device")} found`],
            ["Missed", String(totals.missed), `${totals.not_playing} more were not playing`],
            ["Refused", String(totals.refused), "of those drawn"],
          ]),
        open.length > 0
          ? el("div", "columns", ...open.map(listCard))
          : el(
              "p",
              "nothing",
              "No list is open. One is drawn from the player list, and then after each round but the last.",
            ),
        past.length > 0 && earlier,
        further.length > 0 &&
          card("Further scans", "No list asked for these.", list(further.map(namedScan), "")),
        notes.length > 0 && card("Scans written down as notes", null, entryList(notes, "")),
      );
    },
  );
}

/** @param {ScanList} drawn */
function listCard({ round, section, is_open, rows }) {
  const mayTick = isSteward() ? is_open : mayAct();
  const items = rows.map(({ player_id: id, name, board, scan }) => {
    const words = el(
      "div",
      "entry",
      el("h3", {}, id && !isSteward() ? link("players", id, name) : name),
      el(
        "p",
        "small",
        dotted(board && `Board ${board}`, scan && particulars(scan), !scan && !is_open && "Missed"),
      ),
    );
    const tick = mayTick && id && button("Record", () => recordScan({ id, name }, round));
    return [el("div", "row apart", words, scan ? outcomeBadge(scan) : tick)];
  });
  const done = rows.filter((row) => row.scan).length;
  return card(
    dotted(`Round ${round}`, sectionName(section)),
    `${done} of ${rows.length} recorded`,
    list(items, ""),
    is_open && el("div", "row", paper(`/papers/scan-list/${round}`, "Print this round’s list")),
  );
}

/** @param {Tick} scan */
function outcomeBadge({ outcome }) {
  const isIncident = outcome === "refused" || outcome === "device_found";
  return el("span", isIncident ? "badge fault" : "badge", SCAN_OUTCOMES[outcome]);
}

/** @param {Tick} scan */
function particulars({ at, by, witness }) {
  return dotted(moment(at), by, witness && `witnessed by ${witness}`);
}

/** @param {NamedScan} scan */
function namedScan(scan) {
  const words = el(
    "div",
    "entry",
    el("h3", {}, link("players", scan.player_id, scan.name)),
    scan.remark !== SCAN_OUTCOMES[scan.outcome] && el("p", {}, scan.remark),
    el("p", "small", dotted(`Round ${scan.round}`, particulars(scan))),
  );
  return [el("div", "row apart", words, outcomeBadge(scan))];
}
