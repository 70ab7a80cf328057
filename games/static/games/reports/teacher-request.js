/** Sends a teacher's command from the projector's page. That page's link is read-only, so this relies on the sign-in cookie. */

/** @import { Ack, Command, Refused } from "#types/live" */

const TIMEOUT_MS = 5000;

/**
 * @param {string} path The teacher's live path.
 * @param {Command} command
 * @returns {Promise<{ok: boolean, isTeacher: boolean}>}
 */
export async function sendAsTeacher(path, command) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ type: "command", id, command }),
      signal: aborter.signal,
    });
    /** @type {(Ack | Refused)[]} */
    const [reply] = await response.json();
    return { ok: reply?.type === "ack" && reply.ok, isTeacher: reply?.type !== "refused" };
  } catch {
    return { ok: false, isTeacher: true };
  } finally {
    clearTimeout(timer);
  }
}
