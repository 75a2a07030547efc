// Closing an event, handing it over, and taking one over.

import { request } from "../lib/api.js";
import { button, card, el, fill, list, paper } from "../lib/dom.js";
import { moment } from "../lib/format.js";
import { act } from "./actions.js";
import { ask, checkboxes, field, form } from "./form.js";

const MEASURES = {
  broadcast_delay: "A delayed broadcast",
  entrance_scans: "Scans at the entrance",
  devices_locked_away: "Devices locked away",
  spectators_apart: "Spectators kept apart",
  rest_areas_watched: "Rest areas watched",
  signal_detectors: "Signal detectors",
};

/** What the latest bundle of this page's visit holds and lacks. */
const bundleNote = el("div", "stack");

/**
 * @param {string | null} closedAt
 * @param {HTMLElement} documents
 */
export function closingCard(closedAt, documents) {
  if (closedAt)
    return card(
      "Closing",
      `Closed at ${moment(closedAt)}. To reopen, undo that in the Log.`,
      documents,
    );
  const explanation =
    "It gives a report to sign, one without names for the organiser, and a sealed archive.";
  return card("Closing", explanation, el("div", "row", button("Close the event", close)));
}

function close() {
  const content = {
    title: "Close the event",
    explanation:
      "No further scan list is drawn. Answer the complaints first: the report lists any that are open.",
    verb: "Close it",
    fields: [
      field("Fair-play officers", el("input", { name: "officers", required: true })),
      checkboxes("Measures taken", MEASURES),
    ],
    reasonLabel: "Remarks",
    reasons: ["Nothing to add"],
  };
  act(content, (answers) => ({
    kind: "close",
    officers: answers.officers,
    measures: Object.keys(MEASURES).filter((measure) => answers[measure]),
  }));
}

/** @param {string | null} handedOverAt */
export function handoverCard(handedOverAt) {
  if (!handedOverAt) {
    const explanation = "One file moves the running event to a colleague’s computer.";
    return card("Handover", explanation, el("div", "row", button("Hand over", handOver)));
  }
  return card(
    "Handover",
    `Packed at ${moment(handedOverAt)}. Your colleague starts fairwatch with a new data folder, and chooses the file under Set-up.`,
    el("div", "row", paper("/papers/handover.zip", "Save the bundle")),
    bundleNote,
  );
}

function handOver() {
  const content = {
    title: "Hand the event over",
    explanation: "Whatever is entered on this computer afterwards does not reach your colleague.",
    verb: "Pack the bundle",
    fields: [],
  };
  ask(content, async () => {
    /** @type {Record<"open_matters" | "left_out", string[]>} */
    const note = await request("handover", { method: "POST", signal: null });
    const lines = (/** @type {string[]} */ items) =>
      list(
        items.map((item) => [`${item}.`]),
        "None.",
      );
    fill(
      bundleNote,
      el("h3", {}, "Open matters"),
      lines(note.open_matters),
      el("h3", {}, "Left out"),
      lines(note.left_out),
    );
  });
}

export function takeOverCard() {
  const input = el("input", { type: "file", required: true, accept: ".zip" });
  const taking = form([field("Bundle or archive", input)], "Take the event over", async () => {
    await request("take-over", { method: "POST", body: input.files?.[0], signal: null });
    return "The monitor is starting again with that event.";
  });
  return card("An event from a colleague", "It takes the place of this empty one.", taking);
}
