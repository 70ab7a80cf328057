/**
 * The two ways to reach the server. Each passes on the messages that arrive, and says when it has failed.
 *
 * @typedef {{heard: (message: ServerMessage) => void, failed: () => void}} TransportHandlers
 */

/** @import { ServerMessage } from "#types/live" */

const FIRST_MESSAGE_MS = 4000;
const SILENCE_MS = 12000;

export class SocketTransport {
  /** @param {string} path @param {TransportHandlers} handlers */
  constructor(path, handlers) {
    this.handlers = handlers;
    this.timer = setTimeout(() => this.fail(), FIRST_MESSAGE_MS);
    try {
      this.socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    } catch {
      return; // Some filtered browsers have no WebSocket, and the timer reports that.
    }
    this.socket.onclose = () => this.fail();
    this.socket.onmessage = ({ data }) => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.fail(), SILENCE_MS);
      /** @type {ServerMessage} */
      const message = JSON.parse(data);
      if (message.type === "beat") this.send({ type: "beat", number: message.number });
      handlers.heard(message);
    };
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === 1) this.socket.send(JSON.stringify(message));
  }

  fail() {
    this.close();
    this.handlers.failed();
  }

  close() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }
}

export class PollTransport {
  /** @param {string} path @param {{tag: string, catalog: string}} received @param {TransportHandlers} handlers */
  constructor(path, received, handlers) {
    this.path = path;
    this.handlers = handlers;
    this.aborter = new AbortController();
    this.sending = Promise.resolve();
    this.poll(received);
  }

  /** @param {{tag: string, catalog: string}} received */
  async poll(received) {
    // The first poll names no view, so that it is answered at once and proves the connection.
    for (let tag = ""; !this.aborter.signal.aborted; tag = received.tag) {
      const url = new URL(this.path, location.origin);
      url.searchParams.set("tag", tag);
      url.searchParams.set("catalog", received.catalog);
      await this.exchange(url, {}, tag ? SILENCE_MS : 2 * FIRST_MESSAGE_MS);
    }
  }

  /** @param {object} message */
  send(message) {
    const headers = { "Content-Type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify(message) };
    // One at a time, so that taps arrive in the order they were made.
    this.sending = this.sending.then(() => this.exchange(this.path, request, 2 * FIRST_MESSAGE_MS));
  }

  /** @param {URL | string} url @param {RequestInit} request @param {number} timeoutMs */
  async exchange(url, request, timeoutMs) {
    const timer = setTimeout(() => this.fail(), timeoutMs);
    /** @type {ServerMessage[]} */
    let messages = [];
    try {
      const response = await fetch(url, { ...request, signal: this.aborter.signal });
      if (!response.ok && response.status !== 403) throw new Error(response.statusText);
      messages = [...(await response.json())];
    } catch {
      this.fail();
    }
    clearTimeout(timer);
    for (const message of messages) if (!this.aborter.signal.aborted) this.handlers.heard(message);
  }

  fail() {
    if (this.aborter.signal.aborted) return;
    this.close();
    this.handlers.failed();
  }

  close() {
    this.aborter.abort();
  }
}
