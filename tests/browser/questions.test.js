// What the monitor cannot know, it asks the arbiter.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { act, assertFitsScreen, openTab, stage } from "./support/browser.js";

const begin = stage();

const game = (event, date, white, black) =>
  `[Event "${event}"]\n[Date "${date}"]\n[Round "1"]\n[White "${white}"]\n[Black "${black}"]\n\n1. e4 e5 1-0\n`;

test("a later event's games wait under Set-up, where a Lichess token can be given too", async (t) => {
  const { page, monitor } = await begin(t, "phone");
  const first = monitor.write("open.pgn", game("Open", "2025.03.01", "Vance, Ada", "Okoro, Cy"));
  await monitor.watch([first]);
  await page.goto(monitor.url);
  await page.getByText("Vance, Ada").first().waitFor();
  await monitor.stop();

  await monitor.watch([first]);
  await page.goto(`${monitor.url}/setup`);
  const cup = monitor.write("cup.pgn", game("Cup", "2025.03.09", "Quill, Lio", "Brandt, Dora"));
  await page.getByLabel("Link or folder").fill(cup);
  await page.getByRole("button", { name: "Follow these games" }).click();
  await page.getByText("This may be a new competition").waitFor();
  await page.getByText("For Lichess: give a token").click();
  await page.getByLabel("Personal access token").fill("lip_hush");
  await page.getByRole("button", { name: "Use this token" }).click();
  await page.getByText("The token is in use.").waitFor();
  assert(existsSync(join(monitor.folder, "data", "lichess-token")));
  await assertFitsScreen(page);

  await act(page, "They are part of this competition", { reason: "Our B group" });
  await openTab(page, "Hall");
  await page.getByText("Quill, Lio").first().waitFor();
});

test("signing out in one tab shuts another", async (t) => {
  const { page, monitor } = await begin(t, "phone");
  const secret = "the-secret-of-the-arbiter";
  const token = `[[web.token]]\nname = "Ines"\nrole = "arbiter"\nsecret = "${secret}"`;
  await monitor.watch(["--config", monitor.write("fairwatch.toml", token)]);
  await page.goto(`${monitor.url}/sign-in#token=${secret}`);
  await page.getByText("No games are being followed").first().waitFor();
  await page.request.post(`${monitor.url}/sign-out`, { headers: { origin: monitor.url } });
  await page.getByRole("heading", { name: "Sign in to fairwatch" }).waitFor();
});
