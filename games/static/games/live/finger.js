/** Where the last tap fell, for as long as a second tap is likely to fall there too. */

const LINGER_MS = 1500;
// A second tap seldom lands on the very spot of the first.
const DRIFT_PX = 16;
const DRIFTS = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]];

/** @type {MouseEvent | null} */
let lastTap = null;

/** A click made with a key has no place on the screen. @param {MouseEvent} click */
export function noteTap(click) {
  lastTap = click.detail ? click : null;
}

/** The topmost elements at and around the last tap. @returns {Element[]} */
export function underFinger() {
  if (!lastTap || performance.now() - lastTap.timeStamp > LINGER_MS) return [];
  const { clientX, clientY } = lastTap;
  return DRIFTS.flatMap(([x = 0, y = 0]) =>
    document.elementFromPoint(clientX + x * DRIFT_PX, clientY + y * DRIFT_PX) ?? []);
}

// After a scroll, a second tap on the same spot is no longer likely.
addEventListener("scroll", () => (lastTap = null), { capture: true, passive: true });
