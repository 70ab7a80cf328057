/**
 * A line to the server that mends itself: a socket, or polling while no socket works. A message
 * that is sent while it is down is dropped, and `live.js` sends it again.
 */

/** @import { ServerMessage } from "#types/live" */

import { PollTransport, SocketTransport } from "./transports.js";

const RETRY_MS = 500;
const SLOWEST_SOCKET_RETRY_MS = 30000;
// Don't keep a class waiting to learn that sockets are silently dropped.
const FIRST_POLL_MS = 1500;

export class Connection {
  /** @type {SocketTransport | undefined} */ socket;
  /** @type {PollTransport | undefined} */ poll;
  /** The transport that is known to work. @type {SocketTransport | PollTransport | undefined} */
  active;
  /** The latest view and catalog, which a poll names so that it is not sent them again. */
  received = { tag: "", catalog: "" };
  socketFailures = 0;
  socketTimer = 0;
  pollTimer = 0;
  receivedAt = 0;
  /** True once the server has refused this page. */
  closed = false;

  /**
   * @param {string} path
   * @param {object} handlers
   * @param {(message: ServerMessage) => void} handlers.deliver A message has arrived.
   * @param {() => void} handlers.opened A transport has begun to work.
   * @param {() => void} handlers.changed A transport has begun or ceased to work.
   */
  constructor(path, { deliver, opened, changed }) {
    this.path = path;
    this.deliver = deliver;
    this.opened = opened;
    this.changed = changed;
    this.openSocket();
    this.pollTimer = setTimeout(() => this.openPoll(), FIRST_POLL_MS);
    addEventListener("online", () => this.restart());
    addEventListener("offline", () => this.restart());
    // A phone that was locked may hold a socket that has died without closing.
    document.addEventListener("visibilitychange", () => document.hidden || this.restart());
  }

  /** @param {object} message */
  send(message) {
    this.active?.send(message);
  }

  /** A socket that has not answered since that time is dead. Returns whether it was. @param {number} time */
  dropSocketIfSilentSince(time) {
    const isDead = this.active === this.socket && this.receivedAt < time;
    if (isDead) this.socket?.fail();
    return isDead;
  }

  openSocket() {
    clearTimeout(this.socketTimer);
    if (this.closed || this.socket) return;
    const socket = new SocketTransport(this.path, {
      heard: (message) => this.receive(socket, message),
      failed: () => {
        this.drop(socket);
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
    /** @type {PollTransport} */
    const poll = new PollTransport(this.path, this.received, {
      heard: (message) => this.receive(poll, message),
      failed: () => {
        this.drop(poll);
        this.pollTimer = setTimeout(() => this.openPoll(), RETRY_MS * (0.5 + Math.random()));
      },
    });
    this.poll = poll;
  }

  /** @param {SocketTransport | PollTransport} transport */
  drop(transport) {
    transport.close();
    if (transport === this.socket) this.socket = undefined;
    if (transport === this.poll) this.poll = undefined;
    if (transport === this.active) this.active = undefined;
    this.changed();
  }

  restart() {
    for (const transport of [this.socket, this.poll]) if (transport) this.drop(transport);
    this.openSocket();
    this.openPoll();
  }

  /** @param {SocketTransport | PollTransport} transport @param {ServerMessage} message */
  receive(transport, message) {
    this.receivedAt = performance.now();
    if (message.type === "refused") {
      this.closed = true;
      this.restart();
    } else if (transport !== this.active) {
      this.switchTo(transport);
    }
    if (message.type === "view") this.received.tag = message.tag;
    if (message.type === "catalog") this.received.catalog = message.id;
    this.deliver(message);
  }

  /** @param {SocketTransport | PollTransport} transport */
  switchTo(transport) {
    this.active = transport;
    if (transport === this.socket) {
      this.socketFailures = 0;
      if (this.poll) this.drop(this.poll);
    } else {
      // The server is back, so a socket may work again too.
      this.openSocket();
    }
    this.opened();
    this.changed();
  }
}
