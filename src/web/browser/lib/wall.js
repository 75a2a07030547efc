// The boards as the monitor last described them. The hall's stream says when the line is alive.

/** @import { WallBoard as Board, Boards, Lag } from "../types.js" */
import { apiAddress } from "./address.js";
import { hall, subscribe } from "./live.js";

export class Wall {
  /** @type {Map<string, Board>} */
  boards = new Map();
  /** @type {Lag[]} */
  feeds = [];
  hasArrived = false;
  isLost = false;
  /** How far this device's clock is behind the monitor's. */
  #behindMs = 0;
  /** @type {EventSource | undefined} */
  #stream;

  /**
   * @param {() => void} changed
   * @param {AbortSignal} signal Ends the following.
   */
  follow(changed, signal) {
    signal.addEventListener("abort", () => this.#close());
    subscribe(() => {
      const isAsleep = document.hidden && hall.connection !== "live";
      if (isAsleep || hall.connection === "lost") this.#close();
      else if (!this.#stream) this.#open(changed);
    }, signal);
  }

  /** @param {string} instant By the monitor's clock. */
  secondsSince(instant) {
    return Math.max(0, Date.now() + this.#behindMs - Date.parse(instant)) / 1000;
  }

  /** @param {() => void} changed */
  #open(changed) {
    const apply = (/** @type {MessageEvent} */ { type, data }) => {
      /** @type {Boards} */
      const { boards, feeds, removed } = JSON.parse(data);
      if (type === "snapshot") this.boards.clear();
      for (const id of removed ?? []) this.boards.delete(id);
      for (const board of boards) this.boards.set(board.game_id, board);
      [this.feeds, this.hasArrived, this.isLost] = [feeds ?? this.feeds, true, false];
      if (boards.length > 0 || feeds || removed) changed();
    };
    this.#stream = new EventSource(apiAddress("boards/events"));
    this.#stream.addEventListener("snapshot", apply);
    this.#stream.addEventListener("change", apply);
    this.#stream.addEventListener("error", () => {
      this.#close();
      this.isLost = true;
      changed();
    });
    this.#compareClocks();
  }

  async #compareClocks() {
    const answer = await fetch("/healthz").catch(() => null);
    // The header has whole seconds, so a small difference is its own.
    const behind = Date.parse(answer?.headers.get("date") ?? "") - Date.now();
    this.#behindMs = Math.abs(behind) > 2000 ? behind : 0;
  }

  #close() {
    this.#stream?.close();
    this.#stream = undefined;
  }
}
