/** Tries, from a phone in the room, each thing that a class depends on. */

import { bind } from "../live/bind.js";
import { finishLoading } from "../live/page.js";
import { SocketTransport } from "../live/transports.js";

// No session has this key. The server's refusal shows that messages get there and back.
const PROBE = "/live/projector/check/";
const TRIPS = 5;
const SLOW_MS = 400;
const PATIENCE_MS = 8000;

/** @returns {Promise<boolean>} */
function trySocket() {
  return new Promise((resolve) => {
    new SocketTransport(PROBE, { heard: () => resolve(true), failed: () => resolve(false) });
  });
}

async function tryHttp() {
  const times = [];
  try {
    while (times.length < TRIPS) {
      const began = performance.now();
      const response = await fetch(PROBE, { method: "POST", signal: AbortSignal.timeout?.(PATIENCE_MS) });
      const [{ code }] = await response.json();
      if (code === "foreign_origin") return { http: "foreign" };
      times.push(performance.now() - began);
    }
  } catch {
    return { http: "blocked" };
  }
  const milliseconds = Math.ceil(times.sort((one, other) => one - other)[TRIPS >> 1] ?? 0);
  return { http: "works", milliseconds, slow: milliseconds > SLOW_MS };
}

function tryCookies() {
  document.cookie = "check=1; max-age=5; samesite=lax";
  return document.cookie.includes("check=1");
}

finishLoading();
const [socket, trips] = await Promise.all([trySocket(), tryHttp()]);
const cookies = tryCookies();
const findings = /** @type {HTMLElement} */ (document.getElementById("findings"));
const template = /** @type {HTMLTemplateElement} */ (findings.querySelector("template"));
const content = document.importNode(template.content, true);
bind(content)({
  ...trips,
  socket,
  cookies,
  microphone: isSecureContext,
  origin: location.origin,
  ready: !document.documentElement.hasAttribute("data-old-browser") && cookies && (socket || trips.http === "works"),
});
findings.replaceChildren(content);
