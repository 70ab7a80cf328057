/** Steps through the debrief with a presenter's clicker or the arrow keys, wherever the focus is. */

import { live } from "../live/live.js";

// A clicker sends the page keys.
const PAGE_KEYS = new Map([["PageDown", 1], ["PageUp", -1]]);
const ARROW_KEYS = new Map([["ArrowRight", 1], ["ArrowLeft", -1]]);
const USES_ARROWS = "input:not([type=checkbox]), textarea, select, audio, video";
// The view that shows a slide can arrive a little after its acknowledgement.
const VIEW_LAG_MS = 500;

export class Clicker {
  /** The slide last asked for, until the view has caught up. @type {{slide: number} | null} */
  #asked = null;

  /** @param {(slide: number) => Promise<{ok: boolean}>} show */
  constructor(show) {
    this.show = show;
    document.addEventListener("keydown", (event) => this.#pressed(event));
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const needsArrows = event.target instanceof Element && event.target.matches(USES_ARROWS);
    const by = PAGE_KEYS.get(event.key) ?? (needsArrows ? 0 : ARROW_KEYS.get(event.key));
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!by || isShortcut || !live.view?.extras?.debrief) return;
    event.preventDefault();
    if (!event.repeat) this.step(by);
  }

  /** Two quick presses go two slides, however slow the wifi. @param {number} by */
  async step(by) {
    const debrief = live.view?.extras?.debrief;
    if (!debrief) return;
    const { position, count } = debrief;
    const asked = { slide: (this.#asked?.slide ?? position) + by };
    if (asked.slide < 0 || asked.slide >= count) return;
    this.#asked = asked;
    const { ok } = await this.show(asked.slide);
    setTimeout(() => {
      if (this.#asked === asked) this.#asked = null;
    }, ok ? VIEW_LAG_MS : 0);
  }

  /** Call this when a slide has been chosen in some other way. */
  forget() {
    this.#asked = null;
  }
}
