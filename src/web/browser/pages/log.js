// The log of everything that arbiters did.

/** @import { Entry, Page } from "../types.js" */
import { el, fill, pageHeading } from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import { entryList } from "../parts/entries.js";

/** @param {Page} page */
export function logPage(page) {
  follow(page, "log", (/** @type {{ log: Entry[] }} */ { log }) => {
    fill(
      page.main,
      pageHeading("Log", "Who did what, when and why. Nothing is ever removed."),
      el("section", "card", entryList(log, "Nothing has been noted or corrected yet.")),
    );
  });
}
