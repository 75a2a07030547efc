// How soon each page of a hall of 1,500 players is usable, and how soon a change shows, beside a hall of 20.
//
//     cargo build --release && FAIRWATCH_BIN=target/release/fairwatch npm run bench
//
// `npm run bench -- wall` measures the wall of boards alone, and `-- languages` a phone's first visit in each language.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { launch, SCREENS } from "./support/browser.js";
import { analysedEvents, analysisFlags, inPlay, readGames, toPgn } from "./support/games.js";
import { Monitor, waitFor } from "./support/monitor.js";
import { TRANSLATIONS } from "./support/words.js";

const RUNS = 5;
const STALLED_BROWSERS = 20;
/** A mid-range phone on a hall's Wi-Fi. */
const PHONE = {
  slowdown: 4,
  network: { latency: 10, downloadThroughput: 20e6 / 8, uploadThroughput: 5e6 / 8 },
};
const FEWEST_PLIES = 40;
const CORRECTION_MS = 2000;

/**
 * Boards in play, with two new players for each real game.
 * @param {number} boards
 */
function round(boards) {
  const letters = (/** @type {number} */ n) =>
    [676, 26, 1].map((unit) => String.fromCharCode(97 + (Math.floor(n / unit) % 26))).join("");
  const all = analysedEvents()
    .flatMap(readGames)
    .filter((game) => game.plies.length >= FEWEST_PLIES);
  const opening = (game) =>
    game.plies
      .slice(0, FEWEST_PLIES)
      .map((ply) => ply.split(" ")[0])
      .join();
  const games = [...new Map(all.map((game) => [opening(game), game])).values()];
  return Array.from({ length: boards }, (_, index) => {
    const { tags, plies } = games[index % games.length];
    const { WhiteElo, BlackElo, TimeControl } = tags;
    const [White, Black] = [0, 1].map((side) => `P${letters(2 * index + side)}sen, Kim`);
    const [WhiteFideId, BlackFideId] = [0, 1].map((side) => String(9_000_000 + 2 * index + side));
    // Equal moves in one round would be taken for one game, so each game gets a round at most once.
    const Round = String(1 + Math.floor(index / games.length));
    const made = {
      Event: "Big Open",
      Round,
      Board: String(index + 1),
      White,
      Black,
      WhiteFideId,
      BlackFideId,
    };
    return inPlay({ tags: { ...made, WhiteElo, BlackElo, TimeControl }, plies }, plies.length - 1);
  });
}

/** Opens the stream and never reads it. */
async function stalledBrowser(/** @type {string} */ url) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").pause();
  await once(socket, "connect");
  socket.write("GET /api/v1/events HTTP/1.1\r\nHost: localhost\r\n\r\n");
  return socket.on("error", () => {}).unref();
}

/** Also gives a way to read the page's CPU time, which other work on the machine does not swell. */
async function newPage(browser, screen, monitor, locale = "en") {
  const extraHTTPHeaders = monitor ? { authorization: `Bearer ${monitor.token}` } : {};
  const page = await browser.newPage({ ...SCREENS[screen], extraHTTPHeaders, locale });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  if (screen === "phone") {
    await session.send("Emulation.setCPUThrottlingRate", { rate: PHONE.slowdown });
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", { offline: false, ...PHONE.network });
  }
  const cpuTime = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find((metric) => metric.name === "TaskDuration").value;
  };
  return { page, cpuTime };
}

/** From the start of navigation, with an empty cache, to the frame that shows `selector`. */
async function timeToLoad(page, url, selector) {
  await page.goto(url, { waitUntil: "commit" });
  const shown = page.waitForFunction(
    (it) => document.querySelector(it) && performance.now(),
    selector,
  );
  return (await shown).jsonValue();
}

/** From `change()` to the frame in which the number of `selector`'s matches differs. */
async function timeToShow(page, selector, change) {
  const before = await page.locator(selector).count();
  const shown = page.waitForFunction(
    ([it, count]) => document.querySelectorAll(it).length !== count && Date.now(),
    [selector, before],
  );
  const start = Date.now();
  await change();
  return (await (await shown).jsonValue()) - start;
}

async function measure(browser, monitor, games, screen) {
  const times = {
    "a bare page": [],
    "first use": [],
    "its CPU": [],
    "an action shows": [],
    "a new game shows": [],
  };
  const { players } = await monitor.get("standings");
  for (let run = 0; run < RUNS; run += 1) {
    const bare = await newPage(browser, screen);
    times["a bare page"].push(await timeToLoad(bare.page, `${monitor.url}/healthz`, "pre"));
    await bare.page.close();

    const { page, cpuTime } = await newPage(browser, screen, monitor);
    times["first use"].push(await timeToLoad(page, monitor.url, ".ranking tbody tr"));
    times["its CPU"].push(await cpuTime());

    const { id, name } = players[run + (screen === "phone" ? RUNS : 0)];
    await page.getByRole("searchbox").fill(name);
    const body = JSON.stringify({
      action: { kind: "watch", player_id: id, on: true },
      reason: "benchmark",
    });
    times["an action shows"].push(
      await timeToShow(page, ".badge.watched", () => monitor.post("actions", body)),
    );

    const late = games.length;
    const tags = { Event: "Big Open", Round: "1", Board: String(late + 1), Result: "*" };
    const ids = { WhiteFideId: String(8_000_000 + late), BlackFideId: String(7_000_000 + late) };
    games.push({
      tags: { ...tags, ...ids, White: `Late${late}, Ann`, Black: `Later${late}, Ben` },
      plies: ["e4"],
    });
    const pgn = toPgn(games);
    await page.getByRole("searchbox").fill(`Late${late},`);
    times["a new game shows"].push(
      await timeToShow(page, ".ranking tbody tr", () => monitor.write("games.pgn", pgn)),
    );
    await page.close();
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, describe(all)]));
}

/** @param {number[]} times */
function describe(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `${sorted[(RUNS - 1) / 2]} (${sorted.at(-1)})`;
}

/** Enters every player, and fills the registers and the log as a long event would. */
async function fillRegisters(monitor) {
  const send = async (path, body) => {
    const answer = await fetch(`${monitor.url}/api/v1/${path}`, {
      method: "POST",
      headers: { authorization: `Bearer ${monitor.token}`, "content-type": "application/json" },
      body,
    });
    assert(answer.ok, await answer.text());
  };
  const act = (action) => send("actions", JSON.stringify({ action, reason: "benchmark" }));
  const { players } = await monitor.get("standings");
  const rows = players.map(({ name, fide_id, rating }) => `${name};${fide_id};${rating ?? ""}`);
  await send("player-lists?name=entries.csv", `Name;FIDE ID;Rating\n${rows.join("\n")}`);
  for (const [place, { id: player_id }] of players.slice(0, players.length / 2).entries()) {
    await act({ kind: "scan", player_id, round: 1 + (place % 9), outcome: "nothing_found" });
    if (place % 25 === 0)
      await act({ kind: "complain", player_id, complainant: "Bo", grounds: ["other"] });
  }
}

/** Each page's first load, on a laptop. */
async function measurePages(browser, monitor) {
  const [{ id }] = (await monitor.get("standings")).players;
  const [{ whereabouts }] = (await monitor.get(`players/${id}`)).games;
  const pages = {
    hall: ["/", ".ranking tbody tr"],
    player: [`/players/${id}`, ".figures"],
    game: [`/games/${whereabouts.game_id}`, ".moves tr"],
    scans: ["/scans", ".figures"],
    complaints: ["/complaints", ".card"],
    reports: ["/reports", ".card"],
    health: ["/health", ".figures"],
    log: ["/log", ".entry"],
    "set-up": ["/setup", ".card .list"],
  };
  const row = {};
  for (const [name, [path, selector]] of Object.entries(pages)) {
    const times = [];
    while (times.length < RUNS) {
      const { page } = await newPage(browser, "laptop", monitor);
      times.push(await timeToLoad(page, monitor.url + path, `main ${selector}`));
      await page.close();
    }
    row[name] = describe(times);
  }
  return row;
}

/** On a laptop, from a move in the followed file to its notice on the wall. */
async function measureWall(browser, monitor, games) {
  const times = { "a bare page": [], "first use": [], "its CPU": [], "a notice shows": [] };
  for (let run = 0; run < RUNS; run += 1) {
    const bare = await newPage(browser, "laptop", monitor);
    times["a bare page"].push(await timeToLoad(bare.page, `${monitor.url}/healthz`, "pre"));
    await bare.page.close();

    const { page, cpuTime } = await newPage(browser, "laptop", monitor);
    times["first use"].push(await timeToLoad(page, `${monitor.url}/boards`, ".wall piece"));
    times["its CPU"].push(await cpuTime());
    // Another game on the board is a correction, which is believed only at the second reading.
    games[run].plies = `${"abcdh"[run]}3 e6 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1`.split(" ");
    monitor.write("games.pgn", toPgn(games));
    await page.waitForTimeout(CORRECTION_MS + Math.random() * 1000);
    games[run].plies.push("Ng8");
    const pgn = toPgn(games);
    const change = () => monitor.write("games.pgn", pgn);
    const called = '.wall [data-pressing] [aria-label*="pppp1ppp/4p3/8/8/"]';
    times["a notice shows"].push(await timeToShow(page, called, change));
    await page.close();
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, describe(all)]));
}

/** A phone's first visit. The languages take turns, so that other work on the machine slows them alike. */
async function measureLanguages(browser, monitor) {
  const rows = ["en", ...TRANSLATIONS].map((tag) => ({ tag, times: [], cpu: [], sizes: {} }));
  for (let run = 0; run < RUNS; run += 1) {
    for (const row of rows) {
      const { page, cpuTime } = await newPage(browser, "phone", monitor, row.tag);
      row.times.push(await timeToLoad(page, monitor.url, ".ranking tbody tr"));
      row.cpu.push(await cpuTime());
      row.sizes = await page.evaluate(() => {
        const all = performance
          .getEntriesByType("resource")
          .filter((it) => it.name.includes("/assets/"));
        const kB = (files) =>
          Math.round(files.reduce((sum, it) => sum + it.encodedBodySize, 0) / 1000);
        const words = all.filter((it) => it.name.includes("catalogue"));
        return { files: all.length, kB: kB(all), "kB of words": kB(words) };
      });
      await page.close();
    }
  }
  const described = rows.map(({ tag, times, cpu, sizes }) => [
    tag,
    { "first use": describe(times), "its CPU": describe(cpu), ...sizes },
  ]);
  return Object.fromEntries(described);
}

/** Runs `work` on a monitor that follows so many boards. */
async function withRound(boards, flags, work) {
  const monitor = new Monitor();
  try {
    const games = round(boards);
    await monitor.watch([monitor.write("games.pgn", toPgn(games)), ...flags]);
    await waitFor(
      "the round",
      async () => (await monitor.get("standings")).players.length === 2 * boards,
    );
    await work(monitor, games);
  } finally {
    await monitor.remove();
  }
}

const browser = await launch();
const [results, pageResults, wallResults, languageResults] = [{}, {}, {}, {}];
const only = process.argv[2];
for (const boards of only ? [] : [10, 750]) {
  await withRound(boards, analysedEvents().flatMap(analysisFlags), async (monitor, games) => {
    await Promise.all(Array.from({ length: STALLED_BROWSERS }, () => stalledBrowser(monitor.url)));
    for (const screen of ["laptop", "phone"]) {
      results[`${2 * boards} players, ${screen}`] = await measure(browser, monitor, games, screen);
    }
    await fillRegisters(monitor);
    pageResults[`${2 * boards} entrants`] = await measurePages(browser, monitor);
  });
}
for (const boards of only === "languages" ? [] : [10, 700]) {
  await withRound(boards, [], async (monitor, games) => {
    wallResults[`the wall of ${boards} boards`] = await measureWall(browser, monitor, games);
  });
}
if (only !== "wall") {
  await withRound(10, [], async (monitor) => {
    Object.assign(languageResults, await measureLanguages(browser, monitor));
  });
}
await browser.close();
console.log(`Milliseconds: the median (and the worst) of ${RUNS} runs`);
console.table(results);
console.table(pageResults);
console.table(wallResults);
console.table(languageResults);
