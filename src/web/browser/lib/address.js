// In a home, each event's pages lie below an address of its own. All other code leaves that part out.

import { tag } from "../catalogue.js";

/** Empty under `watch`, and on the pages of a home itself. */
export const BASE = location.pathname.match(/^\/events\/[^/]+/)?.[0] ?? "";
/** Whether these are the pages of a home itself. */
export const IS_HOME = document.documentElement.hasAttribute("data-home");

/**
 * @param {string} path One that begins with a slash is this event's. Any other stays as it is.
 */
export function address(path) {
  return path.startsWith("/") ? BASE + path : path;
}

/**
 * The API answers in English unless it is asked for another language.
 * @param {string} path Below `/api/v1/`.
 */
export function apiAddress(path) {
  const language = tag === "en" ? "" : `${path.includes("?") ? "&" : "?"}language=${tag}`;
  return address(`/api/v1/${path}${language}`);
}

/**
 * @param {string} path Of the home, whichever event is open.
 */
export function homeAddress(path) {
  return location.origin + path;
}

/**
 * @param {{ pathname: string }} [place]
 * @returns {string | null} The page within this event, unless it lies outside.
 */
export function pagePath({ pathname } = location) {
  return `${pathname}/`.startsWith(`${BASE}/`) ? pathname.slice(BASE.length) || "/" : null;
}

/**
 * A browser has one storage for all events of a home.
 * @param {string} name
 */
export function ownKey(name) {
  return BASE + name;
}
