"""Checking for a win, discarding, and passing the deal."""

from games.rules.interface import Ending, Result
from games.rules.moves import Refusal
from games.rules.pathways import events
from games.rules.pathways.content import MOST_ROUNDS, Content
from games.rules.pathways.dealing import deal_piles
from games.rules.pathways.hands import Hand, cards_in, holds, minus
from games.rules.pathways.state import Phase, Play, Player, State


def standing(player: Player) -> tuple[int, int, int]:
    return len(player.met), player.claims_made, player.milestones_completed


def is_last_round(state: State) -> bool:
    return state.last_round or state.round >= MOST_ROUNDS


def end_actions(step: Play) -> None:
    state = step.state
    state.trades = []
    if _winners(step.content, state) or is_last_round(state):
        end_game(step)
    else:
        state.phase = Phase.DISCARD
        _pass_deal_if_ready(step)


def discard(step: Play, seat: int, resources: Hand) -> None:
    player = step.state.players[seat]
    if not holds(player.hand, resources):
        raise Refusal("not_in_hand")
    if sum(resources) != player.excess:
        raise Refusal("wrong_discard")
    player.hand = minus(player.hand, resources)
    player.decisions += 1
    step.state.resources.discards += cards_in(resources)
    step.tell(events.DiscardedEvent(seat, count=sum(resources)))
    _pass_deal_if_ready(step)


def end_game(step: Play) -> None:
    state = step.state
    if winners := _winners(step.content, state):
        state.result = Result(Ending.WON, winners)
    else:
        best = max(map(standing, state.players))
        leaders = tuple(seat for seat in state.seats if standing(state.players[seat]) == best)
        state.result = Result(Ending.ON_TIME, leaders)
    state.phase = Phase.OVER
    state.trades = []
    for player in state.players:
        player.telling = None
    step.tell(events.EndedEvent(state.result.winners))


def _winners(content: Content, state: State) -> tuple[int, ...]:
    return tuple(
        seat for seat in state.seats if len(state.players[seat].met) >= content.populations_to_win
    )


def _pass_deal_if_ready(step: Play) -> None:
    state = step.state
    if any(player.excess for player in state.players):
        return
    state.round += 1
    state.dealer = (state.dealer + 1) % len(state.players)
    state.phase = Phase.SPLIT
    for player in state.players:
        player.shown, player.done = None, False
    deal_piles(step.content, state)
    step.tell(events.RoundBeganEvent(round=state.round, seat=state.dealer))
