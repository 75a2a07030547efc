// All that an arbiter must tell the monitor: where the games are, and who is playing.

/** @import { SetUpPage, Summary } from "../types.js" */
/** @import { Child } from "../lib/dom.js" */
import { BASE } from "../lib/address.js";
import { post } from "../lib/api.js";
import { card, el, foldable, heading, row, small } from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import { byName, dotted, unquoted } from "../lib/format.js";
import { hall, mayAct } from "../lib/live.js";
import { say } from "../lib/words.js";
import { backupsCard } from "../parts/backups.js";
import { SET_UP } from "../parts/entries.js";
import {
  checkbox,
  form,
  input,
  numberInput,
  numberOrNull,
  option,
  refusal,
  select,
} from "../parts/form.js";
import { takeOverCard } from "../parts/handover.js";
import { reviewCards, uploadCard } from "../parts/lists.js";
import { machineCard, missingEngineCard } from "../parts/machine.js";
import { languageCard } from "../parts/papers.js";
import { peopleCard } from "../parts/people.js";
import { quitCard } from "../parts/quit.js";
import { receiversCard } from "../parts/receivers.js";
import { confinement, sourceList } from "../parts/sources.js";
import { entrantsCard } from "./season-entrants.js";

export default function setupPage() {
  const { session, summary, players } = hall;
  if (!session || !summary) return null;
  const sources = follow("health", sourceList, { failed: refusal });
  const review = follow("review", reviewCards, { failed: refusal });
  if (!mayAct()) return [heading("ui-setup-for-viewer"), card("ui-games", sources), review];
  const pair = (/** @type {Child[]} */ ...cards) => el("div", "columns pairs", ...cards);
  const scoresheet = row(
    el("a", { href: "/scoresheets", class: "onward" }, say("ui-enter-scoresheet")),
  );
  const elsewhere = card("ui-unbroadcast-game", scoresheet);
  const rest = (/** @type {SetUpPage} */ setUp) => [
    pair(receiversCard(setUp), machineCard(setUp)),
    pair(backupsCard(setUp), el("div", "stack", languageCard(setUp.language), elsewhere)),
  ];
  return [
    heading("ui-setup"),
    follow("set-up", missingEngineCard, { failed: () => null }),
    pair(card("ui-setup-games", sourceForm(), sources, lichessToken()), uploadCard()),
    review,
    BASE !== "" && session.season && players.size > 0 && entrantsCard(),
    pair(
      card("ui-setup-event", nameForm(summary), roundsForm(summary), drawsForm(summary)),
      peopleCard(session),
    ),
    follow("set-up", rest, { failed: refusal }),
    pair(players.size === 0 && takeOverCard(), quitCard(session)),
  ];
}

function sourceForm() {
  const fields = [
    input("ui-source", "source", { required: true, autocapitalize: "none", spellcheck: false }),
    follow("set-up", confinement, { isOnce: true, failed: () => null }),
    checkbox("ui-keep-trying", "later"),
  ];
  return form("ui-follow-games", fields, async ({ source, later }) => {
    await post("sources", { source: unquoted(source), try_first: !later });
    return say("ui-source-added");
  });
}

function lichessToken() {
  const attributes = { type: "password", required: true, autocomplete: "off" };
  const giving = form(
    "ui-use-token",
    [input("ui-lichess-token", "token", attributes)],
    async ({ token }) => {
      await post("lichess-token", { token });
      return say("ui-token-in-use");
    },
  );
  return foldable("ui-give-token", giving);
}

/** @param {object} action */
function send(action) {
  return post("actions", { action, reason: SET_UP });
}

/** @param {Summary} summary */
function nameForm({ event }) {
  const fields = [input("ui-event-name", "name", { defaultValue: event, required: true })];
  return form("ui-use-name", fields, ({ name }) => send({ kind: "name_event", name }));
}

/** @param {Summary} summary */
function roundsForm({ last_rounds }) {
  const sections = [...new Set([...hall.players.values()].flatMap((it) => it.section ?? []))].sort(
    byName,
  );
  const options = [option("", say("ui-every-section")), ...sections.map((it) => option(it))];
  const given = Object.entries(last_rounds).map(([section, rounds]) =>
    say(section ? "ui-section-rounds" : "ui-event-rounds", { section, rounds }),
  );
  const fields = [
    el(
      "div",
      "pair",
      sections.length > 1 && select("ui-section", "section", options),
      numberInput("ui-rounds", "rounds", { required: true }),
    ),
    small(dotted(...given) || say("ui-rounds-note")),
  ];
  return form("ui-set-rounds", fields, ({ section, rounds }) =>
    send({ kind: "set_rounds", section: section || null, rounds: Number(rounds) }),
  );
}

/** @param {Summary} summary */
function drawsForm({ draws_after_move }) {
  const fields = [numberInput("ui-draws-after", "move", { defaultValue: draws_after_move ?? "" })];
  return form("ui-limit-draws", fields, ({ move }) =>
    send({ kind: "limit_draws", after_move: numberOrNull(move) }),
  );
}
