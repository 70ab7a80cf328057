"""Trading Resources. An offer's terms are known to its two seats until it settles."""

from games.rules.moves import Refusal
from games.rules.pathways import events
from games.rules.pathways.hands import Hand, holds, minus, plus, share_a_kind
from games.rules.pathways.moves import OfferTrade
from games.rules.pathways.state import Play, State, Trade


def next_offer(state: State, seat: int) -> int:
    """A number that is unique at the table, and that other seats' offers don't change."""
    return state.players[seat].offers_made * len(state.players) + seat


def offer(step: Play, seat: int, move: OfferTrade) -> None:
    state, player = step.state, step.state.players[seat]
    if move.offer != next_offer(state, seat):
        raise Refusal("already_offered")
    if move.to == seat or move.to not in state.seats:
        raise Refusal("no_such_seat")
    if min(move.ask) < 0 or not any((*move.give, *move.ask)):
        raise Refusal("empty_offer")
    # `ask` is not checked against the other seat's hand, because a refusal would reveal it.
    if not holds(player.hand, move.give):
        raise Refusal("not_in_hand")
    if move.counters is not None and _take_offer(state, move.counters, to=seat).seat != move.to:
        raise Refusal("offer_gone")
    # A new offer replaces the last one to the same player.
    state.trades = [trade for trade in state.trades if (trade.seat, trade.to) != (seat, move.to)]
    state.trades.append(Trade(move.offer, seat, move.to, move.give, move.ask))
    player.offers_made += 1
    player.offered_in_round = state.round
    event_type = events.OfferedEvent if move.counters is None else events.CounteredEvent
    step.tell(event_type(seat, other=move.to))


def accept(step: Play, seat: int, number: int) -> None:
    state = step.state
    trade = _take_offer(state, number, to=seat)
    if not holds(state.players[seat].hand, trade.ask):
        raise Refusal("not_in_hand")
    state.trades_settled += 1
    step.tell(events.TradedEvent(trade.seat, other=seat, gave=trade.give, got=trade.ask))
    for side, gives, gets in ((trade.seat, trade.give, trade.ask), (seat, trade.ask, trade.give)):
        player = state.players[side]
        player.hand = plus(minus(player.hand, gives), gets)
        if player.done:
            player.done = False
            player.decisions += 1
        lapse_offers(step, side, gives)


def decline(step: Play, seat: int, number: int) -> None:
    trade = _take_offer(step.state, number, to=seat)
    step.tell(events.DeclinedEvent(seat, other=trade.seat))


def withdraw(step: Play, seat: int, number: int) -> None:
    for trade in step.state.trades:
        if (trade.number, trade.seat) == (number, seat):
            step.state.trades.remove(trade)
            step.tell(events.WithdrewEvent(seat, other=trade.to))
            return
    raise Refusal("offer_gone")


def lapse_offers(step: Play, seat: int, parted_with: Hand) -> None:
    """End the seat's offers of any kind of Resource that has just left its hand.

    They lapse even if enough is left, because whether they did would reveal the hand.
    """
    for trade in list(step.state.trades):
        if trade.seat == seat and share_a_kind(trade.give, parted_with):
            step.state.trades.remove(trade)
            step.tell(events.LapsedEvent(seat, other=trade.to))


def _take_offer(state: State, number: int, *, to: int) -> Trade:
    for trade in state.trades:
        if (trade.number, trade.to) == (number, to):
            state.trades.remove(trade)
            return trade
    raise Refusal("offer_gone")
