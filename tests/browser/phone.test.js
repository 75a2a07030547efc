// What must be found and seen on a small screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  act,
  assertFitsScreen,
  enterScoresheet,
  openTab,
  photograph,
  seeHeading,
  stage,
} from "./support/browser.js";
import {
  harbourOpen,
  inPlay,
  MISRATED,
  NEEDS_CORPUS,
  OPEN_ANALYSIS,
  toPgn,
} from "./support/games.js";

const begin = stage();

test("the place in a long list is kept, and a filter that no longer applies is dropped", async (t) => {
  const { page, monitor } = await begin(t, "phone");
  const letters = (n) => String.fromCharCode(97 + Math.floor(n / 26), 97 + (n % 26));
  const games = (withTeams) =>
    Array.from({ length: 60 }, (_, board) => {
      const [White, Black] = [0, 1].map((side) => `P${letters(2 * board + side)}sen, Kim`);
      const teams = withTeams && { WhiteTeam: "Norrby", BlackTeam: "Sudby" };
      return { tags: { Round: "1", White, Black, ...teams, Result: "*" }, plies: ["e4"] };
    });
  await monitor.watch([monitor.write("open.pgn", toPgn(games(true)))]);
  await page.goto(monitor.url);
  await page.locator("#pulse", { hasText: /Last move \d\d:\d\d/ }).waitFor();
  await page.getByRole("button", { name: "Show more" }).click();
  const row = page.locator(".ranking .who a").nth(90);
  await row.scrollIntoViewIfNeeded();
  await page.waitForFunction(() => sessionStorage.getItem("place") === String(scrollY));
  const place = await page.evaluate(() => scrollY);
  await row.click();
  await seeHeading(page, "Game by game");
  await page.goBack();
  await page.waitForFunction((it) => scrollY === it, place);
  await page.reload();
  await page.waitForFunction((it) => scrollY === it, place);

  await page.getByLabel("Filter: team").selectOption("Sudby");
  await seeHeading(page, "60 of 120 players");
  const isCut = (it) =>
    it.some((select) => select.scrollWidth > select.clientWidth || select.clientWidth < 130);
  assert(!(await page.locator(".filters select").evaluateAll(isCut)));
  await monitor.stop();
  // Another folder has another token, and a page that asks too soon is sent to sign in.
  await page.context().setOffline(true);
  await monitor.watch([monitor.write("other.pgn", toPgn(games(false)))], "other");
  await page.context().setOffline(false);
  await seeHeading(page, /^120 players/);
});

test("an alert sounds if asked for, and folds up once it is in hand", NEEDS_CORPUS, async (t) => {
  const { page, monitor } = await begin(t, "phone");
  await page.addInitScript(() => {
    navigator.vibrate = () => (globalThis.hasVibrated = true);
  });
  const rounds = harbourOpen(5);
  await monitor.watch([
    monitor.write("open.pgn", toPgn(rounds.slice(0, 4).map((it) => inPlay(it, 10)))),
    ...OPEN_ANALYSIS,
  ]);
  await page.goto(`${monitor.url}/log`);
  await page.getByLabel("Sound and vibration").check();
  assert(!(await page.evaluate(() => globalThis.hasVibrated)));
  monitor.write(
    "open.pgn",
    toPgn([...rounds.slice(0, 16), ...rounds.slice(16).map((it) => inPlay(it, 0))]),
  );
  await page.waitForFunction(() => globalThis.hasVibrated);

  await openTab(page, "Hall");
  await page.getByText("4 of 4 games").or(page.getByText("4 games,")).first().waitFor();
  const height = async () => (await page.locator(".alert").boundingBox()).height;
  const before = await height();
  await act(page, "Acknowledge", { reason: "Watching" });
  await page.getByText(/Acknowledged by .*: Watching/).waitFor();
  assert((await height()) < 0.6 * before);
  await page.getByText("may stand left of its line").waitFor();
  const labels = await page
    .locator(".field text[data-level]")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  assert(labels[1].bottom <= labels[2].top + 1 && labels[0].right < labels[2].left);
  await photograph(page, "hall folded");

  await page.setViewportSize({ width: 320, height: 640 });
  await assertFitsScreen(page);
  assert.equal(await page.locator(".spark:visible").count(), 0);
  await photograph(page, "hall narrow");
  await page.locator(".alert").getByRole("link", { name: MISRATED.name }).click();
  await page.getByRole("cell", { name: "Not begun" }).waitFor();
});

test(
  "a game's board, steps and verdict share one screen, and its corrections are explained",
  NEEDS_CORPUS,
  async (t) => {
    const { page, monitor } = await begin(t, "phone");
    const games = harbourOpen(1);
    await monitor.watch([monitor.write("open.pgn", toPgn(games)), ...OPEN_ANALYSIS]);
    await page.goto(monitor.url);
    await page.getByRole("link", { name: MISRATED.name }).click();
    await act(page, "Correct rating", { rating: "1200", reason: "National rating" });
    await page.getByText("judged at 1400, the floor of the model").waitFor();
    await page.locator("table a[href^='/games/']").first().click();
    await page.getByText("judged at 1400").waitFor();

    await page.goto(`${page.url().split("?")[0]}?ply=31`);
    await page.locator(".verdict", { hasText: /engine.*% of humans play it/ }).waitFor();
    await photograph(page, "game");
    assert(await page.locator(".moves").evaluate((it) => it.scrollWidth <= it.clientWidth));
    const steps = await page.locator(".steps").boundingBox();
    assert(steps.y + steps.height <= (await page.getByRole("navigation").boundingBox()).y);

    await act(page, "Exclude moves", { from: "10", to: "12", reason: "Preparation" });
    await page.getByText("An arbiter excluded the moves that are struck out").waitFor();
    await enterScoresheet(page, toPgn([games[0]]));
    await page.getByText("from a scoresheet that an arbiter entered").waitFor();
    await page.getByText(/^Entry 2 /).waitFor();
    await page.locator(".side").getByRole("link", { name: MISRATED.name }).click();
    await page.getByText("An arbiter excluded moves of this game").waitFor();
    await assertFitsScreen(page);

    await page.getByRole("button", { name: "Add a note" }).click();
    await page.getByRole("option", { name: /^Round 1/ }).waitFor({ state: "attached" });
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  },
);
