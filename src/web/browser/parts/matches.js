// The matches of a team event, in the latest round of each section.

/** @import { Level, Row } from "../types.js" */
import { el, fill, link, list, onChange } from "../lib/dom.js";
import { byName, count, dotted, sectionName } from "../lib/format.js";
import { levelBadge } from "./levels.js";

/**
 * @typedef {object} Match
 * @property {string} name
 * @property {string} place
 * @property {[team: string, points: number][]} teams
 * @property {number} playing Players whose game goes on.
 * @property {{ id: string, name: string, level: Level }[]} flagged
 */

export function matchesCard() {
  const card = el("details", "card");
  const draw = onChange((/** @type {Match[]} */ all) => {
    fill(card, el("summary", {}, `Matches: ${all.length}`), list(all.map(describe), ""));
    return all.length > 0 && card;
  });
  return (/** @type {Row[]} */ players) => draw(matches(players));
}

/** @param {Row[]} players */
function matches(players) {
  /** @type {Map<string, Match>} */
  const all = new Map();
  for (const { id, name, level, team, section, rounds, board } of players) {
    if (!board?.match || (board.round ?? 0) !== rounds) continue;
    const place = dotted(sectionName(section), board.round !== null && `Round ${board.round}`);
    const key = dotted(place, board.match);
    const match = all.get(key) ?? { name: board.match, place, teams: [], playing: 0, flagged: [] };
    all.set(key, match);
    const own = match.teams.find(([name]) => name === team);
    if (own) own[1] += board.points ?? 0;
    else if (team) match.teams.push([team, board.points ?? 0]);
    match.playing += Number(board.live);
    if (level !== "none") match.flagged.push({ id, name, level });
  }
  return [...all.values()].sort(
    (a, b) => b.flagged.length - a.flagged.length || byName(a.name, b.name),
  );
}

/** @param {Match} match */
function describe({ name, place, teams, playing, flagged }) {
  const score = teams.map(([team, points]) => `${team} ${points}`).sort(byName);
  return [
    el("h3", {}, score.length === 2 ? score.join(" – ") : name),
    el(
      "p",
      "small",
      dotted(place, playing > 0 && `${count(Math.ceil(playing / 2), "board")} in play`),
    ),
    ...flagged.map(
      ({ id, name, level }) =>
        level !== "none" && el("p", "row", levelBadge(level), link("players", id, name)),
    ),
  ];
}
