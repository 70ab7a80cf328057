"""A bot steals from the largest hand, and swaps a duplicate when it may."""

from collections import Counter

from games.rules.dice import Dice
from games.rules.high_value import moves, prompts
from games.rules.high_value.content import Content
from games.rules.high_value.state import State
from games.rules.high_value.turns import largest_hands, may_swap
from games.rules.moves import Answered, Move


def bot_move(content: Content, state: State, seat: int, dice: Dice, accuracy: float) -> Move | None:
    prompt = prompts.prompt(content, state, seat)
    if prompt is None:
        return None
    match prompt.kind:
        case "continue":
            return moves.Continue()
        case "roll":
            return moves.Roll()
        case "answer":
            return Answered(dice.chance(accuracy))
        case "play_along":
            return moves.Pass()
        case "target":
            return moves.Target(dice.choice(largest_hands(state)))
        case "take":
            assert state.theft
            return moves.Take(dice.below(len(state.players[state.theft.victim].hand)))
        case "red_dot":
            spare = _duplicate(content, state.player.hand) if may_swap(content, state) else None
            return moves.Keep() if spare is None else moves.Swap(spare)
        case "mark" | "speak":
            return moves.AskOnPhone()
        case "accept" | "disputed":
            return moves.Accept()
    return None


def _duplicate(content: Content, hand: list[int]) -> int | None:
    held = Counter(content.cards[card].kind for card in hand)
    return next((card for card in hand if held[content.cards[card].kind] > 1), None)
