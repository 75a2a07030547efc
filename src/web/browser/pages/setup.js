// All that an arbiter must tell the monitor: where the games are, and who is playing.

/** @import { Health, Page, Review, Session, Summary } from "../types.js" */
import { post } from "../lib/api.js";
import { button, card, el, fill, onChange, pageHeading } from "../lib/dom.js";
import { follow } from "../lib/follow.js";
import { byName, dotted } from "../lib/format.js";
import { hall, mayAct, subscribe } from "../lib/live.js";
import { enterScoresheet } from "../parts/actions.js";
import { takeOverCard } from "../parts/closing.js";
import { checkbox, choice, field, form, numberInput } from "../parts/form.js";
import { reviewCards, uploadCard } from "../parts/lists.js";
import { peopleCard } from "../parts/people.js";
import { sourceList } from "../parts/sources.js";

/** @param {Page} page */
export function setupPage(page) {
  const sources = el("div");
  const review = el("div", "columns pairs");
  const [event, fromColleague] = [el("div"), el("div", "columns pairs")];
  const drawEvent = onChange(eventCard);
  const [scoresheet, takeOver] = [scoresheetCard(), takeOverCard()];
  const drawSources = onChange(sourceList);
  const draw = onChange((/** @type {Session} */ session) => {
    const pair = (/** @type {HTMLElement[]} */ ...cards) => el("div", "columns pairs", ...cards);
    fill(
      page.main,
      pageHeading(
        "Set-up",
        mayAct()
          ? "Say where the games are, and who is playing."
          : "Only an arbiter can change this.",
      ),
      mayAct() ? pair(gamesCard(sources), uploadCard()) : card("Games", null, sources),
      review,
      mayAct() && pair(event, peopleCard(session)),
      mayAct() && fromColleague,
    );
  });
  subscribe(() => {
    const { session, summary, players } = hall;
    if (!session || !summary) return;
    draw(session);
    const sections = new Set([...players.values()].flatMap((row) => row.section ?? []));
    fill(event, drawEvent(summary.event, summary.last_rounds, [...sections].sort(byName)));
    fill(fromColleague, scoresheet, players.size === 0 && takeOver);
  }, page.signal);
  follow({ ...page, main: sources }, "health", (/** @type {Health} */ health) => {
    fill(sources, drawSources(health.sources));
  });
  follow({ ...page, main: review }, "review", (/** @type {Review} */ found) => {
    fill(review, ...reviewCards(found));
  });
}

/** @param {HTMLElement} sources */
function gamesCard(sources) {
  const input = el("input", {
    name: "source",
    required: true,
    autocapitalize: "none",
    spellcheck: "false",
  });
  const hint =
    "A Lichess broadcast, a link to a PGN file, or a file or folder on the monitor’s computer.";
  const adding = form(
    [field("Link or folder", input, hint), checkbox("later", "It is not there yet: keep trying")],
    "Follow these games",
    async ({ source, later }) => {
      // Windows puts quotes around a copied path.
      await post("sources", { source: source.replace(/^"(.*)"$/, "$1"), try_first: !later });
      return "Added. The games that it has given are counted below.";
    },
  );
  return card(
    "1. Games",
    "The feed that the boards are broadcast from.",
    adding,
    sources,
    lichessToken(),
  );
}

function lichessToken() {
  const input = el("input", {
    name: "token",
    type: "password",
    required: true,
    autocomplete: "off",
  });
  const hint =
    "Make one at lichess.org/account/oauth/token, with the scope study:read. It is kept in the data folder, and never shown.";
  const giving = form(
    [field("Personal access token", input, hint)],
    "Use this token",
    async ({ token }) => {
      await post("lichess-token", { token });
      return "The token is in use.";
    },
  );
  return el("details", {}, el("summary", {}, "For Lichess: give a token"), giving);
}

/**
 * @param {string} name
 * @param {Summary["last_rounds"]} lastRounds
 * @param {string[]} sections
 */
function eventCard(name, lastRounds, sections) {
  const send = (/** @type {object} */ action) => post("actions", { action, reason: "set-up" });
  const naming = form(
    [field("Name of the event", el("input", { name: "name", value: name, required: true }))],
    "Use this name",
    ({ name }) => send({ kind: "name_event", name }),
  );
  const whose = choice("section", [
    ["", "Every section"],
    ...sections.map((it) => /** @type {[string, string]} */ ([it, it])),
  ]);
  const given = Object.entries(lastRounds).map(
    ([section, rounds]) => `${section || "The event"}: ${rounds}`,
  );
  const hint = dotted(...given) || "No scan list is drawn after the last.";
  const counting = form(
    [
      el(
        "div",
        "pair",
        sections.length > 1 && field("Section", whose),
        field("Rounds", numberInput("rounds", { required: true })),
      ),
      el("p", "small", hint),
    ],
    "Set the rounds",
    ({ section, rounds }) =>
      send({ kind: "set_rounds", section: section || null, rounds: Number(rounds) }),
  );
  return card("3. The event", null, naming, counting);
}

function scoresheetCard() {
  const enter = button("Enter a scoresheet", () => enterScoresheet(null));
  return card(
    "A game that was not broadcast",
    "Paste or upload it, and it is scored with the rest.",
    el("div", "row", enter),
  );
}
