"""A sensible player, who looks only at its own hand and the face-up cards."""

from games.rules.dice import Dice
from games.rules.moves import Move
from games.rules.pathways import moves, reach
from games.rules.pathways.content import HAND_LIMIT, Content, Resource
from games.rules.pathways.hands import Hand, counted, holds, minus, plus
from games.rules.pathways.prompts import Task, task
from games.rules.pathways.round_end import is_last_round
from games.rules.pathways.state import Player, Stack, State
from games.rules.pathways.trades import next_offer

# A card has some value even if no face-up Milestone needs it, because the next one may.
CARD_WORTH = 0.5
OFFER_CHANCE = 0.3


def choose(content: Content, state: State, seat: int, dice: Dice) -> Move | None:
    player = state.players[seat]
    if player.telling is not None:
        return moves.TellStory(player.telling)
    if own_story := next((claim for claim in player.owed if claim.by_bot), None):
        return moves.TellStory(own_story.number)
    match task(state, seat):
        case Task.SPLIT:
            return _split(content, state, player)
        case Task.PICK:
            return moves.TakePile(best_pile(content, state, player))
        case Task.ABILITY:
            return moves.ShowResource(best_ability(content, player))
        case Task.ACT:
            return (
                _answer_offer(content, state, seat)
                or _build(content, state, player)
                or _make_offer(content, state, seat, dice)
                or moves.Done(anyway=True)
            )
        case Task.DONE:
            return _answer_offer(content, state, seat)
        case Task.DISCARD:
            return moves.Discard(best_discard(content, player))
    return None


def best_pile(content: Content, state: State, player: Player) -> int:
    return max(
        (pile for pile in state.seats if pile not in state.taken),
        key=lambda pile: _worth(content, player, plus(player.hand, counted(state.pile(pile)))),
    )


def best_ability(content: Content, player: Player) -> Resource:
    to_meet = content.populations_to_win - len(player.met)
    within_reach = sum(
        not reach.missing(content, population, [*player.claimed, *player.stacks])
        for population in player.populations
    )
    if len(player.populations) < to_meet:
        order = [Resource.RESEARCH, Resource.OUTREACH, Resource.CAPITAL]
    elif within_reach < to_meet or len(player.stacks) + len(player.claimed) < 2 * to_meet:
        order = [Resource.OUTREACH, Resource.RESEARCH, Resource.CAPITAL]
    else:
        order = [Resource.CAPITAL, Resource.RESEARCH, Resource.OUTREACH]
    return next(resource for resource in order if player.hand[resource])


def best_discard(content: Content, player: Player) -> Hand:
    kept = player.hand
    for _ in range(player.excess):
        choices = [minus(kept, counted([resource])) for resource in Resource if kept[resource]]
        kept = max(choices, key=lambda hand: (_worth(content, player, hand), -max(hand)))
    return minus(player.hand, kept)


def _use(content: Content, player: Player, stack: Stack) -> float:
    """The largest share of a Population's open needs that the stack would supply."""
    gives = reach.supplied(content, [stack])
    open_needs = (reach.missing(content, card, player.claimed) for card in player.populations)
    return max((len(gives & needs) / len(needs) for needs in open_needs if needs), default=0)


def _by_priority(content: Content, player: Player) -> list[Stack]:
    return sorted(
        player.stacks,
        key=lambda stack: -(_use(content, player, stack) + 0.1) * (1 + stack.done),
    )


def _worth(content: Content, player: Player, hand: Hand) -> float:
    worth = CARD_WORTH * sum(hand)
    for stack in _by_priority(content, player):
        if holds(hand, cost := reach.cost(content, stack)):
            hand = minus(hand, cost)
            worth += 0.2 + _use(content, player, stack)
    return worth


def _split(content: Content, state: State, player: Player) -> Move:
    """Keep the piles even and improve the worst, because the dealer gets the one that is left."""

    def worst(piles: list[Hand]) -> float:
        return min(_worth(content, player, plus(player.hand, pile)) for pile in piles)

    piles = [counted(state.pile(pile)) for pile in state.seats]
    best: Move = moves.FinishSplit()
    to_beat = worst(piles) + 1e-6
    for number, card in enumerate(state.dealt):
        for pile in state.seats:
            if sum(piles[card.pile]) > sum(piles[pile]):
                after, one = list(piles), counted([card.resource])
                after[card.pile], after[pile] = minus(piles[card.pile], one), plus(piles[pile], one)
                if (worth := worst(after)) > to_beat:
                    best, to_beat = moves.MoveCard(number, card.pile, pile), worth
    return best


def _build(content: Content, state: State, player: Player) -> Move | None:
    for population in player.populations:
        if ways := reach.ways_to_meet(content, player, population):
            return moves.MeetPopulation(population, tuple(claim.number for claim in ways[0]))
    # Cards are saved for stacks that serve a Population, unless they would go to waste.
    spend_freely = sum(player.hand) > HAND_LIMIT // 2 or is_last_round(state)
    for stack in reach.affordable(content, _by_priority(content, player), player.hand):
        if spend_freely or not player.populations or _use(content, player, stack):
            return moves.CompleteMilestone(stack.number, stack.done)
    return None


def _answer_offer(content: Content, state: State, seat: int) -> Move | None:
    """Takes a trade that leaves it no worse off, as a neighbour would."""
    player = state.players[seat]
    trade = next((trade for trade in state.trades if trade.to == seat), None)
    if trade is None:
        return None
    if holds(player.hand, trade.ask):
        after = plus(minus(player.hand, trade.ask), trade.give)
        if _worth(content, player, after) >= _worth(content, player, player.hand) - 1e-6:
            return moves.AcceptTrade(trade.number)
    return moves.DeclineTrade(trade.number)


def _make_offer(content: Content, state: State, seat: int, dice: Dice) -> Move | None:
    """Sometimes offer a spare card for a missing one, but not in round 1, while people learn."""
    player = state.players[seat]
    if state.round in (1, player.offered_in_round) or not dice.chance(OFFER_CHANCE):
        return None
    for stack in _by_priority(content, player):
        spare = minus(player.hand, reach.cost(content, stack))
        lacking = [resource for resource in Resource for _ in range(-spare[resource])]
        if len(lacking) == 1 and max(spare) > 0 and _use(content, player, stack):
            other = dice.choice([other for other in state.seats if other != seat])
            give = counted([spare.index(max(spare))])
            return moves.OfferTrade(next_offer(state, seat), other, give, counted(lacking))
    return None
