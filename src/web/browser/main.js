// Starts the dashboard, and shows the page that the address names.

/** @import { Page } from "./types.js" */
import { byId, fill, pageHeading } from "./lib/dom.js";
import { connect, isSteward, subscribe } from "./lib/live.js";

import { hallPage } from "./pages/hall.js";

import { startFrame } from "./parts/frame.js";

const FETCH_AHEAD_MS = 3000;

/** @type {Record<string, (page: Page) => void>} */
const PAGES = {
  "": hallPage,
  players: onDemand(async () => (await import("./pages/player.js")).playerPage),
  games: onDemand(async () => (await import("./pages/game.js")).gamePage),
  scans: onDemand(async () => (await import("./pages/scans.js")).scansPage),
  complaints: onDemand(async () => (await import("./pages/complaints.js")).complaintsPage),
  reports: onDemand(async () => (await import("./pages/reports.js")).reportsPage),
  season: onDemand(async () => (await import("./pages/season.js")).seasonPage),
  health: onDemand(async () => (await import("./pages/health.js")).healthPage),
  log: onDemand(async () => (await import("./pages/log.js")).logPage),
  setup: onDemand(async () => (await import("./pages/setup.js")).setupPage),
};

let visit = new AbortController();

/**
 * The hall should not wait for the other pages, so they are fetched after it or when asked for.
 * @param {() => Promise<(page: Page) => void>} load
 */
function onDemand(load) {
  setTimeout(() => load().catch(() => {}), FETCH_AHEAD_MS);
  return async (/** @type {Page} */ page) => {
    const start = await load().catch(() => null);
    if (page.signal.aborted) return;
    if (start) start(page);
    else
      fill(
        page.main,
        pageHeading("This page did not arrive", "Reload it once the monitor is back."),
      );
  };
}

function show() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  visit.abort();
  visit = new AbortController();
  const [, name, id = ""] = location.pathname.split("/");
  for (const tab of byId("nav").querySelectorAll("a")) {
    tab.ariaCurrent = tab.pathname === `/${name}` ? "page" : null;
  }
  const main = byId("page");
  fill(main);
  scrollTo(0, 0);
  PAGES[name]?.({ main, id, signal: visit.signal });
}

/** @param {MouseEvent} click */
function followLink(click) {
  const link = click.target instanceof Element ? click.target.closest("a") : null;
  const modified = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
  if (!link || modified || link.origin !== location.origin) return;
  if (!Object.hasOwn(PAGES, link.pathname.split("/")[1])) return;
  click.preventDefault();
  history.pushState(null, "", link.href);
  show();
  scrollTo(0, 0);
}

history.scrollRestoration = "manual";
addEventListener("click", followLink);
addEventListener("popstate", show);
connect();
startFrame();
show();
subscribe(() => {
  if (!isSteward() || location.pathname === "/scans") return;
  history.replaceState(null, "", "/scans");
  show();
});
