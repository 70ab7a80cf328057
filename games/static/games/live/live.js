/** The page's one view of the session, and the ways to act on it. The browser holds no rules. */

import { Connection } from "./connection.js";
import { pageData, toast } from "./page.js";
import { translated } from "./phrasebook.js";

// A quick reconnection needs no alarm.
const OFFLINE_AFTER_MS = 1200;
const refusals = pageData("refusals");

/** @template [View=any] @template [Catalog=any] */
export class Live {
  /** @type {any} */ view = null;
  /** The game's public content. */ catalog = /** @type {Catalog} */ ({});
  /** @type {Record<string, [string, Record<string, string>][]>} */ icons = pageData("icons");
  /** @type {Set<() => void>} */ watchers = new Set();
  /** Called before the watchers, while the page is still as it was. @type {Set<() => void>} */
  earlyWatchers = new Set();
  /** @type {Connection | undefined} */ connection;
  offline = false;
  offlineTimer = 0;
  /** Why the server has turned this page away, if it has. */
  refused = "";
  clockOffset = 0;

  /** @param {string} path */
  connect(path) {
    this.connection = new Connection(path, (message) => this.hear(message), () => this.review());
    this.review();
  }

  /** The server's clock in seconds, whatever this device's own clock says. */
  now() {
    return performance.now() / 1000 + this.clockOffset;
  }

  get sending() {
    return Boolean(this.connection?.outbox.length);
  }

  /** @param {any} message */
  hear(message) {
    if ("now" in message) this.clockOffset = message.now - performance.now() / 1000;
    switch (message.type) {
      case "catalog":
        this.catalog = translated(message.catalog);
        Object.assign(this.icons, message.icons);
        break;
      case "view":
        this.view = translated(message.view);
        document.body.dataset.phase = message.view.phase;
        this.notify();
        break;
      case "refused":
        this.refused = explain(message);
        document.body.toggleAttribute("data-erased", message.code === "erased");
        this.notify();
        break;
      case "ack":
      case "delayed":
        if (!message.ok) toast(explain(message));
    }
  }

  review() {
    document.body.toggleAttribute("data-sending", this.sending);
    if (this.connection?.active || this.connection?.closed) {
      clearTimeout(this.offlineTimer);
      this.offlineTimer = 0;
      this.offline = false;
    } else {
      this.offlineTimer ||= setTimeout(() => {
        this.offline = true;
        this.notify();
      }, OFFLINE_AFTER_MS);
    }
    this.notify();
  }

  notify() {
    for (const watcher of this.earlyWatchers) watcher();
    for (const watcher of this.watchers) watcher();
  }

  /** @param {object} request @returns {Promise<import("./connection.js").Ack>} */
  async send(request) {
    return this.connection?.send(request) ?? { id: "", ok: false };
  }

  /** @param {object} move @param {{table?: number, prompt?: string}} [target] */
  move(move, target = {}) {
    const { table = this.view.table.id, prompt = this.view.table?.prompt?.id } = target;
    return this.send({ type: "move", table, prompt, move });
  }

  /** @param {number[] | string} response @param {number} [confidence] @param {number} [asking] */
  answer(response, confidence, asking = this.view.table.question.number) {
    return this.send({ type: "answer", table: this.view.table.id, asking, response, confidence });
  }

  /** @param {object} command */
  command(command) {
    return this.send({ type: "command", command });
  }
}

/** @param {{code?: string, detail?: string}} refusal @returns {string} */
export function explain({ code = "", detail }) {
  return [refusals[code] ?? refusals.refused, detail].filter(Boolean).join(" ");
}

/** @type {Live} */
export const live = new Live();
