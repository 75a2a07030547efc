// Every page, form and paper: all of its words come from the catalogue, and axe finds no fault.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { photograph, SCREENS, stage } from "./support/browser.js";
import { fullEvent, openForms, openPage, readAll, SECRET, TYPED } from "./support/full-event.js";
import { NAMES, NEEDS_CORPUS, SEASON_EVENTS } from "./support/games.js";
import { TRANSLATIONS, wordsOf } from "./support/words.js";

const begin = stage();
const NAMED = [
  ...NAMES,
  ...SEASON_EVENTS,
  TYPED,
  ...["en", ...TRANSLATIONS].map((tag) => wordsOf(tag)("language-name")),
  // The only piece that has two letters.
  "Кр",
  "CSV PGN JSON ZIP Elo Harbour Norrby Sudby Wren Zoe fairwatch Stockfish UTC",
];
const KNOWN_WORDS = new Set(NAMED.flatMap((name) => name.match(/\p{L}+/gu)));
/** Positions, addresses and files' names; then moves, numbers and ids; and the months of dates. */
const DATA = [
  /(\w+\/){7}\w+ [wb] \S+/g,
  /\S*\w[./]\w\S*/g,
  /\d+ (Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b/g,
  /[\w-]*\d[\w-]*/g,
  // The name of whoever holds the data folder's own token.
  /^\s*arbiter\s*$/,
];

/** The lines that have words outside ⟦ and ⟧, less the marked parts. */
function unmarked(text) {
  let bare = text;
  while (/⟦[^⟦⟧]*⟧/.test(bare)) bare = bare.replace(/⟦[^⟦⟧]*⟧/g, " ");
  return bare.split("\n").filter((line) => {
    const words = DATA.reduce((rest, it) => rest.replace(it, " "), line).match(/\p{L}{2,}/gu);
    return words?.some((word) => !KNOWN_WORDS.has(word));
  });
}

test("the search for unmarked text finds it", () => {
  const marked = "⟦Round ⟧3 · Vance, Ada · 12… Nxe5 · 4 Mar 2025";
  assert.deepEqual(unmarked(`${marked}\n⟦Level: ⟧amber\nMay`), [" amber", "May"]);
});

test("the pages ask for the messages that the catalogue has for them, and no others", () => {
  const read = (folder, wanted) => {
    const root = new URL(`../../${folder}/`, import.meta.url);
    const files = readdirSync(root, { recursive: true }).filter((name) => wanted.test(name));
    return files.map((name) => readFileSync(new URL(name, root), "utf8")).join("\n");
  };
  const ids = (text, pattern) => [...new Set(text.match(pattern))].sort();
  const catalogue = read("crates/words/locales", /^en\.ftl$/);
  const askers = read("src/web", /\.(js|html|rs)$/) + catalogue;
  assert.deepEqual(
    ids(askers, /(?<=")ui-[\w-]+(?=")|(?<=\{ )ui-[\w-]+/g),
    ids(catalogue, /^ui-[\w-]+/gm),
  );
});

test("every page, form and paper is in the reader's language", NEEDS_CORPUS, async (t) => {
  const { page, monitor, newPage } = await begin(t, "phone");
  const paperTab = await newPage();
  const { pages, close } = await fullEvent(monitor, "en-XA");
  await page
    .context()
    .addCookies([{ name: "fairwatch-language", value: "en-XA", url: monitor.url }]);
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    globalThis.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      globalThis.painted.push(text);
      fillText.call(this, text, ...place);
    };
  });
  const assertNone = (faults) => {
    const lines = Object.entries(faults).map(([fault, place]) => `${place}: ${fault}`);
    assert(lines.length === 0, lines.join("\n"));
  };
  /** By the fault, the place where it was first seen. */
  const [english, inaccessible] = [{}, {}];
  const [papers, pressed] = [new Set(), new Set()];

  async function read(place, tab = page) {
    for (const line of unmarked(await tab.evaluate(readAll))) english[line.trim()] ??= place;
    const [type, lang] = await tab.evaluate(() => [
      document.contentType,
      document.documentElement.lang,
    ]);
    if (type === "text/html" && lang !== "en-XA") english[`the lang of ${place}`] = place;
  }

  async function audit(place, within = "html", runOnly = undefined) {
    if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(
      ([within, runOnly]) => globalThis.axe.run(within, { runOnly, resultTypes: ["violations"] }),
      [within, runOnly],
    );
    for (const { id, nodes } of violations) inaccessible[`${id}: ${nodes[0].html}`] ??= place;
  }

  async function examine(place) {
    await read(place);
    await photograph(page, `marked ${place}`);
    await audit(place);
    // The other theme, and what a phone hides.
    const phone = page.viewportSize();
    await page.setViewportSize(SCREENS.laptop.viewport);
    await page.emulateMedia({ colorScheme: "dark" });
    await audit(`${place}, wide and dark`, "html", ["color-contrast", "empty-table-header"]);
    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize(phone);
  }

  async function visit(path, lastToArrive) {
    const links = await openPage(page, path, lastToArrive);
    await examine(path);
    for (const link of links.filter((it) => !papers.has(it))) {
      papers.add(link);
      assert.equal((await paperTab.goto(monitor.url + link)).status(), 200, link);
      await read(link, paperTab);
    }
    await openForms(page, path, pressed, async (label) => {
      await read(label);
      await audit(label, "dialog");
    });
  }

  await page.goto(monitor.url);
  await page.locator("#token").fill("a-guess-that-is-wrong");
  await page.getByRole("button").click();
  await page.getByRole("alert").getByText("not known").waitFor();
  await examine("sign-in");
  await page.goto(`${monitor.url}/sign-in#token=${SECRET}`);
  await page.locator(".alert").waitFor();
  await paperTab.context().addCookies(await page.context().cookies());
  for (const [path, lastToArrive] of Object.entries(pages)) await visit(path, lastToArrive);
  const tabs = await page.locator("nav a").evaluateAll((all) => all.map((it) => it.pathname));
  assert.deepEqual(
    tabs.filter((path) => !pages[path]),
    [],
  );
  // Its link is made by a form.
  assert.equal((await paperTab.goto(`${monitor.url}/papers/privacy-notice`)).status(), 200);
  await read("the privacy notice", paperTab);
  await close();
  await visit("/reports", ".list");
  await monitor.stop();
  await page.locator("main[data-state=lost]").waitFor();
  await read("without the monitor");

  await t.test("the walk reached the forms and papers", () => {
    assert(pressed.size >= 30, [...pressed].join());
    const kinds = [/round/, /scan-list/, /scan-record/, /complaint-form/, /answer/, /games/];
    for (const kind of [...kinds, /^\/files.*case/, /season\/cases/, /closing/])
      assert.match([...papers].find((path) => kind.test(path)) ?? [...papers].join(), kind);
  });
  await t.test("axe finds no fault", () => assertNone(inaccessible));
  await t.test("no text is unmarked but names, moves and numbers", () => assertNone(english));
});
