// Finding a player, and being told of an alert, while play goes on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { act, assertFitsScreen, openTab, seeHeading, stage } from "./support/browser.js";
import {
  harbourOpen,
  inPlay,
  MISRATED,
  NEEDS_CORPUS,
  OPEN_ANALYSIS,
  toPgn,
} from "./support/games.js";

const begin = stage();

test("the field is sorted, and searched by board and by names as people type them", async (t) => {
  const { page, monitor } = await begin(t, "phone");
  const boards = [
    ["1", "Søren Vance", "Łukasz Quill"],
    ["12", "Yıldız Okoro", "Strauß Brandt"],
    ["57", "O’Neill Moreau", "Ada Duarte"],
  ];
  const games = boards.map(([Board, White, Black], index) => {
    const tags = {
      Round: "1",
      Board,
      White,
      Black,
      WhiteElo: `${1500 + 100 * index}`,
      Result: "*",
    };
    return { tags, plies: ["1. e4", "e5"] };
  });
  await monitor.watch([monitor.write("open.pgn", toPgn(games))]);
  await page.goto(monitor.url);
  const shown = () => page.locator(".ranking .who a").allTextContents();
  const search = async (text) => {
    await page.getByLabel("Search players").fill(text);
    return (await shown()).sort();
  };
  await page.getByText("Ada Duarte").waitFor();
  for (const text of ["Board 57", "#57"])
    assert.deepEqual(await search(text), ["Ada Duarte", "O’Neill Moreau"]);
  assert.deepEqual(await search("1"), ["Søren Vance", "Łukasz Quill"]);
  for (const text of ["soren", "lukasz", "yildiz", "strauss", "o'neill"])
    assert.equal((await search(text)).length, 1, text);

  await search("");
  await page.getByLabel("Order").selectOption("rating");
  await page.reload();
  await page.getByText("Ada Duarte").waitFor();
  assert.deepEqual((await shown()).slice(0, 3), ["O’Neill Moreau", "Yıldız Okoro", "Søren Vance"]);
  await assertFitsScreen(page);
});

test(
  "an alert shows on every page, names the board in play, and keeps its buttons",
  NEEDS_CORPUS,
  async (t) => {
    const { page, monitor } = await begin(t, "phone");
    const rounds = harbourOpen(6);
    const later = rounds.slice(20).map((game) => inPlay(game, 0));
    const write = (plies) => {
      const current = rounds.slice(16, 20).map((game) => inPlay(game, plies));
      return monitor.write("open.pgn", toPgn([...rounds.slice(0, 16), ...current, ...later]));
    };
    await monitor.watch([write(40), ...OPEN_ANALYSIS]);
    await page.goto(`${monitor.url}/log`);
    await page.getByRole("link", { name: "1 alert to acknowledge" }).click();
    const card = page.locator(".alert", { hasText: MISRATED.name });
    await card.getByText(/Round 5 .* move 21/).waitFor();

    await card.getByRole("button", { name: "Acknowledge" }).focus();
    write(42);
    await card.getByText(/move 22/).waitFor();
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Acknowledge");
    await act(page, "Acknowledge", { reason: "Watching the board" });
    await page.getByText("to acknowledge").waitFor({ state: "detached" });

    await card.getByRole("link", { name: MISRATED.name }).click();
    await act(page, "Add a note", { restricted: "true", reason: "From the opponent" });
    await openTab(page, "Log");
    await page.getByText(/in round 5/).waitFor();
    await page.getByText(/at move 22 .* kept out of reports/).waitFor();
    await act(page, "Undo", { reason: "The wrong player" });
    await page.getByText("Undone").waitFor();
  },
);

test("an absence takes two taps, and the game then shows its moves", NEEDS_CORPUS, async (t) => {
  const { page, monitor } = await begin(t, "phone");
  const games = harbourOpen(1);
  await monitor.watch([
    monitor.write("open.pgn", toPgn(games.map((it) => inPlay(it, 41)))),
    ...OPEN_ANALYSIS,
  ]);
  await page.goto(monitor.url);
  const row = page.locator(".ranking tr", { hasText: MISRATED.name });
  await row.getByRole("button", { name: "Away" }).tap();
  await page.getByRole("button", { name: "Note the absence" }).tap();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await row.getByRole("link", { name: /Board/ }).tap();
  await seeHeading(page, "Moves");
  assert.equal(await page.getByText("Moves that weigh most").count(), 0);

  monitor.write("open.pgn", toPgn(games));
  await seeHeading(page, "Moves that weigh most");
  const marked = await page.locator(".moves button", { hasText: "†" }).allTextContents();
  assert.deepEqual(
    marked.map((move) => move.slice(0, 3)),
    ["22.", "23.", "24."],
  );
  await page
    .getByRole("cell", { name: /^\S+ \(\d+%\)/ })
    .first()
    .waitFor();
  await assertFitsScreen(page);
  await page.getByRole("link", { name: MISRATED.name, exact: true }).tap();
  await page.getByText(/after noted absences, against \d+ others: too few/).waitFor();
});
