// Each reader has their own language, and each translation fits a phone and a sheet of A4.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  act,
  assertFitsScreen,
  openTab,
  photograph,
  SCREENS,
  seeHeading,
  stage,
} from "./support/browser.js";
import { fullEvent, openForms, openPage, readAll, SECRET } from "./support/full-event.js";
import { NEEDS_CORPUS } from "./support/games.js";
import { freeAddress, waitFor } from "./support/monitor.js";
import { TRANSLATIONS, wordsOf } from "./support/words.js";

const begin = stage();
/** Words that few English sentences lack, and that none of the translations has. */
const ENGLISH =
  /(?<![\p{L}\d./_-])(the|and|of|is|are|with|not|this|from|has been|moves?|games?|players?)(?![\p{L}./_-]*[\p{L}\d])/iu;
/** All three write a decimal comma. Three digits are a group, and more parts are a date or a version. */
const DECIMAL_POINT = /(?<![\w.-]|Stockfish |Art\S* ?\s)\d+\.\d\d?(?![\w.])/;
const REGULATIONS = /5\.2 \S+ 5\.3/;
const ENGLISH_MOVE = /\b[QNB][a-h]?x?[a-h][1-8]\b/;
/** The room within the margins of a printed sheet, in pixels. */
const SHEET = { width: 688, height: 994 };

/** In the browser: the words that run over two lines, or out of their page, dialog or button. */
function misfits() {
  const root = document.querySelector("dialog") ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const [range, found] = [document.createRange(), []];
  const scrolls = (it) =>
    it &&
    it !== root &&
    (getComputedStyle(it).overflowX !== "visible" || scrolls(it.parentElement));
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const parent = node.parentElement;
    if (!parent.checkVisibility()) continue;
    const frame = parent
      .closest("button, nav a, td, th, .card, dialog, html")
      .getBoundingClientRect();
    const mayBeCut = scrolls(parent);
    for (const { 0: word, index } of node.data.matchAll(/(?<![\w/.-])\p{L}{2,}(?![\w/])/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()].filter((it) => it.width > 0);
      if (boxes.at(-1)?.top > boxes[0]?.bottom - 4) found.push(`${word} is broken`);
      if (boxes[0]?.right > frame.right + 1 && !mayBeCut) found.push(`${word} sticks out`);
    }
  }
  const width = document.documentElement.scrollWidth;
  return width > screen.width ? [...found, `it is ${width} px wide`] : found;
}

/** In the browser: whether the tabs leave room for the event's name and for the end of the page. */
function tabsFit() {
  const nav = document.querySelector("nav");
  const room = Number.parseFloat(getComputedStyle(document.body).paddingBottom);
  const isBelow = getComputedStyle(nav).position === "fixed";
  return isBelow ? nav.offsetHeight <= room : document.querySelector(".brand").offsetWidth > 60;
}

/** What is wrong with a page, a form or a paper. */
async function faultsOf(page, place) {
  const lines = (await page.evaluate(readAll)).replace(REGULATIONS, "").split("\n");
  const isEnglish = (line) => [ENGLISH, DECIMAL_POINT, ENGLISH_MOVE].some((it) => it.test(line));
  const faults = [...lines.filter(isEnglish), ...(await page.evaluate(misfits))];
  await photograph(page, place);
  return faults.map((fault) => `${place}: ${fault.trim()}`);
}

async function faultsOfTabs(page) {
  const [phone, faults] = [page.viewportSize(), []];
  for (const width of [320, 450, 600, 770, 970, 1290, phone.width]) {
    await page.setViewportSize({ ...phone, width });
    await assertFitsScreen(page).catch((error) => faults.push(error.message));
    if (!(await page.evaluate(tabsFit))) faults.push(`the tabs do not fit ${width} px`);
  }
  return faults;
}

/** The sheets that a paper takes, or that the first page of a case file does. */
async function sheets(tab) {
  await tab.evaluate(() => {
    for (const later of document.querySelectorAll(".last-on-page ~ *")) later.remove();
    document.querySelector(".last-on-page")?.classList.remove("last-on-page");
  });
  return (await tab.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("a page follows the browser, and then its switch", async (t) => {
  const { monitor, newPage } = await begin(t, "phone");
  await monitor.watch([]);
  const [de, es, fr] = ["de", "es", "fr"].map(wordsOf);
  const page = await newPage({ ...SCREENS.phone, locale: "de-AT" });
  await page.goto(monitor.url);
  await seeHeading(page, de("ui-sign-in-heading"));
  await page.getByLabel(de("ui-language")).selectOption("es");
  await seeHeading(page, es("ui-sign-in-heading"));
  await photograph(page, "es sign-in");

  const loaded = [];
  page.on("response", (it) => it.url().includes("catalogue") && loaded.push(it.text()));
  await page.locator("#token").fill(monitor.token);
  await page.getByRole("button").click();
  await seeHeading(page, es("ui-setup"));
  const catalogues = (await Promise.all(loaded)).join();
  assert.deepEqual(
    [es, de, fr, wordsOf("en")].map((say) => catalogues.includes(say("ui-use-list"))),
    [true, false, false, false],
  );
  await page.locator("footer").getByText(es("ui-language-note")).waitFor();
  await page.locator("footer select").selectOption("fr");
  await seeHeading(page, fr("ui-setup"));

  // The papers have a language of their own, and links to the others.
  await act(page, fr("ui-choose-papers-language"), { language: "de" });
  await page.getByText(fr("ui-papers-language.note", { name: "Deutsch" })).waitFor();
  await openTab(page, fr("ui-pages.log"));
  await seeHeading(page, fr("log-set-language", { name: "Deutsch" }));
  await page.goto(`${monitor.url}/papers/privacy-notice?controller=Norrby`);
  await page.getByText(de("translation-note")).waitFor();
  await page.getByRole("link", { name: "Español" }).click();
  await page.getByText(es("translation-note")).waitFor();
  await page.getByRole("link", { name: "English" }).click();
  await page.locator("html[lang=en]").getByText("Norrby").waitFor();
  assert.equal(await page.locator(".translated").count(), 0);
});

test("a home's pages are whole in each translation, and fit", async (t) => {
  const { monitor, newPage } = await begin(t, "phone");
  const url = `http://${await freeAddress()}`;
  monitor.origins.push(url);
  monitor.run(["serve", "--home", "home", "--workers", "0", "--listen", new URL(url).host]);
  await waitFor("the home", async () => (await fetch(`${url}/healthz`).catch(() => null))?.ok);
  const token = readFileSync(join(monitor.folder, "home/arbiter-token"), "utf8").trim();
  const pages = { "/complaints": "h1", "/setup": ":scope:has(.link)", "/": "button" };
  for (const tag of TRANSLATIONS) {
    const page = await newPage({ ...SCREENS.phone, locale: tag });
    const examine = async (place) =>
      assert.deepEqual(await faultsOf(page, `${tag} home ${place}`), []);
    await page.goto(`${url}/sign-in#token=${token}`);
    await page.locator("main[data-state=live]").waitFor();
    for (const [path, lastToArrive] of Object.entries(pages)) {
      await openPage(page, path, lastToArrive);
      await examine(path);
    }
    assert.deepEqual(await faultsOfTabs(page), []);
    await page.getByRole("button", { name: wordsOf(tag)("ui-new-event") }).click();
    await page.locator("dialog [name=name]").fill(`Harbour ${tag}`);
    await examine("form");
    await page.locator("dialog button.primary").click();
    await seeHeading(page, wordsOf(tag)("ui-setup-games"));
    await examine("event");
    assert.deepEqual(await faultsOfTabs(page), []);
  }
});

test("each translation is whole, and fits", NEEDS_CORPUS, async (t) => {
  const { monitor, newPage } = await begin(t, "phone");
  const { pages, close } = await fullEvent(monitor, "en");
  const signedIn = async (device) => {
    const page = await newPage(device);
    await page.goto(`${monitor.url}/sign-in#token=${SECRET}`);
    await page.locator(".alert").waitFor();
    return page;
  };
  const faults = new Set();
  async function examine(page, place) {
    for (const fault of await faultsOf(page, place)) faults.add(fault);
  }

  const papers = new Set(["/papers/privacy-notice"]);
  for (const tag of TRANSLATIONS) {
    const [page, pressed] = [await signedIn({ ...SCREENS.phone, locale: tag }), new Set()];
    for (const [path, lastToArrive] of Object.entries(pages)) {
      for (const link of await openPage(page, path, lastToArrive)) papers.add(link);
      await examine(page, `${tag} ${path}`);
      await openForms(page, path, pressed, (label) => examine(page, `form ${tag} ${label}`));
    }
    for (const fault of await faultsOfTabs(page)) faults.add(`${tag}: ${fault}`);
    await page.close();
  }

  await close();
  const tab = await signedIn({ viewport: SHEET });
  for (const link of await openPage(tab, "/reports", ".list")) papers.add(link);
  await tab.emulateMedia({ media: "print" });
  // Other rounds are alike.
  for (const link of [...papers].filter((it) => !/-0[1-3]\.html/.test(it))) {
    await tab.goto(`${monitor.url}${link}?language=en`);
    await photograph(tab, `en ${link}`);
    const english = await sheets(tab);
    for (const tag of TRANSLATIONS) {
      await tab.goto(`${monitor.url}${link}?language=${tag}`);
      await tab.getByText(wordsOf(tag)("translation-note")).waitFor();
      await examine(tab, `${tag} ${link}`);
      // Longer words may fill another sheet of a long report.
      const own = english === 1 && (await sheets(tab));
      if (own > 1) faults.add(`${tag} ${link}: ${own} sheets, where English has one`);
    }
  }
  assert(papers.size > 12, [...papers].join());
  assert(faults.size === 0, [...faults].join("\n"));
});
