/**
 * High-Value Healthcare for one seat, or for an onlooker: what is drawn, and what is animated.
 *
 * For each new view, the base class fills templates/student/high_value/ from the view and from
 * `present`, and then calls `happened` with each new event. `refresh` fills them again.
 */

import "./board.js";
import { cue } from "../live/cues.js";
import { draftKey } from "../live/drafts.js";
import { LiveScreen } from "../live/screen.js";
import { onDevice } from "../live/storage.js";
import * as present from "./present.js";

/** @import { Catalog, Table, TableEvent, View } from "./types.js" */
/** @typedef {ReturnType<typeof present.described>} DescribedEvent */

const MOMENT_MS = 3200;
const NEWS_LINES = 3;
/** @type {TableEvent["kind"][]} */
const NEWS = [
  "picked_first", "rolled", "skipped", "answered", "asked_again", "disputed",
  "drew", "took", "swapped", "fresh_deck", "rapid_round", "bot_sat", "bot_left",
];

/** @param {TableEvent} event */
function isNews(event) {
  return event.kind === "verdict" ? event.by === "teacher" : NEWS.includes(event.kind);
}

/** @extends {LiveScreen<View, Catalog, TableEvent>} */
class HighValueScreen extends LiveScreen {
  /** The event that is being shown large for a few seconds. @type {DescribedEvent | null} */
  moment = null;
  /** The latest roll that arrived live, which moment.html throws across the screen. @type {{id: number, face: number} | null} */
  thrown = null;
  lastRollId = 0;
  /** Names the turn and question that were last scrolled to. */
  scrolledFor = "";

  get ready() {
    return Boolean(this.view?.table?.game.players && this.live.catalog.dots);
  }

  /** This is remembered, so that a reload does not show a hidden hand to the neighbours. */
  get handHidden() {
    return Boolean(onDevice.get(draftKey("hand-hidden")));
  }

  /** @param {View} view */
  present(view) {
    const { table, me } = view;
    const { game, seats, seat, events } = table;
    const { catalog } = this.live;
    const prompt = me && seat !== null && !seats[seat].bot ? table.prompt : null;
    const players = present.players(view);
    const dot = catalog.dots[players[game.turn].position];
    const news = events.filter(isNews).slice(game.question ? -1 : -NEWS_LINES);
    this.lastRollId = events.filter(({ kind }) => kind === "rolled").at(-1)?.id ?? this.lastRollId;
    return {
      game,
      prompt,
      players,
      player: players[game.turn],
      reader: players[game.reader],
      actor: players[game.theft?.taker ?? game.turn],
      victim: game.theft && players[game.theft.victim],
      dotKind: dot === null ? null : catalog.kinds[dot],
      // Each roll has a new id, so its die is drawn afresh and tumbles in.
      die: game.die === null ? null : { id: this.lastRollId, face: game.die },
      news: news.map((event) => present.described(event, table, catalog)),
      thrown: this.thrown,
      moment: this.moment,
      handHidden: this.handHidden,
      ...present.choices(prompt, players),
      ...present.question(table, players),
      ...present.hand(table, catalog),
      ...present.ending(table, catalog, players),
    };
  }

  refresh() {
    super.refresh();
    if (this.ready) this.scrollToNews(this.view.table);
  }

  /** Scrolls to what there is now to read: the top of a new turn, or an answer's explanation. @param {Table} table */
  scrollToNews({ id, game, question, seat, seats }) {
    const showing = [id, game.turn, question?.number, question?.revealed, Boolean(game.standings)].join();
    const changed = this.scrolledFor && showing !== this.scrolledFor;
    this.scrolledFor = showing;
    if (!changed || !this.view.me) return;
    // The rules don't wait for a reader unless the answer is spoken, so nothing else alerts them.
    if (question && !question.revealed && !question.spoken && game.reader === seat && !seats[game.turn].bot) cue("turn");
    // The question card fills itself after this screen does.
    requestAnimationFrame(() => {
      const card = question?.revealed && this.querySelector("question-card")?.getBoundingClientRect();
      const dock = this.querySelector(".dock")?.getBoundingClientRect();
      if (card && dock) scrollBy(0, Math.max(0, card.bottom - dock.top));
      else scrollTo(0, 0);
    });
  }

  /** @param {TableEvent} event */
  happened(event) {
    const { table } = this.view;
    if (event.kind === "rolled" && event.seat === table.seat) cue("roll");
    if (event.kind === "ended") cue(event.winners.some((seat) => seat === table.seat) ? "win" : "step");
    if (table.result) return;
    const described = present.described(event, table, this.live.catalog);
    if (event.kind === "rolled") this.throwDie(event);
    if (event.kind === "rapid_round") cue("fanfare");
    if (described.card) cue(described.lost ? "loss" : "gain");
    // A red dot's card is shown with the choice that follows it.
    const isMoment = described.card ? described.why !== "red_dot" : event.kind === "took" || event.kind === "rapid_round";
    if (isMoment) this.showLarge(described);
  }

  /** @param {{id: number, face: number}} roll */
  throwDie({ id, face }) {
    this.thrown = { id, face };
    this.refresh();
  }

  /** @param {DescribedEvent} moment */
  showLarge(moment) {
    this.moment = moment;
    setTimeout(() => {
      if (this.moment === moment) this.moment = null;
      this.refresh();
    }, MOMENT_MS);
    this.refresh();
  }

  toggleHand() {
    onDevice.set(draftKey("hand-hidden"), this.handHidden ? null : true);
  }
}

customElements.define("hv-screen", HighValueScreen);
