// The top bar and the warnings, which say on every page whether the figures can be trusted.

/** @import { Alert, Session, Summary, Warning } from "../types.js" */
import { byId, el, fill, onChange } from "../lib/dom.js";
import { count, dotted, failure, moment } from "../lib/format.js";
import { hall, isSteward, openAlerts, subscribe } from "../lib/live.js";
import { soundIfNew, soundSwitch } from "./sound.js";

export function startFrame() {
  const drawWarnings = onChange(warningBanners);
  const drawAlerts = onChange(alertBanner);
  const drawLost = onChange(lostBanner);
  const drawIncidents = onChange(incidentBanner);
  const drawPulse = onChange(pulseText);
  const drawAccount = onChange(account);
  subscribe(() => {
    const { connection, session, summary, heardAt } = hall;
    if (session) drawAccount(session);
    const lost = connection === "lost";
    const [state, label] = pulse(summary);
    const unseen = openAlerts().filter((alert) => !alert.acknowledged);
    document.body.classList.toggle("disconnected", connection !== "live");
    document.title = `${unseen.length > 0 ? `(${unseen.length}) ` : ""}${dotted(lost && "Not connected", "fairwatch")}`;
    byId("event").textContent = summary?.event || "fairwatch";
    byId("pulse").dataset.state = state;
    drawPulse(label, state === "live" && summary?.live_games);
    const faults = lost
      ? [drawLost(heardAt)]
      : drawWarnings(isSeasonAlone() ? [] : (summary?.warnings ?? []));
    const incidents = summary?.incidents ?? [];
    const levels = unseen.map((alert) => alert.level);
    fill(byId("banners"), drawIncidents(incidents.length), drawAlerts(levels), ...faults);
    if (summary)
      soundIfNew([
        ...unseen.map((it) => it.id + it.level),
        ...incidents.map((it) => String(it.entry)),
      ]);
  });
}

/**
 * @param {string} label
 * @param {number | false | undefined} boards
 */
function pulseText(label, boards) {
  fill(
    byId("pulse"),
    label,
    boards ? el("span", "wide-only", `· ${count(boards, "board")}`) : null,
  );
}

/** @param {Session} session */
function account({ name, role, open, version, season }) {
  byId("season-tab").hidden = !season;
  document.body.dataset.role = role;
  const signOut = el("form", { method: "post", action: "/sign-out" }, el("button", {}, "Sign out"));
  const who = open ? "" : `Signed in as ${name}, ${role}. `;
  fill(
    byId("account"),
    !isSteward() && soundSwitch(),
    el("p", "who", `${who}fairwatch ${version}`),
    !open && signOut,
  );
}

/** @param {number} incidents */
function incidentBanner(incidents) {
  const text = `${count(incidents, "scan")} refused or with a device found ›`;
  return incidents > 0 && el("a", { class: "banner critical", href: "/" }, el("strong", {}, text));
}

/** A federation's officer may have the archive open with no event, and then lacks no feed. */
export function isSeasonAlone() {
  const hasNoFeed = hall.summary?.warnings.some((warning) => warning.kind === "no_source");
  return Boolean(hall.session?.season && hasNoFeed && hall.players.size === 0);
}

/**
 * Whether a fault keeps the monitor from seeing or scoring play.
 * @param {Summary} summary
 */
export function isImpaired(summary) {
  return summary.warnings.some((warning) => warning.severity === "critical");
}

/**
 * @param {Summary | null} summary
 * @returns {[state: "live" | "idle" | "fault", label: string]}
 */
function pulse(summary) {
  if (hall.connection === "lost") return ["fault", "Not connected"];
  if (isSteward() && hall.connection === "live") return ["live", "Connected"];
  if (!summary || hall.connection === "connecting") return ["idle", "Connecting…"];
  if (isSeasonAlone()) return ["idle", "No event is running"];
  if (isImpaired(summary)) return ["fault", "Needs attention"];
  if (!summary.moved_at) return ["idle", summary.closed_at ? "Closed" : "No game in play"];
  return ["live", `Last move ${moment(summary.moved_at)}`];
}

/**
 * It names nobody, since it shows on every page and others may be looking on.
 * @param {Alert["level"][]} levels Of the alerts that nobody has acknowledged, the highest first.
 */
function alertBanner(levels) {
  if (levels.length === 0) return null;
  const text = `${count(levels.length, "alert")} to acknowledge ›`;
  return el("a", { class: "banner", "data-level": levels[0], href: "/" }, el("strong", {}, text));
}

/** @param {Date | null} heardAt */
function lostBanner(heardAt) {
  const since = heardAt
    ? `What you see is from ${moment(heardAt)}, and alerts may be missing. `
    : "";
  const title = el("strong", {}, "Not connected to the monitor. ");
  return el("p", "banner critical", title, `${since}Trying again…`);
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
  return [
    gravest &&
      el(
        "a",
        { class: "banner critical", href },
        el("strong", {}, `${gravest.title}. `),
        failure(gravest.advice),
      ),
    titles &&
      el("a", { class: "banner", href: "/health" }, el("strong", {}, "Check: "), `${titles} ›`),
  ];
}
