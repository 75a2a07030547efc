// The log of everything that arbiters did.

/** @import { Entry, Page } from "../types.js" */
import { button, el, fill, pageHeading } from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import { mayAct } from "../lib/live.js";
import { noteHall } from "../parts/actions.js";
import { entryList } from "../parts/entries.js";

/** @param {Page} page */
export function logPage(page) {
  const heading = pageHeading("Log", "Who did what, when and why. Nothing is ever removed.");
  const [top, note] = [el("div", "row apart"), button("Note about the hall", noteHall)];
  follow(page, "log", (/** @type {{ log: Entry[] }} */ { log }) => {
    fill(top, heading, mayAct() && note);
    fill(
      page.main,
      top,
      el("section", "card", entryList(log, "Nothing has been noted or corrected yet.")),
    );
  });
}
