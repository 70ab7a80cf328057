/** The room's shared screen: who has joined, then how every table stands. */

import "../live/confetti.js";
import { roomCue, speakers } from "../live/cues.js";
import { shrinkToFit } from "../live/fit.js";
import { live } from "../live/live.js";
import { LiveScreen } from "../live/screen.js";
import { isInviting, presentTable } from "../live/standings.js";
import { Moments } from "./moments.js";

// More than this can't be read from the back row, so the rest take turns.
const TABLES_A_PAGE = 9;
const PAGE_MS = 10000;
const NAMES_SHOWN = 80;

/** Once the game is over, a table's winners have its card to themselves. @param {any} table */
function withWinnersOnly(table) {
  const seats = table.seats.filter((/** @type {any} */ seat) => seat.won);
  return seats.length ? { ...table, seats } : table;
}

/** @typedef {{id: number, number: number, result: {ending: string} | null, seats: {bot: boolean}[]}} Game */

/** @param {Game} game */
const humanSeats = (game) => game.seats.filter((seat) => !seat.bot).length;

/**
 * The ending is about each table's first game. A rematch is added if somebody won it, or if the
 * whole table played it, as after a false start.
 * @param {Game[]} games
 */
function gamesToHonour(games) {
  const inOrder = [...games].sort((one, other) => one.number - other.number || one.id - other.id);
  return inOrder.flatMap((game) => {
    const first = inOrder.find(({ number }) => number === game.number) ?? game;
    const counts = game.result?.ending === "won" || humanSeats(game) >= humanSeats(first);
    return counts ? [{ ...game, rematch: game !== first }] : [];
  });
}

class ProjectorScreen extends LiveScreen {
  turns = 0;
  moments = new Moments(() => this.refresh());

  connectedCallback() {
    super.connectedCallback();
    setInterval(() => {
      this.turns++;
      this.refresh();
    }, PAGE_MS);
    // An extension's screen draws itself, so this watches for one that takes the game's place.
    new MutationObserver(() => this.giveWay()).observe(this, { childList: true, subtree: true });
    addEventListener("resize", () => this.refresh());
  }

  refresh() {
    if (this.ready) this.moments.notice(live.view);
    super.refresh();
    this.giveWay();
    shrinkToFit(this.querySelector(".hall, .arrivals"));
  }

  giveWay() {
    const isTakenOver = Boolean(this.querySelector("[data-takes-over]"));
    if (isTakenOver === this.hasAttribute("data-taken-over")) return;
    this.toggleAttribute("data-taken-over", isTakenOver);
    this.refresh();
  }

  toggleSound() {
    speakers.on = !speakers.on;
    roomCue("gain");
  }

  toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  }

  /** @param {any} view */
  present({ session, tables: latest, earlier_games: earlier, people, address, finish_by: bell, phase }) {
    // The QR code came with the page.
    if (address !== this.dataset.address) location.reload();
    const games = [...earlier, ...latest];
    const tables = phase === "finished" ? gamesToHonour(games) : latest;
    const pages = Math.max(1, Math.ceil(tables.length / TABLES_A_PAGE));
    const page = this.turns % pages;
    const each = Math.ceil(tables.length / pages);
    const activity = session.activity ?? session.upcoming;
    const present = (/** @type {any} */ table) => presentTable(table, session.activity.game);
    const shown = tables.slice(page * each, (page + 1) * each).map(present);
    return {
      inviting: isInviting(live.view),
      sound: speakers.on,
      canFillScreen: document.fullscreenEnabled,
      wins: games.filter((/** @type {any} */ table) => table.id === this.moments.wins[0])
        .map(present).map(withWinnersOnly),
      heading: [session.title, activity?.title].filter(Boolean).join(" · ") || "Policy Rounds",
      bell: phase === "playing" && bell > live.now() && bell,
      newest: people.slice(-NAMES_SHOWN).reverse(),
      shownTables: phase === "finished" ? shown.map(withWinnersOnly) : shown,
      columns: each <= 2 ? each : each <= 4 ? 2 : 3,
      page: page + 1,
      pages,
    };
  }
}

customElements.define("projector-screen", ProjectorScreen);
