// The top bar and the warnings, which say on every page whether the figures can be trusted.

/** @import { Session, Summary, Warning } from "../types.js" */
/** @import { Child } from "../lib/dom.js" */
import { BASE, homeAddress, IS_HOME } from "../lib/address.js";
import { button, el, row } from "../lib/dom.js";
import { dotted, eventName, failure, moment } from "../lib/format.js";
import { hall, hasNoEvent, isOfficer, isSteward, openAlerts } from "../lib/live.js";
import { ownFilter } from "../lib/own-boards.js";
import { signOut } from "../lib/sign-out.js";
import { isUnread } from "../lib/taken-over.js";
import { say, sayWith, words } from "../lib/words.js";
import { languageSelect, withValue } from "./form.js";
import { reloadOffer } from "./reload.js";
import { soundIfNew, soundSwitch } from "./sound.js";

const PRODUCT = "fairwatch";
const YEAR_SECONDS = 365 * 24 * 3600;
export const STEWARDS_TABS = ["boards", "scans"];
const HOME_TABS = ["events", "complaints", "season", "setup"];
const TABS = [
  "hall",
  "boards",
  "scans",
  "complaints",
  "reports",
  "season",
  "health",
  "log",
  "setup",
];
/** They are the titles too, which name nobody, since browsers keep titles in their history. */
const PAGES = words("ui-pages");
const CONNECTION = words("ui-connection");

/**
 * @param {string} page Its name.
 * @param {number} visit
 * @param {Child} content
 */
export function frame(page, visit, content) {
  const { connection, session, summary } = hall;
  const icon = el("img", { src: "/assets/icon.svg", alt: "", width: 28, height: 28 });
  const event = el(
    "span",
    { id: "event" },
    eventName(summary?.event || session?.event_name || PRODUCT),
  );
  const brand = el("a", { class: "brand", href: "/" }, icon, event);
  const main = { key: visit, tabindex: -1, "aria-label": PAGES[page], "data-state": connection };
  return [
    el("header", "top", wayHome(), brand, tabs(page), pulse()),
    el("div", { class: "banners", role: "alert" }, ...banners(page)),
    el("main", main, content),
    el("footer", {}, !isPublic(page) && el("p", {}, say("ui-footer")), session && account(session)),
  ];
}

function wayHome() {
  const link = { class: "way-home", href: homeAddress("/") };
  return BASE !== "" && isOfficer() && el("a", link, PAGES.events);
}

/**
 * Tells of what waits for an arbiter in the tab's title, and by a sound.
 * @param {string} page
 */
export function attractAttention(page) {
  const alerts = unseenAlerts().map((alert) => alert.id + alert.level);
  const title = dotted(hall.connection === "lost" && CONNECTION.lost, PAGES[page], PRODUCT);
  const waiting = [...alerts, ...(hall.summary?.incidents ?? []).map((it) => String(it.entry))];
  for (const { id, figures } of hall.home?.events ?? [])
    waiting.push(...Array.from({ length: figures?.unacknowledged_alerts ?? 0 }, (_, n) => id + n));
  const calls = ownCalls().map((call) => call.id);
  const count = calls.length + (isPublic(page) ? 0 : waiting.length);
  document.title = count > 0 ? `(${count}) ${title}` : title;
  if (hall.calls || hall.home) soundIfNew([...waiting, ...calls]);
}

/**
 * Players may see the wall, so nothing around it tells of an alert or a scan.
 * @param {string} page
 */
function isPublic(page) {
  return page === "boards";
}

function ownCalls() {
  return hall.calls?.filter(ownFilter()) ?? [];
}

function unseenAlerts() {
  return openAlerts().filter((alert) => !alert.acknowledged);
}

/** @param {string} page */
function tabs(page) {
  const hidden = [
    // A home has the season on its own pages, and its advice on entrants under an event's Set-up.
    (BASE !== "" || !hall.session?.season) && "season",
    hall.session?.role === "viewer" && "complaints",
  ];
  const isWaiting = unseenAlerts().length > 0 || Boolean(hall.summary?.incidents.length);
  if (IS_HOME && !isOfficer()) return null;
  const links = (IS_HOME ? HOME_TABS : isSteward() ? STEWARDS_TABS : TABS).map((name) => {
    const link = {
      href: name === "hall" || name === "events" ? "/" : `/${name}`,
      "aria-current": name === page ? "page" : null,
      "data-waiting": (name === "hall" && isPublic(page) && isWaiting) || null,
    };
    return !hidden.includes(name) && el("a", link, PAGES[name]);
  });
  return el("nav", { "aria-label": PAGES.text }, links);
}

/** @param {Session} session */
function account({ name, role, open, version }) {
  const who = !open && say("ui-signed-in", { name, role: words("ui-role")[role] });
  return row(
    soundSwitch(),
    languageSwitch(),
    el("p", "who", who, ` ${PRODUCT} ${version}`),
    !open && button("ui-sign-out", signOut),
  );
}

function languageSwitch() {
  const onChange = withValue((tag) => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
    document.cookie = `fairwatch-language=${tag}; Max-Age=${YEAR_SECONDS}; Path=/; SameSite=Lax`;
    location.reload();
  });
  const menu = languageSelect("ui-language", null, { onChange });
  return el("div", "language", menu, el("p", {}, say("ui-language-note")));
}

/** A federation's officer may have the archive open with no event, and then lacks no feed. */
function isSeasonAlone() {
  return !BASE && hall.session?.season && isOfficer() && hasNoEvent();
}

/**
 * Whether a fault keeps the monitor from seeing or scoring play.
 * @param {Summary} summary
 */
export function isImpaired(summary) {
  return summary.warnings.some((warning) => warning.severity === "critical");
}

function pulse() {
  const [state, label] = pulseState();
  const boards = state === "live" && hall.summary?.live_games;
  const inPlay = boards ? el("span", "wide-only", "· ", say("ui-boards", { boards })) : null;
  return el(
    "a",
    { id: "pulse", class: "pulse", href: IS_HOME ? "/" : "/health", "data-state": state },
    label,
    inPlay,
  );
}

/** @returns {[state: "live" | "idle" | "fault", label: string]} */
function pulseState() {
  const { connection, summary } = hall;
  if (connection === "lost") return ["fault", CONNECTION.lost];
  if ((IS_HOME || isSteward()) && connection === "live") return ["live", CONNECTION.text];
  if (!summary || connection === "connecting") return ["idle", CONNECTION.connecting];
  if (isSeasonAlone()) return ["idle", CONNECTION["no-event"]];
  if (isImpaired(summary)) return ["fault", CONNECTION.impaired];
  if (!summary.moved_at) return ["idle", summary.closed_at ? CONNECTION.closed : CONNECTION.idle];
  return ["live", say("ui-last-move-at", { at: moment(summary.moved_at) })];
}

/**
 * They name nobody, since they show on every page and others may be looking on.
 * @param {string} page
 */
function banners(page) {
  const { connection, summary, heardAt } = hall;
  const [scans, alerts] = [summary?.incidents.length ?? 0, unseenAlerts()];
  const incidents = strong(say("ui-banner-scans", { scans }));
  const waiting = strong(say("ui-banner-alerts", { alerts: alerts.length }));
  const lost = words("ui-banner-lost", { since: heardAt && moment(heardAt) });
  const silence =
    connection === "lost" && el("p", "banner critical", strong(lost.text), " ", lost.note);
  const reload = reloadOffer();
  if (isPublic(page)) return [silence, reload];
  const boards = ownCalls().length;
  return [
    boards > 0 &&
      el("a", { class: "banner", href: "/boards" }, strong(say("ui-banner-calls", { boards }))),
    scans > 0 && el("a", { class: "banner critical", href: "/" }, incidents),
    alerts.length > 0 &&
      el("a", { class: "banner", "data-level": alerts[0].level, href: "/" }, waiting),
    isUnread(hall.session?.taken_over_at) &&
      !summary?.closed_at &&
      el("a", { class: "banner", href: "/reports" }, strong(say("ui-banner-taken-over"))),
    silence || (!isSeasonAlone() && warningBanners(summary?.warnings ?? [])),
    reload,
  ];
}

/** @param {string} text */
function strong(text) {
  return el("strong", {}, text);
}

/**
 * The gravest fault in full and the others by name, so that the alerts stay on a phone's screen.
 * @param {Warning[]} warnings
 */
function warningBanners(warnings) {
  const gravest = warnings.find((warning) => warning.severity === "critical");
  const others = warnings.filter((warning) => warning !== gravest);
  const titles = dotted(...new Set(others.map((warning) => warning.title)));
  const href = gravest?.kind === "no_source" ? "/setup" : "/health";
  const fault = gravest && [
    strong(say("ui-sentence", { text: gravest.title })),
    " ",
    failure(gravest.advice),
  ];
  const check = sayWith(
    "ui-banner-warnings",
    { check: strong(say("ui-banner-check")) },
    { titles },
  );
  return [
    fault && el("a", { class: "banner critical", href }, fault),
    titles && el("a", { class: "banner", href: "/health" }, ...check),
  ];
}
