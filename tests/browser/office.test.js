// Scans, complaints, the handover and the closing, as an officer and a steward meet them.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  act,
  assertFitsScreen,
  openTab,
  photograph,
  readPaper,
  seeHeading,
  stage,
} from "./support/browser.js";
import { harbourOpen, NAMES, NEEDS_CORPUS, OPEN_ANALYSIS, toPgn } from "./support/games.js";
import { waitFor } from "./support/monitor.js";

const begin = stage();
const UNSEEN = "Wren, Zoe";
/** A4 within its margins, in pixels. */
const PRINTED_WIDTH = 688;

const rowOf = (page, text) => page.locator("li", { hasText: text });
const linkIn = (page, text, name) => rowOf(page, text).getByRole("link", { name, exact: true });
const press = (within, name) => within.getByRole("button", { name, exact: true }).first().click();

async function look(page, name) {
  for (const size of ["150%", ""]) {
    await page.evaluate((it) => document.documentElement.style.setProperty("font-size", it), size);
    await assertFitsScreen(page);
    await photograph(page, name + size);
  }
}

/** An event whose first round has ended, with that round's list and the next both open. */
async function afterRoundOne(t) {
  const { page, monitor, newPage } = await begin(t, "phone");
  const rows = [...NAMES, UNSEEN].map((name) => `${name};2750`);
  const list = monitor.write("entries.csv", `Name;Rating\n${rows.join("\n")}`);
  const config = monitor.write("fairwatch.toml", "[reports]\nscan_list_size = 9");
  await monitor.watch([
    monitor.write("open.pgn", ""),
    "--players",
    list,
    "--config",
    config,
    ...OPEN_ANALYSIS,
  ]);
  const lists = async (count) => (await monitor.get("scans")).lists.length === count;
  await waitFor("the first list", () => lists(1));
  monitor.write("open.pgn", toPgn(harbourOpen(1)));
  await waitFor("the second list", () => lists(2));
  await monitor.post("people", { name: "Steward Kei", role: "steward" });
  const { links } = await monitor.get("sign-in-links");
  const steward = await newPage();
  await steward.goto(links.find((it) => it.role === "steward").url);
  await seeHeading(steward, "Round 1");
  return { page, monitor, steward };
}

test(
  "a steward chooses each outcome, may take it back, and learns that the event has moved",
  NEEDS_CORPUS,
  async (t) => {
    const { page, monitor, steward } = await afterRoundOne(t);
    assert.deepEqual(await steward.locator(".columns h2").allTextContents(), [
      "Round 1",
      "Round 2",
    ]);
    await steward.getByText("of the same gender").waitFor();
    await press(rowOf(steward, UNSEEN), "Record");
    await seeHeading(steward, `Scan in round 1: ${UNSEEN}`);
    assert.equal(await steward.locator("dialog [name=outcome]:invalid").count(), 1);
    await press(steward, "Cancel");
    await act(steward, "Record", { outcome: "nothing_found" }, rowOf(steward, UNSEEN));
    await act(steward, "Take back", {});
    await steward.getByText("Nothing found").waitFor({ state: "detached" });
    await act(steward, "Record", { outcome: "nothing_found", remark: "Smartwatch handed in" });
    await steward.getByRole("button", { name: "Take back" }).waitFor();
    await look(steward, "office steward");
    await readPaper(steward, steward.getByRole("link", { name: /^Print/ }), "office scan list");

    await page.goto(`${monitor.url}/scans`);
    await page.getByText("Smartwatch handed in").waitFor();
    await look(page, "office scans");
    await openTab(page, "Reports");
    await act(page, "Hand over", {});
    await seeHeading(steward, "This event has moved");
    assert.equal(await steward.getByRole("button", { name: "Record" }).count(), 0);
    await look(steward, "office steward after the handover");
    await page.reload();
    await page.getByText("No sign-in comes with the event").waitFor();
    await look(page, "office handed over");
    await act(page, "Go on here after all", { reason: "The colleague is ill" });
    await seeHeading(steward, "Round 1");

    assert.equal((await steward.goto(`${monitor.url}/papers/scan-record`)).status(), 403);
    await seeHeading(steward, "This page cannot be shown");
    await steward.getByRole("link", { name: "Back to the dashboard" }).click();
    await seeHeading(steward, "Round 1");
  },
);

test(
  "a device on a player who was never broadcast leads to a case file and a closing",
  NEEDS_CORPUS,
  async (t) => {
    const { page, monitor, steward } = await afterRoundOne(t);
    await page.goto(`${monitor.url}/reports`);
    await act(page, "Change the time zone", { name: "Pacific/Chatham" });
    await page.getByText("change it before you print").waitFor();
    const found = {
      outcome: "device_found",
      witness: "Duarte Ferreira",
      remark: "A telephone was in the left sock, switched on, with a chess program open on it",
    };
    await act(steward, "Record", found, rowOf(steward, UNSEEN));
    await page.waitForFunction(() => document.title.startsWith("(1) "));

    const { id } = (await monitor.get("standings")).entrants[0];
    await page.goto(`${monitor.url}/players/${id}`);
    await act(page, "Add a note", { reason: "Wears a cap" });
    await page.getByText("Wears a cap").waitFor();
    assert.equal(await page.getByText("1 scan refused or with a device").count(), 1);

    await press(page, "Complaint");
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Complainant", { exact: true }).fill("Lio Quill");
    await dialog.locator("[name=device]").check();
    await dialog.locator("[name=from0]").fill("20");
    await dialog.locator("[name=text]").fill("Something buzzed.");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    await dialog.getByText("To discard what you have typed").waitFor();
    await press(dialog, "Enter the complaint");
    await dialog.getByText("Choose the game in which").waitFor();
    await photograph(page, "form complaint kept");
    await dialog.locator("[name=from0]").fill("");
    await press(dialog, "Enter the complaint");
    await dialog.waitFor({ state: "detached" });
    await act(page, "Case file", { allegation: "A telephone." });
    assert.match(
      await readPaper(page, linkIn(page, "Case file 1", "Open"), "office case"),
      /Wren, Zoe\s+Harbour Open.*a device was found.*No game of this player/s,
    );

    await openTab(page, "Complaints");
    await act(page, "Examined", { reason: "Had the player scanned" });
    await act(page, "Referred", { reason: "To the federation, for the telephone" });
    await page.getByText("not forwarded").waitFor();
    await look(page, "office complaints");
    for (const name of ["Form", "Blank form", "Findings for FIDE", "Answer to the complainant"])
      await readPaper(page, page.getByRole("link", { name, exact: true }), `office ${name}`);
    await openTab(page, "Reports");
    await act(page, "Close the event", { all_the_same: "on", officers: "Ines", reason: "None" });
    const closing = () => readPaper(page, linkIn(page, "to sign", "Open"), "office closing");
    assert.match(await closing(), /Complaint 1 is not forwarded/);
    await openTab(page, "Complaints");
    await act(page, "Forwarded", { reason: "By e-mail" });
    await openTab(page, "Reports");
    await page.getByRole("button", { name: "Close again" }).waitFor();
    await look(page, "office out of date");
    assert.match(await closing(), /^This report is out of date.*\n+CONFIDENTIAL/m);

    const [notice] = await Promise.all([
      page.waitForEvent("popup"),
      act(page, "Notice for entrants", { controller: "Harbour Chess Club", transfers: "none" }),
    ]);
    assert.match(
      await notice.locator("body:has(h1)").innerText(),
      /^[^[]*Harbour Chess Club[^[]*$/,
    );
    await photograph(notice, "office notice");

    for (const path of ["/papers/scan-record", "/files/event.html", "/files/round-01.html"]) {
      const [tab] = await Promise.all([
        page.waitForEvent("popup"),
        page.evaluate((it) => void open(it), path),
      ]);
      await tab.locator("h1").waitFor();
      await tab.setViewportSize({ width: PRINTED_WIDTH, height: 1000 });
      await tab.emulateMedia({ media: "print" });
      await photograph(tab, `office ${path}`);
      assert.deepEqual(await tab.evaluate(brokenWords), [], path);
    }
  },
);

/** The words of tables that are set on two lines. */
function brokenWords() {
  const texts = [...document.querySelectorAll("td")].flatMap((cell) => [...cell.childNodes]);
  return texts
    .filter((it) => it instanceof Text)
    .flatMap((text) =>
      [...text.data.matchAll(/\p{L}+/gu)]
        .filter(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1;
        })
        .map(([word]) => word),
    );
}
