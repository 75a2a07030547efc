// Starts the dashboard, and shows the page that the address names.

/** @import { Page } from "./types.js" */
import { byId, fill } from "./lib/dom.js";
import { connect } from "./lib/live.js";
import { gamePage } from "./pages/game.js";
import { hallPage } from "./pages/hall.js";
import { healthPage } from "./pages/health.js";
import { logPage } from "./pages/log.js";
import { playerPage } from "./pages/player.js";
import { setupPage } from "./pages/setup.js";
import { startFrame } from "./parts/frame.js";

/** @type {Record<string, (page: Page) => void>} */
const PAGES = {
  "": hallPage,
  players: playerPage,
  games: gamePage,
  health: healthPage,
  log: logPage,
  setup: setupPage,
};

let visit = new AbortController();

function show() {
  visit.abort();
  visit = new AbortController();
  const [, name, id = ""] = location.pathname.split("/");
  for (const tab of byId("nav").querySelectorAll("a")) {
    tab.ariaCurrent = tab.pathname === location.pathname ? "page" : null;
  }
  const main = byId("page");
  fill(main);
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

addEventListener("click", followLink);
addEventListener("popstate", show);
connect();
startFrame();
show();
