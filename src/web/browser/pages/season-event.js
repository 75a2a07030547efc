// One event of the archive as it was judged alone, its games, and what an officer can do about it.

/** @import { EventInSeason, Game, GameInSeason, GamesInSeason, SeasonEvent } from "../types.js" */
/** @import { Column } from "../lib/dom.js" */
/** @import { Read } from "../parts/season.js" */
import {
  button,
  card,
  el,
  figures,
  foldable,
  go,
  heading,
  item,
  link,
  list,
  row,
  small,
  table,
} from "../lib/dom.js";
import { capitalised, day, dotted, fixed } from "../lib/format.js";
import { say, words } from "../lib/words.js";
import { input, option, select } from "../parts/form.js";
import { aboutEvent, decide, FIGURES, picker } from "../parts/season.js";
import { RESULTS, showGame } from "./games.js";

/**
 * The address may name one of its games, or the player whose games are wanted.
 * @param {string} id
 * @param {Read} read
 */
export function seasonEvent(id, read) {
  const { game, player } = Object.fromEntries(new URLSearchParams(location.search));
  const path = `season/events/${id}`;
  if (game)
    return read(`${path}/games/${encodeURIComponent(game)}`, (/** @type {Game} */ it) =>
      gamePage(id, it),
    );
  return read(path, (/** @type {EventInSeason} */ { event, expires_on, players }) => {
    const own = players.find((it) => it.id === player);
    if (own) {
      return [
        heading({ text: own.name, note: aboutEvent(event) }),
        read(`${path}/games`, (/** @type {GamesInSeason} */ { games }) =>
          card(
            "ui-games",
            gamesTable(
              id,
              games.filter((it) => it.player_ids.includes(own.id)),
            ),
          ),
        ),
        row(
          link("season", own.person_id, say("ui-their-season")),
          link("season", id, say("ui-whole-event")),
        ),
      ];
    }
    const days = {
      first: day(event.first_day),
      last: day(event.last_day),
      expiry: day(expires_on),
    };
    return [
      heading(words("ui-season-event", { name: event.name, ...days })),
      figures(
        [words("ui-event-games", { players: event.players }), fixed(event.games)],
        [
          words("ui-event-flagged", {
            ambers:
              event.expected_honest_ambers === null ? null : fixed(event.expected_honest_ambers, 2),
          }),
          fixed(event.flagged),
        ],
        ["ui-event-problems", fixed(event.problems)],
        ["ui-event-positions", fixed(event.pending_positions)],
      ),
      card(
        "ui-event-players",
        table(
          [["ui-player", "", (it) => link("season", it.person_id, it.name)], ...FIGURES],
          players,
        ),
      ),
      read(`${path}/games`, (/** @type {GamesInSeason} */ { games, problems, titles }) => [
        foldable("ui-games", gamesTable(id, games), "card"),
        problems.length > 0 &&
          foldable(
            "ui-repairs",
            list(
              problems.map((it, place) => item(place, dotted(it.game, capitalised(it.message)))),
            ),
            "card",
          ),
        card("ui-files", ...event.files.map(small), controls(event, titles)),
      ]),
    ];
  });
}

/**
 * @param {string} id
 * @param {GameInSeason[]} games
 */
function gamesTable(id, games) {
  /** @type {Column<GameInSeason>[]} */
  const columns = [
    ["ui-round", "number", (it) => fixed(it.round)],
    [
      "ui-pairing",
      "",
      (it) => el("a", { href: `/season/${id}?game=${it.id}` }, it.names.join(" – ")),
    ],
    ["ui-result", "unbroken", (it) => it.result && RESULTS[it.result]],
    ["ui-moves", "number wide-only", (it) => fixed(Math.ceil(it.plies / 2))],
  ];
  return table(columns, games);
}

/**
 * @param {string} id The event's.
 * @param {Game} game
 */
function gamePage(id, game) {
  const label = words("ui-remove-game-form");
  const remove = () =>
    decide(
      label,
      [],
      () => ({ kind: "remove_game", id, game_id: game.id }),
      () => go(`/season/${id}`, "replaceState"),
    );
  const buttons = row(
    link("season", id, say("ui-whole-event")),
    button({ text: label.verb }, remove),
  );
  // Its notes cannot be undone from here, where they are not the running event's.
  const notes = game.log.map((it) => item(it.id, dotted(it.summary, it.reason, it.who)));
  return [
    showGame({ ...game, log: [] }, buttons),
    notes.length > 0 && card("ui-notes", list(notes)),
  ];
}

/**
 * Joining and splitting give events other ids, so they lead back to the season.
 * @param {SeasonEvent} event
 * @param {string[]} titles
 */
function controls({ id, name, files, first_day, last_day }, titles) {
  const toSeason = () => go("/season", "replaceState");
  const renaming = words("ui-rename-event-form", { name });
  const joining = words("ui-join-event-form", { name });
  const splitting = words("ui-split-event-form", { name });
  const rename = () =>
    decide(
      renaming,
      [input("ui-name", "name", { required: true, defaultValue: name })],
      ({ name }) => ({ kind: "rename_event", id, name }),
    );
  const others = picker("ui-other-event", ({ events }) =>
    events.filter((it) => it.id !== id).map((it) => [it.id, aboutEvent(it)]),
  );
  const join = () =>
    decide(joining, [others], ({ other }) => ({ kind: "join_events", ids: [id, other] }), toSeason);
  const cuts = [
    ...(titles.length > 1 ? titles : []).map((title) => ({ title })),
    ...(files.length > 1 ? files : []).map((file) => ({ file })),
  ];
  const options = cuts.map((cut, place) =>
    option(String(place), words("ui-cut", { name: Object.values(cut)[0] })[Object.keys(cut)[0]]),
  );
  const fields = [
    select({ text: say("ui-cut-choice") }, "cut", [options, option("", say("ui-cut-by-day"))]),
    input("ui-from-day", "from", {
      type: "date",
      min: first_day,
      max: last_day,
      defaultValue: last_day,
    }),
  ];
  const split = () =>
    decide(
      splitting,
      fields,
      ({ cut, from }) => ({ kind: "split_event", id, games: cut ? cuts[Number(cut)] : { from } }),
      toSeason,
    );
  return row(
    button({ text: renaming.verb }, rename),
    button({ text: joining.verb }, join),
    button({ text: splitting.verb }, split),
  );
}
