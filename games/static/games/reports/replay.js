/** `<replay-controls>`: replays a table by giving its past views to the game's own screen, one move at a time. */

import { live } from "../live/live.js";
import { pageData } from "../live/page.js";
import { LiveScreen } from "../live/screen.js";

/** @import { ReplayLogEntry, ReplayViews } from "#types/replay" */

// This must match the number of views that the server sends at once.
const VIEWS_A_REQUEST = 20;
const MOVE_MS = 1100;

/** @type {ReplayLogEntry[]} */
const log = pageData("log");

/** @extends {LiveScreen<{}>} */
class ReplayControls extends LiveScreen {
  move = 0;
  /** @type {number | null} */ seat = null;
  onlyTeacher = false;
  failed = false;
  playTimer = 0;
  /** The views fetched so far, by address. @type {Map<string, Promise<ReplayViews | undefined>>} */ batches = new Map();

  connectedCallback() {
    super.connectedCallback();
    this.show();
  }

  get ready() {
    return true;
  }

  present() {
    const interventions = log.filter((entry) => entry.by_teacher);
    return {
      entry: log[this.move],
      slider: String(this.move),
      last: log.length - 1,
      entries: (this.onlyTeacher ? interventions : log).map((entry) => ({ ...entry, current: entry.id === this.move })),
      interventions: interventions.length,
      playing: Boolean(this.playTimer),
      failed: this.failed,
    };
  }

  /** @param {{move: number | string}} target */
  goTo({ move }) {
    this.move = Math.max(0, Math.min(Number(move), log.length - 1));
    this.show();
  }

  /** @param {{by: number}} step */
  step({ by }) {
    this.goTo({ move: this.move + by });
  }

  /** @param {{seat: number | null}} choice */
  lookFrom({ seat }) {
    this.seat = seat;
    this.show();
  }

  /** @param {{only: boolean}} choice */
  filter({ only }) {
    this.onlyTeacher = only;
  }

  togglePlay() {
    if (this.playTimer) return this.pause();
    if (this.move === log.length - 1) this.goTo({ move: 0 });
    this.playTimer = setInterval(() => {
      this.step({ by: 1 });
      if (this.move === log.length - 1) this.pause();
    }, MOVE_MS);
  }

  pause() {
    clearInterval(this.playTimer);
    this.playTimer = 0;
  }

  async show() {
    const { move, seat } = this;
    const batch = await this.load(`${move - (move % VIEWS_A_REQUEST)}/?seat=${seat ?? ""}`);
    if (move !== this.move || seat !== this.seat) return;
    this.failed = !batch;
    if (!batch) {
      this.pause();
      return this.refresh();
    }
    live.hear(batch.catalog);
    live.hear({ type: "view", version: [], tag: "", now: live.now(), view: batch.views[move % VIEWS_A_REQUEST] });
    const list = this.querySelector("ol");
    const current = this.querySelector("[aria-current=true]");
    if (list && current instanceof HTMLElement) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }

  /** @param {string} address */
  load(address) {
    if (!this.batches.has(address)) {
      const loading = fetch(address)
        .then((response) => (response.ok ? response.json() : Promise.reject()))
        .catch(() => void this.batches.delete(address));
      this.batches.set(address, loading);
    }
    return this.batches.get(address);
  }
}

customElements.define("replay-controls", ReplayControls);
