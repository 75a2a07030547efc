// A season's pages on a phone: from the list to a case file, the next event, and an erasure.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import {
  act,
  assertFitsScreen,
  openTab,
  photograph,
  seeHeading,
  stage,
} from "./support/browser.js";
import { harbourOpen, MISRATED, NEEDS_CORPUS, OPEN_ANALYSIS, toPgn } from "./support/games.js";

const begin = stage();
const EVENTS = ["Spring Cup", "Summer Open", "Winter Masters"];

/** Three events of four rounds, and the first round of a fourth. The second shortens a name. */
function season() {
  const games = harbourOpen(13);
  const year = new Date().getFullYear() - 1;
  return [...EVENTS, "Harbour Open"].map((Event, place) => {
    const own = games.slice(16 * place, 16 * place + 16).map(({ tags, plies }, index) => {
      const Round = String(1 + Math.floor(index / 4));
      const day = `${year}.0${1 + 2 * place}.0${Round}`;
      return { tags: { ...tags, Event, Round, Date: day }, plies };
    });
    return place === 1 ? toPgn(own).replaceAll("Okonjo, Chidi", "Okonjo, C.") : toPgn(own);
  });
}

test("an officer follows a player through the season", NEEDS_CORPUS, async (context) => {
  const { page, monitor } = await begin(context, "phone");
  const files = season().map((text, place) => monitor.write(`${place}.pgn`, text));
  const flags = ["--archive", "archive", ...OPEN_ANALYSIS];
  const adding = monitor.run(["season", "add", ...files.slice(0, 3), "--workers", "0", ...flags]);
  assert.deepEqual(await once(adding, "exit"), [0, null]);
  await monitor.watch([files[3], ...flags]);
  const look = async (heading) => {
    await seeHeading(page, heading);
    await assertFitsScreen(page);
    await photograph(page, `season ${heading}`);
  };
  const card = (name) => page.locator(".card", { has: page.getByRole("heading", { name }) });

  await page.goto(monitor.url);
  await page.getByRole("link", { name: MISRATED.name }).first().waitFor();
  await page.goto(`${monitor.url}/season`);
  await seeHeading(page, "For Harbour Open");
  await look("The season");
  await act(page, "Watch", {}, card("For Harbour Open"));
  await act(page, "One person", { reason: "The organiser confirms it" });
  await card("Names to settle").waitFor({ state: "detached" });
  await page.getByRole("searchbox").fill("okonjo");
  await card("Find a player").getByText("3 events, 12 games").waitFor();

  await page.getByRole("link", { name: EVENTS[1] }).click();
  await look(EVENTS[1]);
  await page.getByRole("link", { name: MISRATED.name }).click();
  await look("Event by event");
  assert.equal(await page.locator("svg.course circle").count(), EVENTS.length);
  await act(page, "Case file", { allegation: "Help in three events", reason: "Referred" });
  await seeHeading(page, "Case file 1");
  const personal = page.url();
  await page.goto(`${monitor.url}/papers/season/cases/1/case.html`);
  await page.getByText("Help in three events").waitFor();
  await photograph(page, "season case");

  await page.goto(personal);
  await act(page, "Take the name out", { sealed: "", reason: "The case is over" });
  await seeHeading(page, "Erased a person");
  assert.equal((await monitor.get("season")).totals.player_count, 7);
  await openTab(page, "Hall");
  await page.locator(".watched").first().waitFor();
});
