"""The dealer splits the drawn Resources into piles, and everyone takes one."""

from games.rules.moves import Refusal
from games.rules.pathways import events
from games.rules.pathways.hands import counted, plus
from games.rules.pathways.moves import MoveCard
from games.rules.pathways.state import Phase, Play


def move_card(step: Play, move: MoveCard) -> None:
    state = step.state
    if not 0 <= move.card < len(state.dealt) or state.dealt[move.card].pile != move.from_pile:
        raise Refusal("card_moved")
    if move.to_pile not in state.seats or move.to_pile == move.from_pile:
        raise Refusal("no_such_pile")
    if len(state.pile(move.from_pile)) == 1:
        raise Refusal("empty_pile")
    state.dealt[move.card].pile = move.to_pile


def finish_split(step: Play, seat: int) -> None:
    step.state.phase = Phase.PICK
    step.state.players[seat].decisions += 1
    step.tell(events.SplitEvent(seat))


def take_pile(step: Play, seat: int, pile: int) -> None:
    state = step.state
    if pile not in state.seats:
        raise Refusal("no_such_pile")
    if pile in state.taken:
        raise Refusal("pile_taken")
    _hand_over(step, seat, pile)
    if state.picker == state.dealer:
        [last] = (pile for pile in state.seats if pile not in state.taken)
        _hand_over(step, state.dealer, last)
        state.phase = Phase.ABILITY


def _hand_over(step: Play, seat: int, pile: int) -> None:
    player, cards = step.state.players[seat], counted(step.state.pile(pile))
    player.hand = plus(player.hand, cards)
    player.decisions += 1
    step.state.taken[pile] = seat
    step.tell(events.PileTakenEvent(seat, cards))
