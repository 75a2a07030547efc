// What the papers need to be told: their language, the hall's time zone, and the organiser's particulars.

import { languages } from "../catalogue.js";
import { address, ownKey } from "../lib/address.js";
import { post } from "../lib/api.js";
import { button, card, el, row } from "../lib/dom.js";
import { mayAct } from "../lib/live.js";
import { say, words } from "../lib/words.js";
import { SET_UP } from "./entries.js";
import { ask, input, languageSelect, option } from "./form.js";

const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * Zones of two names may show the same time.
 * @param {string} timeZone
 */
function isOwnTime(timeZone) {
  const now = new Date();
  try {
    return now.toLocaleString("en", { timeZone }) === now.toLocaleString("en");
  } catch {
    // The browser does not know that zone.
    return false;
  }
}

/** @param {string | null} chosen */
export function languageCard(chosen) {
  const choose = () =>
    ask("ui-choose-papers-language", [languageSelect("ui-language", chosen)], ({ language }) =>
      post("actions", { action: { kind: "set_language", tag: language }, reason: SET_UP }),
    );
  return card(
    words("ui-papers-language", { name: languages.find(([tag]) => tag === chosen)?.[1] }),
    mayAct() && row(button("ui-choose-papers-language", choose)),
  );
}

/** @param {string} zone */
export function timeCard(zone) {
  return card(
    words("ui-hall-time", { zone }),
    !isOwnTime(zone) && el("p", "caution", say("ui-other-time-zone", { zone: OWN_ZONE })),
    mayAct() && row(button("ui-change-time-zone", changeZone)),
  );
}

function changeZone() {
  const attributes = { defaultValue: OWN_ZONE, required: true, list: "zones", autocomplete: "off" };
  const zones = Intl.supportedValuesOf("timeZone").map((it) => option(it, ""));
  const fields = [
    input("ui-time-zone", "name", attributes),
    el("datalist", { id: "zones" }, zones),
  ];
  ask("ui-change-time-zone", fields, ({ name }) =>
    post("actions", { action: { kind: "set_time_zone", name }, reason: SET_UP }),
  );
}

export function showNotice() {
  const last = new URLSearchParams(localStorage.getItem(ownKey("notice")) ?? "");
  /** @type {(label: import("../lib/words.js").Id, name: string, required?: boolean) => import("../lib/dom.js").Child} */
  const part = (label, name, required = true) =>
    input(label, name, {
      required,
      maxlength: 500,
      defaultValue: last.get(name) ?? words(label).usual,
    });
  const fields = [
    part("ui-notice-controller", "controller"),
    part("ui-notice-officer", "protection_officer", false),
    part("ui-notice-basis", "legal_basis"),
    part("ui-notice-transfers", "transfers"),
  ];
  ask("ui-notice-form", fields, async (answers) => {
    const query = String(new URLSearchParams(answers));
    localStorage.setItem(ownKey("notice"), query);
    open(address(`/papers/privacy-notice?${query}`));
  });
}
