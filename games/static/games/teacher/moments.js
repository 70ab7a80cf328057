/** Plays the projector's sounds for an arrival, a table's win and the end of a game. */

/** @import { ProjectorView } from "#types/live" */

import { roomCue } from "../live/cues.js";
import { isInviting } from "../live/standings.js";

const WIN_SHOWN_MS = 6000;

export class Moments {
  /** The last view. The first one after a load plays nothing. @type {ProjectorView | null} */ before = null;
  /** The ids of the tables whose wins are yet to be shown. The first is on screen. @type {number[]} */ wins = [];

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {ProjectorView} view */
  notice(view) {
    const { before } = this;
    this.before = view;
    if (!before || before === view) return;
    if (isInviting(view) && view.people.length > before.people.length) roomCue("step");
    const unfinished = new Set(before.tables.filter((table) => !table.result).map((table) => table.id));
    for (const { id, result } of [...view.earlier_games, ...view.tables]) {
      if (result?.ending === "won" && unfinished.has(id) && this.wins.push(id) === 1) this.celebrate();
    }
    const hasEnded = view.phase === "finished" && before.phase === "playing";
    if (hasEnded && view.tables.length && !this.wins.length) roomCue("fanfare");
  }

  celebrate() {
    roomCue("win");
    setTimeout(() => {
      this.wins.shift();
      if (this.wins.length) this.celebrate();
      this.changed();
    }, WIN_SHOWN_MS);
  }
}
