/** The room's shared screen: who has joined, then how every table stands. */

/** @import { ProjectorView, TableSummary } from "#types/live" */

import "../live/confetti.js";
import { roomCue, speakers } from "../live/cues.js";
import { shrinkToFit } from "../live/fit.js";
import { live } from "../live/live.js";
import { LiveScreen } from "../live/screen.js";
import { isInviting, presentTable } from "../live/standings.js";
import { Moments } from "./moments.js";

// More than this can't be read from the back row, so a longer list is shown a page at a time.
const TABLES_A_PAGE = 9;
const PAGE_MS = 10000;
const NAMES_SHOWN = 80;

/** Once the game is over, a table's card shows only its winners. @template {TableSummary} Table @param {Table} table */
function withWinnersOnly(table) {
  const seats = table.seats.filter((seat) => seat.won);
  return seats.length ? { ...table, seats } : table;
}

/** @param {TableSummary} game */
const humanSeats = (game) => game.seats.filter((seat) => !seat.bot).length;

/**
 * The closing screen shows each table's first game. A rematch is added if somebody won it, or if the
 * whole table played it, as after a false start.
 * @param {TableSummary[]} games
 */
function gamesToHonour(games) {
  const inOrder = [...games].sort((one, other) => one.number - other.number || one.id - other.id);
  return inOrder.flatMap((game) => {
    const first = inOrder.find(({ number }) => number === game.number) ?? game;
    const counts = game.result?.ending === "won" || humanSeats(game) >= humanSeats(first);
    return counts ? [{ ...game, rematch: game !== first }] : [];
  });
}

/** @extends {LiveScreen<ProjectorView>} */
class ProjectorScreen extends LiveScreen {
  pagesTurned = 0;
  moments = new Moments(() => this.refresh());

  connectedCallback() {
    super.connectedCallback();
    setInterval(() => {
      this.pagesTurned++;
      this.refresh();
    }, PAGE_MS);
    // An extension's screen draws itself, so this watches for one that takes the game's place.
    new MutationObserver(() => this.markTakeOver()).observe(this, { childList: true, subtree: true });
    addEventListener("resize", () => this.refresh());
  }

  refresh() {
    if (this.ready) this.moments.notice(this.view);
    super.refresh();
    this.markTakeOver();
    shrinkToFit(this.querySelector(".hall, .arrivals"));
  }

  markTakeOver() {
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

  /** @param {ProjectorView} view */
  present(view) {
    const { session, phase, finish_by: finishBy } = view;
    // The server drew the QR code into the page, so a new address needs a new page.
    if (view.address !== this.dataset.address) location.reload();
    const game = session.activity?.game ?? "";
    const games = [...view.earlier_games, ...view.tables];
    const tables = phase === "finished"
      ? gamesToHonour(games).map(withWinnersOnly)
      : view.tables.map((table) => ({ ...table, rematch: false }));
    const pages = Math.max(1, Math.ceil(tables.length / TABLES_A_PAGE));
    const page = this.pagesTurned % pages;
    const perPage = Math.ceil(tables.length / pages);
    const shownTables = tables.slice(page * perPage, (page + 1) * perPage).map((table) => presentTable(table, game));
    const win = games.find((table) => table.id === this.moments.wins[0]);
    const activity = session.activity ?? session.upcoming;
    return {
      inviting: isInviting(view),
      sound: speakers.on,
      canFillScreen: document.fullscreenEnabled,
      win: win && withWinnersOnly(win),
      heading: [session.title, activity?.title].filter(Boolean).join(" · ") || "Policy Rounds",
      showsTimeLeft: phase === "playing" && finishBy !== null && finishBy > live.now(),
      newest: view.people.slice(-NAMES_SHOWN).reverse(),
      shownTables,
      legend: shownTables.at(0)?.seats.at(0)?.figures ?? [],
      columns: perPage <= 2 ? perPage : perPage <= 4 ? 2 : 3,
      paging: pages > 1,
      page: page + 1,
      pages,
    };
  }
}

customElements.define("projector-screen", ProjectorScreen);
