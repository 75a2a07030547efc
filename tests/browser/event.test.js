// A two-section open, from its entry list to its closing, with no command but `watch`.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  act,
  assertFitsScreen,
  openTab,
  photograph,
  readPaper,
  SCREENS,
  seeHeading,
  stage,
} from "./support/browser.js";
import {
  analysisFlags,
  harbourOpen,
  inPlay,
  MISRATED,
  NEEDS_CORPUS,
  OPEN_ANALYSIS,
  readGames,
  toPgn,
} from "./support/games.js";
import { waitFor } from "./support/monitor.js";
import { wordsOf } from "./support/words.js";

const begin = stage();
const SECRET = "the-secret-of-the-officer";
const JUNIOR_EVENT = "2023-czech-championship-u20-women";
const JUNIORS = [
  "Aalto",
  "Brandt",
  "Castell",
  "Dunmore",
  "Eriksen",
  "Falk",
  "Grieve",
  "Holm",
  "Ibarra",
  "Jessop",
].map((name) => `${name}, Jo`);
const UNSEEN = "Wren, Zoe";

/** Two rounds of two teams' players, under made-up names. */
function juniors() {
  const games = readGames(JUNIOR_EVENT).filter(({ tags }) => Number.parseInt(tags.Round, 10) <= 2);
  const originals = [...new Set(games.flatMap(({ tags }) => [tags.White, tags.Black]))];
  return games.map(({ tags, plies }) => {
    const [White, Black] = [tags.White, tags.Black].map((it) => JUNIORS[originals.indexOf(it)]);
    const { Result, TimeControl, WhiteElo, BlackElo } = tags;
    const Round = String(Number.parseInt(tags.Round, 10));
    return {
      tags: { Event: "Harbour Open", Round, White, Black, WhiteElo, BlackElo, Result, TimeControl },
      plies,
    };
  });
}

function entryList(masters) {
  const names = new Set(masters.flatMap(({ tags }) => [tags.White, tags.Black]));
  const rows = [
    ...[...names].map((it) => `${it};Masters;`),
    ...[...JUNIORS, UNSEEN].map((it, place) => `${it};Juniors;${place % 2 ? "Norrby" : "Sudby"}`),
  ];
  const rating = (row) =>
    row.startsWith(MISRATED.name) ? MISRATED.rating : row.includes("Masters") ? 2750 : 1950;
  return `Name;Section;Team;Rating\n${rows.map((row) => `${row};${rating(row)}`).join("\n")}`;
}

async function startAs(name, language, screen, t) {
  const { monitor, newPage } = await begin(t, screen);
  const anotherPage = () => newPage({ ...SCREENS[screen], locale: language });
  const page = await anotherPage();
  const token = `[[web.token]]\nname = "${name}"\nrole = "arbiter"\nsecret = "${SECRET}"`;
  await monitor.watch([
    "--config",
    monitor.write("fairwatch.toml", token),
    ...OPEN_ANALYSIS,
    ...analysisFlags(JUNIOR_EVENT),
  ]);
  await page.goto(`${monitor.url}/sign-in#token=${SECRET}`);
  await seeHeading(page, wordsOf(language)("ui-setup"));
  return { page, monitor, anotherPage };
}

async function look(page, name) {
  await assertFitsScreen(page);
  await photograph(page, name);
}

const linkIn = (page, text, name) =>
  page.locator("li", { hasText: text }).getByRole("link", { name, exact: true });

for (const language of ["en", "de"]) {
  test(`an officer runs a whole event from the dashboard, in ${language}`, NEEDS_CORPUS, (t) =>
    runEvent(t, language),
  );
}

async function runEvent(t, language) {
  const say = wordsOf(language);
  const step = (state) =>
    say(`ui-complaint-state.${state}`).replace(/^./, (it) => it.toUpperCase());
  const assertHas = (text, part) => assert(text.includes(part), `${part} is not in ${text}`);
  const open = say("paper-document-format", { extension: "html" });
  const nextList = `${say("ui-round-numbered", { round: 3 })} · Juniors`;
  const first = await startAs("Ines", language, "phone", t);
  const { page, monitor } = first;
  const masters = harbourOpen(5);

  await page
    .getByLabel(say("ui-player-list"))
    .setInputFiles(monitor.write("entries.csv", entryList(masters)));
  await page.getByRole("button", { name: say("ui-use-list") }).click();
  await page.locator("[name=section]").selectOption("Masters");
  await page.getByLabel(say("ui-rounds")).fill("5");
  await page.getByRole("button", { name: say("ui-set-rounds") }).click();
  await page.getByText(say("ui-section-rounds", { section: "Masters", rounds: 5 })).waitFor();
  await page.getByLabel(say("ui-name"), { exact: true }).fill("Kei");
  await page.getByRole("button", { name: say("ui-add-person") }).click();
  const stewardsLink = await page.locator("details[open] .link").textContent();
  mkdirSync(join(monitor.folder, "boards"));
  await page.getByLabel(say("ui-source")).fill(join(monitor.folder, "boards"));
  await page.getByRole("button", { name: say("ui-follow-games") }).click();
  await page.getByText(say("ui-feed-games", { games: 0, playing: 0 })).waitFor();
  await look(page, "set-up");

  await openTab(page, say("ui-pages.hall"));
  await page.getByRole("link", { name: UNSEEN }).click();
  await act(page, say("ui-watch"), { reason: "A warning from the federation" });
  await page.getByText(say("ui-on-watch-list")).first().waitFor();
  await look(page, "entrant");

  // A list stands once somebody has opened it.
  const list = join(monitor.folder, "data/reports/scan-list-01.html");
  await waitFor("the list", async () => existsSync(list) && readFileSync(list).includes(UNSEEN));
  const steward = await first.anotherPage();
  await steward.goto(stewardsLink);
  const rowOf = (it, name) => it.locator("li", { hasText: name });
  await act(
    steward,
    say("ui-record"),
    { outcome: "refused", witness: "Duarte" },
    rowOf(steward, UNSEEN),
  );
  await rowOf(steward, UNSEEN).getByText(say("ui-scan-outcome.refused")).waitFor();
  await act(steward, say("ui-record"), { outcome: "nothing_found" });
  await steward.getByText(say("ui-scan-outcome.nothing_found")).waitFor();
  const telling = ["ROI", "watch list", say("ui-on-watch-list"), say("level", { level: "amber" })];
  assert.doesNotMatch(
    await steward.locator("body").innerText(),
    new RegExp(telling.join("|"), "i"),
  );
  await look(steward, "steward");
  assert.match(
    await readPaper(
      steward,
      steward.getByRole("link", { name: say("ui-print-list") }),
      "scan list",
    ),
    /Wren/,
  );

  await page.getByRole("link", { name: say("ui-banner-scans", { scans: 1 }) }).click();
  await look(page, "hall before round one");
  await act(page, say("ui-note-what-was-done"), {
    reason: "Told the chief arbiter, who gave a warning",
  });
  await page.getByText(say("ui-banner-scans", { scans: 1 })).waitFor({ state: "detached" });

  monitor.write("boards/juniors.pgn", toPgn(juniors()));
  monitor.write(
    "boards/masters.pgn",
    toPgn(masters.map((it, place) => (place < 16 ? it : inPlay(it, 40)))),
  );
  await seeHeading(page, say("ui-hall-alerts", { alerts: 1 }));
  await page.locator("summary", { hasText: say("ui-matches", { count: "" }) }).click();
  await page.getByText(/Norrby [\d.,]+ – Sudby/).waitFor();
  await act(page, say("ui-away"), {}, page.locator(".alert"));
  await look(page, "hall");

  await openTab(page, say("ui-pages.complaints"));
  const { players } = await monitor.get("standings", SECRET);
  const { games } = await monitor.get(`players/${players[0].id}`, SECRET);
  const complaint = {
    player: players[0].id,
    complainant: "Bo Lindqvist",
    contact: "555 0100",
    above_rating: "on",
  };
  await act(page, say("ui-new-complaint"), {
    ...complaint,
    game0: games[4].whereabouts.game_id,
    from0: "18",
    text: "Far too strong for 1500.",
  });
  await page.getByText(say("ui-rating-alone")).waitFor();
  await act(page, step("examined"), { reason: "Read the game sheet" });
  await look(page, "complaints");
  monitor.write("boards/masters.pgn", toPgn(masters));
  await page.getByText(say("ui-connection.idle")).waitFor();
  assertHas(
    await readPaper(page, page.getByRole("link", { name: say("ui-game-sheet") }), "game sheet"),
    say("ui-absence-form.logged"),
  );
  assert.match(
    await readPaper(
      page,
      page.getByRole("link", { name: say("ui-complaint-paper"), exact: true }),
      "complaint form",
    ),
    /555 0100/,
  );
  await readPaper(page, page.getByRole("link", { name: say("ui-blank-form") }), "blank form");
  await act(page, step("referred"), { reason: "To the federation" });
  await act(page, say("ui-case-file"), {
    allegation: "That the player had outside help in round 5.",
  });
  const firstCase = await readPaper(
    page,
    linkIn(page, say("paper-case-title", { number: 1 }), open),
    "case file",
  );
  assert.match(firstCase, /outside help in round 5/);
  assert.doesNotMatch(firstCase, /555 0100/);
  await readPaper(
    page,
    linkIn(page, `${say("paper-document-event")} · Juniors`, open),
    "round report",
  );

  await openTab(page, say("ui-pages.scans"));
  await seeHeading(page, nextList);
  await rowOf(page.locator(".card", { hasText: nextList }), UNSEEN)
    .first()
    .waitFor();
  await look(page, "scans");
  const openLists = (it) => it.locator("main > .columns h3").allTextContents();
  const drawn = await openLists(page);
  assert.equal(await page.getByText(say("ui-round-numbered", { round: 6 })).count(), 0);

  await openTab(page, say("ui-pages.reports"));
  await act(page, say("ui-hand-over"), {});
  await page.getByText(say("handover-complaints", { count: 1 })).waitFor();
  await page.getByText(say("warning-handed-over")).waitFor();
  await look(page, "reports");
  const [bundle] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: say("ui-save-bundle") }).click(),
  ]);

  const { page: next } = await startAs("Lida", language, "laptop", t);
  await next.getByLabel(say("ui-bundle")).setInputFiles(await bundle.path());
  await next.getByRole("button", { name: say("ui-take-over") }).click();
  await next.locator("#event", { hasText: "Harbour Open" }).waitFor();
  await next.getByRole("link", { name: say("ui-banner-taken-over") }).click();
  await next.getByText(say("handover-complaints", { count: 1 })).waitFor();
  await look(next, "taken over");
  await next.getByRole("button", { name: say("ui-taken-over-read") }).click();
  await next.getByText(say("ui-banner-taken-over")).waitFor({ state: "detached" });
  await openTab(next, say("ui-pages.scans"));
  await seeHeading(next, nextList);
  assert.deepEqual(await openLists(next), drawn);
  await look(next, "scans on a laptop");
  const record = await readPaper(
    next,
    next.getByRole("link", { name: say("ui-print-record") }),
    "scan record",
  );
  const totals = say("paper-scans-drawn", {
    drawn: "N",
    done: "N",
    refused: 1,
    not_playing: 0,
    missed: "N",
  });
  assert.match(record, new RegExp(totals.replaceAll(/\bN\b/g, "\\d+")));

  await openTab(next, say("ui-pages.complaints"));
  await act(next, step("answered"), { reason: "By letter" });
  await act(next, step("forwarded"), { reason: "By e-mail" });
  assert.doesNotMatch(
    await readPaper(next, next.getByRole("link", { name: say("ui-complaint-answer") }), "answer"),
    /ROI|Vance/,
  );
  await openTab(next, say("ui-pages.reports"));
  await act(next, say("ui-new-case-file"), { player: players[1].id });
  await readPaper(
    next,
    linkIn(next, say("paper-case-title", { number: 2 }), open),
    "case file unflagged",
  );
  await act(next, say("ui-close"), {
    officers: "Ines and Lida",
    broadcast_delay: "on",
    reason: "Nothing to add",
  });
  const closing = await readPaper(
    next,
    linkIn(next, say("paper-document-closing"), open),
    "closing",
  );
  assertHas(closing, "Ines and Lida");
  assertHas(
    closing,
    say("paper-closing-complaint-counts", {
      received: 1,
      unfounded: 0,
      referred: 1,
      undecided: 0,
      cases: 2,
    }),
  );
  assert.doesNotMatch(
    await readPaper(next, linkIn(next, say("paper-document-organiser"), open), "organiser"),
    /Vance|Wren|Lindqvist/,
  );
  await linkIn(next, say("paper-document-archive"), "ZIP").waitFor();
  await look(next, "reports on a laptop");
}
