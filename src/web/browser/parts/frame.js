// The top bar and the warnings, which say on every page whether the figures can be trusted.

/** @import { Alert, Summary, Warning } from "../types.js" */
import { byId, el, fill, onChange } from "../lib/dom.js";
import { count, dotted, moment } from "../lib/format.js";
import { hall, openAlerts, subscribe } from "../lib/live.js";

export function startFrame() {
  const drawWarnings = onChange(warningBanners);
  const drawAlerts = onChange(alertBanner);
  const drawLost = onChange(lostBanner);
  subscribe(() => {
    const { connection, summary, heardAt } = hall;
    const lost = connection === "lost";
    const [state, label] = pulse(summary);
    const unseen = openAlerts().filter((alert) => !alert.acknowledged);
    document.body.classList.toggle("disconnected", connection !== "live");
    document.title = `${unseen.length > 0 ? `(${unseen.length}) ` : ""}${dotted(lost && "Not connected", "fairwatch")}`;
    byId("event").textContent = summary?.event || "fairwatch";
    byId("pulse").dataset.state = state;
    byId("pulse").textContent = label;
    const faults = lost ? [drawLost(heardAt)] : drawWarnings(summary?.warnings ?? []);
    fill(byId("banners"), drawAlerts(unseen.map((alert) => alert.level)), ...faults);
  });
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
  if (!summary || hall.connection === "connecting") return ["idle", "Connecting…"];
  if (isImpaired(summary)) return ["fault", "Needs attention"];
  if (summary.live_games === 0) return ["idle", "No game in play"];
  return ["live", `Live · ${count(summary.live_games, "board")}`];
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
        gravest.advice,
      ),
    titles &&
      el("a", { class: "banner", href: "/health" }, el("strong", {}, "Check: "), `${titles} ›`),
  ];
}
