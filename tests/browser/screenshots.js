// Photographs every page of a running monitor, on phone and laptop, in light and dark.
//
//     npm run screenshots -- http://127.0.0.1:8420 target/screenshots

import { join } from "node:path";
import { launch, SCREENS } from "./support/browser.js";

const [address = "http://127.0.0.1:8420", folder = "target/screenshots"] = process.argv.slice(2);
const get = async (/** @type {string} */ path) =>
  (await fetch(new URL(`/api/v1/${path}`, address))).json();

const [first] = (await get("standings")).players;
const { games } = await get(`players/${first.id}`);
const pages = {
  hall: "/",
  player: `/players/${first.id}`,
  game: `/games/${games[0].whereabouts.game_id}?ply=41`,
  scans: "/scans",
  complaints: "/complaints",
  reports: "/reports",
  health: "/health",
  log: "/log",
  setup: "/setup",
};

const browser = await launch();
for (const [screen, size] of Object.entries(SCREENS)) {
  for (const colorScheme of ["light", "dark"]) {
    const page = await browser.newPage({ ...size, colorScheme });
    for (const [name, path] of Object.entries(pages)) {
      await page.goto(new URL(path, address).href);
      await page.locator("main :is(.card, .nothing)").first().waitFor();
      // Charts are drawn a frame after their boxes.
      await page.waitForTimeout(300);
      await page.screenshot({
        path: join(folder, `${name}-${screen}-${colorScheme}.png`),
        fullPage: true,
      });
    }
    await page.close();
  }
}
await browser.close();
