/** High-Value Healthcare for one seat, or for an onlooker. It turns numbers into names and cards. */

import { cue } from "../live/cues.js";
import { draftKey } from "../live/drafts.js";
import { live } from "../live/live.js";
import { LiveScreen } from "../live/screen.js";
import { onDevice } from "../live/storage.js";
import { squareType } from "./board.js";

const MOMENT_MS = 3200;
const NEWS_LINES = 3;
const NEWS = new Set([
  ...["picked_first", "rolled", "skipped", "answered", "asked_again", "disputed"],
  ...["drew", "took", "swapped", "fresh_deck", "rapid_round", "bot_sat", "bot_left"],
]);

/** @param {number | undefined} number */
function cardFace(number) {
  const card = live.catalog.cards[number ?? -1];
  return card && { ...card, id: number, kind: live.catalog.kinds[card.kind] };
}

/** Each kind, with how many of these cards are of it. @param {number[]} hand @returns {any[]} */
function tally(hand) {
  const { cards, kinds } = live.catalog;
  return kinds.map((/** @type {object} */ kind, /** @type {number} */ place) => {
    const count = hand.filter((number) => cards[number].kind === place).length;
    return { ...kind, count, held: count > 0 };
  });
}

/** The projector shows only names, so a result gives both: "Ana (Ohio)". @param {any} seat */
function fullName({ state, name }) {
  return state ? `${name} (${state})` : name;
}

/** @param {any} event */
function story(event) {
  const { seats, seat } = live.view.table;
  return {
    ...event,
    who: seats[event.seat]?.label,
    whom: seats[event.victim ?? event.first]?.label,
    lost: event.victim === seat,
    card: cardFace(event.card),
    square: event.face ? squareType(event.position) : "",
  };
}

class HighValueScreen extends LiveScreen {
  /** Events being shown large for a few seconds. @type {any[]} */ moments = [];
  /** The latest roll seen as it happened, which is thrown across the screen. @type {object[]} */ throws = [];
  lastRoll = 0;
  scene = "";

  get ready() {
    return Boolean(live.view?.table?.game.players && live.catalog.dots);
  }

  /** Kept through a reload, which must not show a hand to the neighbours. */
  get handHidden() {
    return Boolean(onDevice.get(draftKey("hand-hidden")));
  }

  /** @param {any} view */
  present({ table, me }) {
    const { game, seats, seat } = table;
    const prompt = me && !seats[seat]?.bot ? table.prompt : null;
    /** @type {any[]} */
    const players = game.players.map((/** @type {object} */ player, /** @type {number} */ each) => ({
      ...seats[each],
      ...player,
      you: Boolean(me) && each === seat,
      acting: each === game.turn,
    }));
    /** @type {any[]} */
    const events = table.events;
    this.lastRoll = events.filter(({ kind }) => kind === "rolled").at(-1)?.id ?? this.lastRoll;
    const news = events.filter(({ kind, by }) => NEWS.has(kind) || by === "teacher");
    return {
      game,
      prompt,
      players,
      player: players[game.turn],
      reader: players[game.reader],
      actor: players[game.theft?.taker ?? game.turn],
      victim: players[game.theft?.victim],
      targets: players.filter((each) => prompt?.detail.seats?.includes(each.seat)),
      faceDown: Array.from({ length: prompt?.detail.cards ?? 0 }, (_, place) => ({ place, number: place + 1 })),
      dotKind: live.catalog.kinds[live.catalog.dots[players[game.turn].position]],
      mayPickFirst: prompt?.kind === "pick_first" || prompt?.detail.may_pick_first,
      // Keyed by the roll, so that each roll makes a new die, which tumbles in.
      dice: game.die === null ? [] : [{ key: this.lastRoll, face: game.die }],
      news: news.slice(game.question ? -1 : -NEWS_LINES).map(story),
      throws: this.throws,
      moments: this.moments.slice(-1),
      ...(game.question && this.presentQuestion(game, players)),
      ...(game.hand && this.presentHand(game.hand)),
      ...(game.standings && this.presentEnding(table, players)),
    };
  }

  /** @param {any} game @param {any[]} players */
  presentQuestion({ question, rapid, turn, reader }, players) {
    return {
      questionIsUp: true,
      readsAloud: players[reader].you && !players[turn].bot,
      waitingFor: question.waiting.map((/** @type {number} */ seat) => players[seat].label).join(", "),
      forfeits: rapid && players[turn].cards > 0,
      mayRuleRight: question.outcome !== "right",
      mayRuleWrong: question.outcome === "right" || question.contestable,
    };
  }

  /** @param {number[]} numbers */
  presentHand(numbers) {
    const scorecard = tally(numbers);
    const { cards } = live.catalog;
    return {
      scorecard,
      kindsHeld: scorecard.filter(({ held }) => held).length,
      hand: numbers
        .map((number) => ({ ...cardFace(number), spare: scorecard[cards[number].kind].count > 1 }))
        .reverse(),
      newest: numbers.slice(-1).map(cardFace),
      handHidden: this.handHidden,
    };
  }

  /** @param {any} table @param {any[]} players */
  presentEnding({ game, result }, players) {
    const winners = players.filter(({ seat }) => result.winners.includes(seat));
    return {
      winners,
      winnerNames: winners.map(fullName).join(", "),
      shared: winners.length > 1,
      youWon: winners.some(({ you }) => you),
      standings: game.standings.map((/** @type {any} */ row) => ({
        ...players[row.seat],
        ...row,
        fullName: fullName(players[row.seat]),
        tally: tally(row.hand),
        hand: row.hand.map(cardFace),
      })),
    };
  }

  refresh() {
    super.refresh();
    if (this.ready) this.follow(live.view.table);
  }

  /** Bring into sight what there is now to read: the top of a turn, or an answer's reason. @param {any} table */
  follow({ id, game, question, seat, seats }) {
    const scene = [id, game.turn, question?.number, question?.revealed, Boolean(game.standings)].join();
    const changed = this.scene && scene !== this.scene;
    this.scene = scene;
    if (!changed || !live.view.me) return;
    // Reading aloud holds nobody up as far as the rules know, so the frame gives no signal.
    if (question && !question.revealed && !question.spoken && game.reader === seat && !seats[game.turn].bot) cue("turn");
    // The question card fills itself after this screen does.
    requestAnimationFrame(() => {
      const card = question?.revealed && this.querySelector("question-card")?.getBoundingClientRect();
      const dock = this.querySelector(".dock")?.getBoundingClientRect();
      if (card && dock) scrollBy(0, Math.max(0, card.bottom - dock.top));
      else scrollTo(0, 0);
    });
  }

  /** @param {any} event */
  happened(event) {
    const { seat, result } = live.view.table;
    const told = story(event);
    if (event.kind === "rolled" && event.seat === seat) cue("roll");
    if (event.kind === "ended") cue(event.winners.includes(seat) ? "win" : "step");
    if (result) return;
    if (event.kind === "rolled") this.throwDie(event);
    if (event.kind === "rapid_round") cue("fanfare");
    if (told.card) cue(told.lost ? "loss" : "gain");
    // A red dot's card is shown with the choice that follows it.
    const isMoment = told.card ? event.why !== "red_dot" : ["took", "rapid_round"].includes(event.kind);
    if (isMoment) this.celebrate({ ...told, cards: told.card ? [told.card] : [] });
  }

  /** @param {{id: number, face: number}} roll */
  throwDie({ id, face }) {
    this.throws = [{ id, face }];
    this.refresh();
  }

  /** @param {any} moment */
  celebrate(moment) {
    this.moments.push(moment);
    setTimeout(() => {
      this.moments = this.moments.filter((other) => other !== moment);
      this.refresh();
    }, MOMENT_MS);
    this.refresh();
  }

  toggleHand() {
    onDevice.set(draftKey("hand-hidden"), this.handHidden ? null : true);
  }
}

customElements.define("hv-screen", HighValueScreen);
