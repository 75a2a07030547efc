// The hall as the monitor last described it, kept current by its event stream.

/** @import { Alert, Call, EventList, Row, Session, Snapshot, Summary } from "../types.js" */
import { apiAddress, IS_HOME, ownKey, pagePath } from "./address.js";
import { request } from "./api.js";

/** The monitor speaks every 3 s even with nothing to say, so this much silence is a dead line. */
const SILENCE_MS = 10_000;
const RETRY_MS = 1000;
const HOME_INTERVAL_MS = 2000;

export const hall = {
  /** @type {"connecting" | "live" | "lost"} */
  connection: "connecting",
  /** @type {Date | null} */
  heardAt: null,
  /** @type {Session | null} */
  session: null,
  /** @type {Summary | null} */
  summary: null,
  /** @type {Alert[]} */
  alerts: [],
  /** @type {Call[] | null} */
  calls: null,
  /** @type {Map<string, Row>} */
  players: new Map(),
  /** @type {EventList | null} On the pages of a home itself. */
  home: null,
  hasQuit: false,
};

/** @type {Set<() => void>} */
const listeners = new Set();

/**
 * Calls `listener` now, and after every change until `signal` aborts.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function subscribe(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
  listener();
}

/** Draws the page again, and has its documents fetched again. */
export function announce() {
  for (const listener of listeners) listener();
}

export function mayAct() {
  return hall.session?.role === "arbiter" || isOfficer();
}

export function isOfficer() {
  return hall.session?.role === "officer";
}

export function isSteward() {
  return hall.session?.role === "steward";
}

/** Whether the monitor has nothing to follow, and has seen nobody. */
export function hasNoEvent() {
  return hall.players.size === 0 && hall.summary?.warnings.some((it) => it.kind === "no_source");
}

/** Whether the user asked to hear new alerts. */
export function wantsSound() {
  return localStorage.getItem("sound") === "on";
}

export function openAlerts() {
  return hall.alerts.filter((alert) => alert.level !== "none");
}

/** @type {EventSource | undefined} */
let stream;
/** @type {number | undefined} */
let timer;
/** Whether this is the one tab that listens while it is hidden, so that its title tells of news. */
let isLookout = false;

export function connect() {
  if (IS_HOME) return void followHome();
  document.addEventListener("visibilitychange", suit);
  const keepLookout = () => {
    isLookout = true;
    if (document.hidden) suit();
    // The lock is held until the tab closes.
    return new Promise(() => {});
  };
  // It fails if the page is left just as its turn comes.
  navigator.locks?.request(ownKey("lookout"), keepLookout).catch(() => {});
  suit();
}

/** It asks again and again, and so leaves the few connections that a browser allows to the events' tabs. */
async function followHome() {
  while (!hall.hasQuit) {
    try {
      hall.session ??= await request("session");
      hall.home = await request("events");
      [hall.connection, hall.heardAt] = ["live", new Date()];
    } catch {
      hall.connection = "lost";
    }
    announce();
    await new Promise((resolve) => setTimeout(resolve, HOME_INTERVAL_MS));
  }
}

/**
 * Browsers allow six connections to a host, so a hidden tab gives its own up, unless it is the
 * lookout, the hall or the wall, whose titles count what waits, or is to sound it.
 */
function suit() {
  const counts = ["/", "/boards"].includes(pagePath() ?? "");
  const wanted = !document.hidden || isLookout || counts || wantsSound();
  // A phone that wakes has stale figures and frozen timers.
  const fresh = hall.heardAt && Date.now() - hall.heardAt.getTime() < SILENCE_MS;
  if (wanted && fresh && hall.connection === "live") return;
  stream?.close();
  clearTimeout(timer);
  if (hall.connection === "live") hall.connection = "connecting";
  announce();
  if (wanted) open();
}

function open() {
  stream = new EventSource(apiAddress("events"));
  stream.addEventListener("snapshot", (event) => {
    hall.players.clear();
    apply(JSON.parse(event.data));
  });
  stream.addEventListener("change", (event) => apply(JSON.parse(event.data)));
  stream.addEventListener("error", lose);
  after(SILENCE_MS, lose);
}

/** Browsers give up on a stream after a proxy's 502, so the retrying is done here. */
function lose() {
  stream?.close();
  hall.connection = "lost";
  announce();
  after(RETRY_MS, open);
  // A stream hides why it failed. This request leads to the sign-in page if that is the cause.
  request("session").catch(() => {});
}

/** @param {Partial<Snapshot>} change */
function apply(change) {
  for (const id of change.removed ?? []) hall.players.delete(id);
  for (const row of change.players ?? []) hall.players.set(row.id, row);
  hall.session = change.session ?? hall.session;
  hall.summary = change.summary ?? hall.summary;
  hall.alerts = change.alerts ?? hall.alerts;
  hall.calls = change.calls ?? hall.calls;
  hall.connection = "live";
  hall.heardAt = new Date();
  after(SILENCE_MS, lose);
  announce();
}

/**
 * @param {number} delay
 * @param {() => void} action Takes the place of whatever was due.
 */
function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}
