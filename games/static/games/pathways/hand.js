/** Turns the numbers in a view into names and cards: the part that only one seat sees. */

import { listed } from "./present.js";

/** @import { HandView } from "#types/pathways" */
/** @import { Choices } from "./choices.js" */
/** @import { Player } from "./present.js" */
/** @import { Catalog, Table } from "./types.js" */

const MOST_ASKED = [9, 9, 9];
const MOST_LISTED = 3;
/** An onlooker's, so that the templates always have the same names. @type {HandView} */
const NO_HAND = {
  hand: [0, 0, 0], excess: 0, populations: [], stacks: [], piles_pay_for: [],
  can_play: false, owed: [], next_offer: 0, offers: [],
};

/** @param {number[]} counts */
function total(counts) {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** @param {Table} table @param {Catalog} catalog @param {Player[]} players @param {Choices} chosen */
export function presentHand(table, catalog, players, chosen) {
  const { game, prompt } = table;
  const mine = game.mine ?? NO_HAND;
  const own = players.find((player) => player.own);
  const { give, ask, trade } = chosen;
  const stacks = own ? chosen.inSteadyOrder(ownStacks(own, mine, catalog)) : [];
  const affordable = stacks.filter((stack) => stack.affordable);
  const populations = own ? ownPopulations(own, mine, catalog) : [];
  const open = offers(table);
  const leftToDiscard = mine.excess - total(give);
  // During the first deal an empty hand is left out, to make room for the piles.
  const hasHand = game.round > 1 || !game.piles.length || total(mine.hand) > 0;
  return {
    own,
    stacks,
    populations,
    affordable: affordable.slice(0, MOST_LISTED),
    suggested: affordable.at(0),
    meetable: populations.filter((card) => card.ways.length),
    lacksPopulations: own && populations.length + own.met.length < game.to_win,
    hasHand,
    hasDock: hasHand || prompt?.kind === "split",
    hand: tiles(catalog, mine.hand),
    owed: mine.owed.map(({ claim, improvement }) => ({ key: claim, improvement: catalog.improvements[improvement].title })),
    incoming: open.find((offer) => offer.incoming),
    outgoing: open.filter((offer) => !offer.incoming),
    partners: players.filter((player) => !player.own).map((player) => ({ ...player, chosen: player.seat === trade?.to })),
    giving: tiles(catalog, give, prompt?.kind === "discard" && !leftToDiscard ? give : mine.hand),
    asking: tiles(catalog, ask, MOST_ASKED),
    offerIsEmpty: !total([...give, ...ask]),
    leftToDiscard,
    discardIsShort: leftToDiscard > 0,
    discards: JSON.stringify(give),
  };
}

/** The open offers as this seat sees them, whoever made them. @param {Table} table */
export function offers({ game, seats, seat }) {
  return (game.mine?.offers ?? []).map((offer) => {
    const incoming = offer.to === seat;
    const [gives, gets] = incoming ? [offer.ask, offer.give] : [offer.give, offer.ask];
    return {
      key: offer.offer,
      incoming,
      other: seats[incoming ? offer.seat : offer.to],
      gives,
      gets,
      givesAny: total(gives),
      getsAny: total(gets),
      cannotPay: !offer.can_accept,
    };
  });
}

/** Each stack, with what the hand lacks for it and whom it serves. @param {Player} player @param {HandView} mine @param {Catalog} catalog */
function ownStacks(player, mine, catalog) {
  return player.stacks.map((stack, index) => {
    const { cost, short, serves } = mine.stacks[index];
    return {
      ...stack,
      cost,
      short,
      affordable: !total(short),
      serves: listed(serves.map((card) => catalog.populations[card].title)),
      title: catalog.milestones[stack.milestone].title,
    };
  });
}

/** @param {Player} player @param {HandView} mine @param {Catalog} catalog */
function ownPopulations(player, mine, catalog) {
  /** @param {number[]} claims */
  const titles = (claims) =>
    player.claimed.filter(({ claim }) => claims.includes(claim)).map((card) => catalog.improvements[card.improvement].title);
  return mine.populations.map((card) => {
    const { title, needs } = catalog.populations[card.population];
    return {
      ...card,
      key: card.population,
      title,
      begun: card.missing.length < needs.length,
      ways: card.ways.map((claims) => ({ key: JSON.stringify(claims), titles: listed(titles(claims)) })),
    };
  });
}

/** One tile for each Resource. @param {Catalog} catalog @param {number[]} counts @param {number[]} [most] */
function tiles(catalog, counts, most = counts) {
  return counts.map((count, resource) => ({
    ...catalog.resources[resource],
    resource,
    count,
    none: !count,
    full: count >= most[resource],
  }));
}
