// An event in which every page, form and paper has something to show, and the walk through them.

import assert from "node:assert/strict";
import { once } from "node:events";
import {
  harbourOpen,
  harbourOpenInPlay,
  harbourSeason,
  MISRATED,
  NAMES,
  OPEN_ANALYSIS,
  toPgn,
} from "./games.js";
import { waitFor } from "./monitor.js";

export const SECRET = "the-secret-of-the-officer";
/** All that is typed. */
export const TYPED = "Lorem";

/** A season, and an event of it with an alert, games in play, and something in every register. */
export async function fullEvent(monitor, language) {
  const files = harbourSeason().map((text, place) => monitor.write(`${place}.pgn`, text));
  const flags = ["--archive", "archive", ...OPEN_ANALYSIS];
  const adding = monitor.run(["season", "add", ...files.slice(0, 3), "--workers", "0", ...flags]);
  assert.deepEqual(await once(adding, "exit"), [0, null]);
  const teams = { WhiteTeam: "Norrby", BlackTeam: "Sudby" };
  const withTeams = (games) => games.map((it) => ({ ...it, tags: { ...it.tags, ...teams } }));
  const games = withTeams(harbourOpenInPlay(5));
  const token = `[[web.token]]\nname = "Ines"\nrole = "officer"\nsecret = "${SECRET}"`;
  const config = monitor.write("fairwatch.toml", `[reports]\nlanguage = "${language}"\n${token}`);
  await monitor.watch([monitor.write("open.pgn", toPgn(games)), "--config", config, ...flags]);

  const get = (path) => monitor.get(path, SECRET);
  // A season's case file is in the language of whoever makes it.
  const headers = { authorization: `Bearer ${SECRET}`, cookie: `fairwatch-language=${language}` };
  const post = (path, body) => monitor.post(path, body, headers);
  const act = (action) => post("actions", { action, reason: TYPED });
  await waitFor("an alert", async () => (await get("alerts")).alerts.length > 0);
  const { players } = await get("standings");
  const player_id = players.find(({ name }) => name === MISRATED.name).id;
  const other = players.find(({ name }) => name === NAMES[1]).id;
  const played = (await get(`players/${player_id}`)).games.map((it) => it.whereabouts.game_id);
  const entries = [`${NAMES[1]};2100`, "Okonjo, Zoe;2000", "Wren, Zoe;"];
  await post("player-lists?name=entries.csv", `${TYPED};Elo\n${entries.join("\n")}`);
  await act({ kind: "watch", player_id, on: true });
  await act({ kind: "observe", what: "absence", player_id, game_id: played[4], move: 23 });
  await act({ kind: "exclude", game_id: played[0], from_move: 10, to_move: 12 });
  await act({ kind: "scan", player_id: other, round: 5, outcome: "refused", witness: "Zoe" });
  const complaint = { player_id, complainant: "Bo", grounds: ["above_rating"] };
  for (const games of [[{ game_id: played[0], from_move: 18 }], []])
    await act({ kind: "complain", ...complaint, games });
  for (const state of ["examined", "referred"])
    await act({ kind: "advance_complaint", number: 1, state });
  await post("people", { name: "Kei", role: "steward" });

  const season = await get("season");
  const person = season.people.find(({ name }) => name === MISRATED.name).id;
  const papers = { allegation: TYPED };
  await post("cases", { player_id, papers });
  await post("season/actions", {
    action: { kind: "make_case", id: person, papers },
    reason: TYPED,
  });
  const pages = {
    "/": ".alert",
    [`/players/${player_id}`]: "canvas",
    [`/players/${other}`]: ".figures",
    [`/games/${played[0]}?ply=31`]: "cg-board",
    [`/games/${played[4]}`]: "cg-board",
    "/players/nobody": "h1",
    "/boards": ".diagram",
    [`/boards/${played[4]}`]: ".diagram",
    "/scans": ".figures",
    "/complaints": ".card",
    "/reports": ".list",
    "/health": ".figures",
    "/log": ".entry",
    "/setup": ":scope:has(.changing):has(.link):has(.badge)",
    "/scoresheets": ".onward",
    [`/scoresheets/${played[4]}`]: "cg-board",
    "/season": ":scope:has([href^='/players/'])",
    [`/season/${person}`]: ".figures",
    [`/season/${season.events[0].id}`]: "details.card",
  };
  async function close() {
    monitor.write("open.pgn", toPgn(withTeams(harbourOpen(5))));
    await waitFor("the round's end", async () => (await get(`games/${played[4]}`)).ended);
    await act({ kind: "close", officers: "Ines", measures: ["broadcast_delay"] });
    const isClosing = ({ kind }) => kind === "closing";
    await waitFor("the closing", async () => (await get("documents")).documents.some(isClosing));
  }
  return { pages, close };
}

/** What a reader can see or hear of the page, piece by piece. */
export function readAll() {
  const copy = document.documentElement.cloneNode(true);
  for (const unread of copy.querySelectorAll("style, script")) unread.remove();
  const attributes = ["aria-label", "title", "placeholder", "alt", "data-label"];
  const pieces = [...copy.querySelectorAll("*")].flatMap((element) => {
    element.append(element.matches("a, b, i, em, strong, span") ? " " : "\n");
    const offer = element.matches("datalist option") ? element.value : null;
    return [offer, ...attributes.map((name) => element.getAttribute(name))];
  });
  return [copy.textContent, ...pieces, ...(globalThis.painted ?? [])].join("\n");
}

/**
 * Opens a page and all that is folded on it, and gives the addresses of its papers.
 * @param {string} lastToArrive A selector.
 */
export async function openPage(page, path, lastToArrive) {
  await page.evaluate(async (it) => (await import("/assets/lib/dom.js")).go(it), path);
  await page.locator("main[data-state=live]").locator(lastToArrive).first().waitFor();
  await page.locator("details").evaluateAll((all) => {
    for (const it of all) it.open = true;
  });
  const links = await page.locator("a.paper").evaluateAll((all) => all.map((it) => it.pathname));
  return links.filter((link) => !/\.(zip|json|csv|pgn)$/.test(link));
}

/**
 * Opens each form of the page whose label is not among the `pressed`, for `examine`.
 * @param {Set<string>} pressed
 * @param {(label: string) => Promise<unknown>} examine
 */
export async function openForms(page, path, pressed, examine) {
  // All other buttons open a form.
  const openers =
    "main button[type=button]:not(.windowed, .law *, .changing *, .moves *, .sheet *, td.unbroken *)";
  for (const button of await page.locator(openers).all()) {
    const label = `${path.split("/")[1]} ${await button.textContent()}`;
    if (pressed.has(label)) continue;
    pressed.add(label);
    await button.dispatchEvent("click");
    await page.getByRole("dialog").waitFor();
    await examine(label);
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
  }
}
