// Keeps a page in step with one document of the API.

import { messageOf, request } from "./api.js";
import { afterPress, el, fill, onChange, pageHeading } from "./dom.js";
import { hall, subscribe } from "./live.js";

/** The least time between two fetches, however busy the hall. */
const PAUSE_MS = 500;

/**
 * Fetches `path` whenever the monitor reports anything, and draws it if it differs.
 * @template Document
 * @param {import("../types.js").Page} page
 * @param {string} path
 * @param {(document: Document) => void} draw
 */
export function follow({ main, signal }, path, draw) {
  const drawIfChanged = onChange(draw);
  let [busy, stale, drawn] = [false, false, false];

  async function fetchOnce() {
    try {
      const document = await request(path);
      afterPress(() => signal.aborted || drawIfChanged(document));
      drawn = true;
    } catch (error) {
      if (signal.aborted || drawn) return;
      const back = el("a", { href: "/" }, "Back to the hall");
      fill(main, pageHeading("Nothing to show", messageOf(error)), back);
    }
  }

  subscribe(async () => {
    stale = hall.connection === "live";
    if (busy) return;
    busy = true;
    while (stale && !signal.aborted) {
      stale = false;
      await fetchOnce();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    busy = false;
  }, signal);
}
