/** Turns the numbers in a view into names and cards, for the templates. */

/** @import { Catalog, Seat, Table, TableEvent, View } from "./types.js" */
/** @typedef {ReturnType<typeof players>[number]} Player */

/** @param {Catalog} catalog @param {number} number */
function cardFace({ cards, kinds }, number) {
  const card = cards[number];
  return { ...card, id: number, kind: kinds[card.kind] };
}

/** Each kind, with how many of these cards are of it. @param {Catalog} catalog @param {number[]} hand */
function tally({ cards, kinds }, hand) {
  return kinds.map((kind, index) => {
    const count = hand.filter((number) => cards[number].kind === index).length;
    return { ...kind, count, held: count > 0 };
  });
}

/** The projector shows only names, so a result gives both: "Ana (Ohio)". @param {Seat} seat */
function fullName({ state, name }) {
  return state ? `${name} (${state})` : name;
}

/** @param {Catalog} catalog @param {number} square */
export function squareType({ dots }, square) {
  if (square === 0) return "start";
  if (square === dots.length - 1) return "last";
  return dots[square] === null ? "green" : "red";
}

/** @param {View} view */
export function players({ table: { game, seats, seat: own }, me }) {
  return game.players.map((player, seat) => ({
    ...seats[seat],
    ...player,
    you: Boolean(me) && seat === own,
    acting: seat === game.turn,
  }));
}

/** What the prompt offers. @param {Table["prompt"]} prompt @param {Player[]} players */
export function choices(prompt, players) {
  const faceDown = prompt?.kind === "take" ? prompt.detail.cards : 0;
  return {
    targets: prompt?.kind === "target" ? prompt.detail.seats.map((seat) => players[seat]) : [],
    faceDown: Array.from({ length: faceDown }, (_, place) => ({ place, number: place + 1 })),
    maySwap: prompt?.kind === "red_dot" && prompt.detail.may_swap,
    mayPickFirst: prompt?.kind === "pick_first" || (prompt?.kind === "roll" && prompt.detail.may_pick_first),
  };
}

/** @param {Table} table @param {Player[]} players */
export function question({ game: { question, rapid, turn, reader } }, players) {
  return {
    questionIsUp: Boolean(question),
    readsAloud: players[reader].you && !players[turn].bot,
    waitingFor: question?.waiting.map((seat) => players[seat].label).join(", "),
    forfeits: rapid && players[turn].cards > 0,
    mayRuleRight: question?.outcome !== "right",
    mayRuleWrong: question?.outcome === "right" || question?.contestable,
  };
}

/** An onlooker has no scorecard. @param {Table} table @param {Catalog} catalog */
export function hand({ game }, catalog) {
  const scorecard = game.hand ? tally(catalog, game.hand) : [];
  const newestFirst = (game.hand ?? [])
    .map((number) => ({ ...cardFace(catalog, number), spare: scorecard[catalog.cards[number].kind].count > 1 }))
    .reverse();
  return { scorecard, kindsHeld: scorecard.filter(({ held }) => held).length, hand: newestFirst, newest: newestFirst.at(0) };
}

/** @param {Table} table @param {Catalog} catalog @param {Player[]} players */
export function ending({ game, result }, catalog, players) {
  const winners = players.filter(({ seat }) => result?.winners.includes(seat));
  return {
    winners,
    winnerNames: winners.map(fullName).join(", "),
    youWon: winners.some(({ you }) => you),
    youWonAlone: winners.every(({ you }) => you),
    standings: (game.standings ?? []).map((row) => ({
      ...players[row.seat],
      ...row,
      fullName: fullName(players[row.seat]),
      tally: tally(catalog, row.hand),
      hand: row.hand.map((number) => cardFace(catalog, number)),
    })),
  };
}

/**
 * Every kind of event in one shape. What doesn't apply to it, or is a secret from this seat, is null.
 * @param {TableEvent} event @param {Table} table @param {Catalog} catalog
 */
export function described(event, { seats, seat }, catalog) {
  const { id, kind } = event;
  const hasSeat = kind !== "fresh_deck" && kind !== "last_round" && kind !== "ended";
  const other = kind === "took" ? event.victim : kind === "picked_first" ? event.first : null;
  const card = kind === "drew" || kind === "took" || kind === "swapped" ? event.card : undefined;
  return {
    id,
    kind,
    who: hasSeat ? seats[event.seat].label : null,
    whom: other === null ? null : seats[other].label,
    lost: kind === "took" && event.victim === seat,
    card: card === undefined ? null : cardFace(catalog, card),
    why: kind === "drew" ? event.why : null,
    face: kind === "rolled" ? event.face : null,
    square: kind === "rolled" && event.face ? squareType(catalog, event.position) : null,
    outcome: kind === "answered" ? event.outcome : null,
    correct: kind === "verdict" ? event.correct : null,
  };
}
