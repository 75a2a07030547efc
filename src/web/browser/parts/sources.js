// The feeds, and how each is doing.

/** @import { Source } from "../types.js" */
import { button, el, list } from "../lib/dom.js";
import { capitalised, count, dotted, duration, failure, moment } from "../lib/format.js";
import { mayAct } from "../lib/live.js";
import { admit, removeSource } from "./actions.js";

const STATES = {
  connecting: "Connecting",
  live: "Connected",
  retrying: "Trying again",
  failed: "Refused",
};

/** @param {Source[]} sources */
export function sourceList(sources) {
  return list(sources.map(describe), "No feed yet.");
}

/** @param {Source} source */
function describe({
  source,
  state,
  dead,
  question,
  message,
  unread,
  games,
  games_in_play,
  updated_at,
  delay_seconds,
}) {
  const faulty = dead || question || state === "retrying" || state === "failed";
  const label = question
    ? "Held back"
    : state === "live" && games === 0
      ? "No games"
      : STATES[state];
  const badge = el("span", faulty ? "badge fault" : "badge", dead ? "Down" : label);
  const answer = button("They are part of this competition", () => admit(source));
  const facts = dotted(
    `${count(games, "game")} read`,
    `${games_in_play} in play`,
    updated_at ? `last change ${moment(updated_at)}` : "no change yet",
    delay_seconds ? `broadcast delayed by ${duration(delay_seconds)}` : null,
  );
  return [
    el("div", "row apart", el("h3", "entry", source), badge),
    el("p", "small", facts),
    ...[message, ...unread].map((text) => text && el("p", {}, failure(text))),
    question && el("p", {}, `${capitalised(question)}.`),
    mayAct() &&
      el(
        "div",
        "row",
        question && answer,
        button("Remove", () => removeSource(source)),
      ),
  ];
}
