// Requests to the monitor.

import { apiAddress } from "./address.js";
import { say } from "./words.js";

/** Long enough for a correction that recomputes a whole event. */
const TIMEOUT_MS = 30_000;

/**
 * @param {string} path Below `/api/v1/`.
 * @param {RequestInit} [options]
 * @returns {Promise<any>} The answer's JSON. Failures carry a message that is fit to show.
 */
export async function request(path, options) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(apiAddress(path), { signal, ...options }).catch(() => {
    throw new Error(say("ui-no-answer"));
  });
  const { status } = response;
  // Without a session, the same address shows the sign-in form.
  if (status === 401) location.reload();
  const body = await response.json().catch(() => null);
  // The change is made but not saved, which must not pass for plain success.
  if (status === 202) throw new Error(body.warning);
  if (response.ok) return body;
  throw new Error(body?.error ?? say("ui-bad-answer", { status }));
}

/**
 * @param {string} path
 * @param {object} body
 */
export function post(path, body) {
  const headers = { "content-type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * For work that takes as long as it takes.
 * @param {string} path
 * @param {File} [body]
 */
export function postPatiently(path, body) {
  return request(path, { method: "POST", body, signal: null });
}

/** Lets the monitor tell an action that is sent again, after a lost answer, from a new one. */
export function newRequestId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
