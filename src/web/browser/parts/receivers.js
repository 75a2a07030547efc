// Where notices go: to a phone that can ring, to a chat, or to a program.

/** @import { BotLink, MadeUp, Receiver, Scannable, SetUpPage } from "../types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Answers } from "./form.js" */
import { messageOf, post, request } from "../lib/api.js";
import {
  apart,
  button,
  card,
  el,
  foldable,
  item,
  list,
  row,
  small,
  withState,
} from "../lib/dom.js";
import { dotted, failure } from "../lib/format.js";
import { say, words } from "../lib/words.js";
import { ask, checkbox, choice, input, languageSelect, refusal, tell } from "./form.js";

const OTHER_KINDS = ["slack", "discord", "webhook", "alertmanager"];
const LONGEST_NAME = 64;
/** @type {Record<string, string[] | undefined>} */
const NOTICES = {
  alerts: undefined,
  both: ["alert", "feed", "round", "game", "report", "laws"],
  laws: ["laws"],
};
const SECRET = { type: "password", autocomplete: "off" };

/** @param {SetUpPage} setUp */
export function receiversCard({ receivers }) {
  const items = receivers.map(({ added, ...receiver }) => {
    const origin = added ? say("ui-receiver-added", added) : say("ui-receiver-configured");
    const removal = added && button("ui-remove", () => remove(receiver.name));
    return receiverItem(receiver, small(origin), trial(receiver.name, removal));
  });
  return card(
    "ui-setup-receivers",
    list(items, "ui-no-receiver"),
    row(
      button("ui-add-ntfy", addNtfy, items.length === 0 ? "primary" : undefined),
      button("ui-add-telegram", addTelegram),
      button("ui-add-other-receiver", addOther),
    ),
  );
}

/**
 * @param {Receiver} receiver
 * @param {...Child} more
 */
export function receiverItem({ name, kind, state, delivered, pending, error }, ...more) {
  const label = words("ui-receiver-state")[state];
  const badge = el("span", state === "ok" ? "badge" : "badge fault", label);
  const counts = say("ui-deliveries", { delivered, pending });
  return item(
    name,
    apart(el("h3", {}, name), badge),
    small(dotted(kind, counts, error && failure(error))),
    ...more,
  );
}

/** @param {string} name */
function pathOf(name) {
  return `receivers/${encodeURIComponent(name)}`;
}

/** @param {string} name */
function remove(name) {
  ask(words("ui-remove-receiver-form", { name }), [], () =>
    request(pathOf(name), { method: "DELETE" }),
  );
}

/**
 * The button for a test message, and how that went.
 * @param {string} name
 * @param {Child} [otherButton]
 */
function trial(name, otherButton) {
  /** @type {{ state?: "sending" | "sent", error?: string }} */
  const untried = {};
  return withState(untried, ({ state, error }, set) => {
    function send() {
      if (state === "sending") return;
      set({ state: "sending" });
      request(`${pathOf(name)}/test`, { method: "POST" }).then(
        () => set({ state: "sent" }),
        (cause) => set({ error: messageOf(cause) }),
      );
    }
    return [
      row(button("ui-send-test", send), otherButton),
      el("p", { class: "outcome", role: "status" }, state && words("ui-send-test")[state]),
      refusal(error),
    ];
  });
}

/**
 * @param {Child[]} first
 * @param {...Child} folded
 */
function fields(first, ...folded) {
  return [
    input("ui-receiver-name", "name", { required: true, maxlength: LONGEST_NAME }),
    ...first,
    choice("ui-receiver-notices", "notices", Object.keys(NOTICES)),
    languageSelect("ui-receiver-language"),
    checkbox("ui-receiver-names", "names"),
    small(words("ui-receiver-names").note),
    foldable(
      "ui-receiver-more",
      el(
        "div",
        "stack",
        choice("ui-receiver-level", "min_level", ["amber", "orange", "red"]),
        folded,
      ),
    ),
  ];
}

/**
 * @param {Answers} answers
 * @returns {Record<string, unknown>}
 */
function settings({ names, notices, ...rest }) {
  const given = Object.fromEntries(Object.entries(rest).filter(([, value]) => value));
  return { ...given, names: Boolean(names), notices: NOTICES[notices] };
}

/** @param {Scannable} link */
function code({ url, qr }) {
  const image = qr && el("img", { class: "qr", src: qr, alt: say("ui-subscription-code") });
  return [image, el("a", { href: url, target: "_blank", rel: "noreferrer" }, say("ui-open-here"))];
}

function addNtfy() {
  const own = [
    input("ui-ntfy-server", "url", { type: "url" }),
    input("ui-receiver-token", "token", SECRET),
  ];
  ask("ui-ntfy-form", fields([], ...own), async (answers) => {
    /** @type {MadeUp} */
    const { ntfy } = await post("receivers", { kind: "ntfy", ...settings(answers) });
    if (!ntfy) return;
    const byHand = el(
      "div",
      "stack",
      el("p", {}, words("ui-ntfy-by-hand").note),
      el("p", "secret", ntfy.topic),
      small(words("ui-ntfy-by-hand").page),
      code(ntfy.page),
    );
    const steps = [code(ntfy.app), foldable("ui-ntfy-by-hand", byHand), trial(answers.name)];
    tell("ui-ntfy-subscribe", steps);
  });
}

function addTelegram() {
  const token = input("ui-bot-token", "token", { ...SECRET, required: true });
  ask("ui-telegram-form", fields([token]), async (answers) => {
    const receiver = { kind: "telegram", ...settings(answers) };
    /** @type {BotLink} */
    const { start_code, ...link } = await post("telegram-link", receiver);
    ask("ui-telegram-start", code(link), () => post("receivers", { ...receiver, start_code }));
  });
}

function addOther() {
  const first = [
    choice("ui-receiver-kind", "kind", OTHER_KINDS),
    input("ui-receiver-address", "url", { type: "url", required: true, autocomplete: "off" }),
  ];
  const token = input("ui-receiver-token", "token", SECRET);
  ask("ui-other-receiver-form", fields(first, token), async (answers) => {
    // A webhook is read by a program.
    if (answers.kind === "webhook") answers.language = "";
    /** @type {MadeUp} */
    const { webhook_secret: secret } = await post("receivers", settings(answers));
    if (secret) tell("ui-webhook-secret", el("p", "secret", secret));
  });
}
