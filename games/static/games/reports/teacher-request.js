/** A command from the projector's page. Its link only views, so the server goes by the sign-in cookie. */

const PATIENCE_MS = 5000;

/**
 * @param {string} path The teacher's live path.
 * @param {object} command
 * @returns {Promise<{ok: boolean, isTeacher: boolean}>}
 */
export async function sendAsTeacher(path, command) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ type: "command", id, command }),
      signal: aborter.signal,
    });
    const [reply] = await response.json();
    return { ok: Boolean(reply?.ok), isTeacher: reply?.type !== "refused" };
  } catch {
    return { ok: false, isTeacher: true };
  } finally {
    clearTimeout(timer);
  }
}
