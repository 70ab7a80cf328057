/**
 * Stays connected by socket, or by polling while no socket works, and delivers each request once.
 *
 * @typedef {{id: string, ok: boolean, code?: string, detail?: string, retry?: boolean}} Ack
 */

import { inTab } from "./storage.js";
import { PollTransport, SocketTransport } from "./transports.js";

const RETRY_MS = 500;
const SLOWEST_SOCKET_RETRY_MS = 30000;
const RESEND_MS = 2500;

/** `crypto.randomUUID` needs a secure context, and a classroom's address seldom is one. */
function newId() {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return [...words].map((word) => word.toString(36)).join("-");
}

export class Connection {
  /** @type {SocketTransport | undefined} */ socket;
  /** @type {PollTransport | undefined} */ poll;
  /** The transport that is known to work. @type {SocketTransport | PollTransport | undefined} */
  active;
  /** @type {Map<string, (ack: Ack) => void>} */ waiting = new Map();
  have = { tag: "", catalog: "" };
  socketFailures = 0;
  socketTimer = 0;
  pollTimer = 0;
  heardAt = 0;
  sentAt = 0;
  closed = false;
  /** Requests from before a reload wait until a view has said whose page this now is. */
  hasSeenView = false;

  /** @param {string} path @param {(message: any) => void} heard @param {() => void} changed */
  constructor(path, heard, changed) {
    this.path = path;
    this.deliver = heard;
    this.changed = changed;
    /** Requests not yet acknowledged, which outlive a reload. @type {{id: string}[]} */
    this.outbox = inTab.get(`outbox:${path}`) ?? [];
    this.openSocket();
    // Don't keep a class waiting to learn that sockets are silently dropped.
    this.pollTimer = setTimeout(() => this.openPoll(), 1500);
    setInterval(() => this.chaseOutbox(), RETRY_MS);
    addEventListener("online", () => this.restart());
    addEventListener("offline", () => this.restart());
    // A phone that was locked may hold a socket that died without a word.
    document.addEventListener("visibilitychange", () => document.hidden || this.restart());
  }

  /** @param {object} request @returns {Promise<Ack>} */
  send(request) {
    const message = { ...request, id: newId() };
    this.keep([...this.outbox, message]);
    this.sentAt = performance.now();
    this.active?.send(message);
    return new Promise((resolve) => this.waiting.set(message.id, resolve));
  }

  /** @param {{id: string}[]} outbox */
  keep(outbox) {
    this.outbox = outbox;
    inTab.set(`outbox:${this.path}`, outbox.length ? outbox : null);
    this.changed();
  }

  chaseOutbox() {
    if (!this.active || !this.outbox.length) return;
    if (performance.now() - this.sentAt < RESEND_MS) return;
    if (this.active === this.socket && this.heardAt < this.sentAt) this.socket?.fail();
    else this.resend();
  }

  resend() {
    if (!this.hasSeenView) return;
    this.sentAt = performance.now();
    for (const message of this.outbox) this.active?.send(message);
  }

  openSocket() {
    clearTimeout(this.socketTimer);
    if (this.closed || this.socket) return;
    const socket = new SocketTransport(this.path, {
      heard: (message) => this.heard(socket, message),
      failed: () => {
        this.lose(socket);
        const wait = Math.min(RETRY_MS * 2 ** this.socketFailures++, SLOWEST_SOCKET_RETRY_MS);
        this.socketTimer = setTimeout(() => this.openSocket(), wait * (0.5 + Math.random()));
        this.openPoll();
      },
    });
    this.socket = socket;
  }

  openPoll() {
    clearTimeout(this.pollTimer);
    if (this.closed || this.poll || this.active) return;
    const ears = {
      heard: (/** @type {any} */ message) => this.heard(poll, message),
      failed: () => {
        this.lose(poll);
        this.pollTimer = setTimeout(() => this.openPoll(), RETRY_MS * (0.5 + Math.random()));
      },
    };
    /** @type {PollTransport} */
    const poll = new PollTransport(this.path, ears, this.have);
    this.poll = poll;
  }

  /** @param {SocketTransport | PollTransport} transport */
  lose(transport) {
    transport.close();
    if (transport === this.socket) this.socket = undefined;
    if (transport === this.poll) this.poll = undefined;
    if (transport === this.active) this.active = undefined;
    this.changed();
  }

  restart() {
    for (const transport of [this.socket, this.poll]) if (transport) this.lose(transport);
    this.openSocket();
    this.openPoll();
  }

  /** @param {SocketTransport | PollTransport} transport @param {any} message */
  heard(transport, message) {
    this.heardAt = performance.now();
    if (message.type === "refused") {
      this.closed = true;
      this.restart();
    } else if (transport !== this.active) {
      this.adopt(transport);
    }
    if (message.type === "view") {
      this.have.tag = message.tag;
      this.noteStudent(message.view.me?.id ?? null);
    }
    if (message.type === "catalog") this.have.catalog = message.id;
    if (message.type === "ack") this.acknowledged(message);
    else this.deliver(message);
  }

  /** A lent phone must not send its owner's last tap as the borrower's. @param {number | null} studentId */
  noteStudent(studentId) {
    const key = `outbox-owner:${this.path}`;
    const ownerId = inTab.get(key);
    if (studentId !== null && studentId !== ownerId) {
      if (ownerId !== null) this.keep([]);
      inTab.set(key, studentId);
    }
    if (this.hasSeenView) return;
    this.hasSeenView = true;
    this.resend();
  }

  /** @param {SocketTransport | PollTransport} transport */
  adopt(transport) {
    this.active = transport;
    if (transport === this.socket) {
      this.socketFailures = 0;
      if (this.poll) this.lose(this.poll);
    } else {
      // The server is back, so a socket may work again too.
      this.openSocket();
    }
    this.resend();
    this.changed();
  }

  /** @param {Ack} ack */
  acknowledged(ack) {
    if (ack.retry) return this.deliver({ ...ack, type: "delayed" });
    if (!this.outbox.some(({ id }) => id === ack.id)) return;
    this.keep(this.outbox.filter(({ id }) => id !== ack.id));
    this.deliver(ack);
    this.waiting.get(ack.id)?.(ack);
    this.waiting.delete(ack.id);
  }
}
