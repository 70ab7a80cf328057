"""What a move is, who makes it, and the moves that every game understands."""

import re
from enum import StrEnum

import msgspec


class Refusal(Exception):
    """A move that may not be made. Screens translate `code`; nothing has changed."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class Role(StrEnum):
    STUDENT = "student"
    BOT = "bot"
    TEACHER = "teacher"
    CLOCK = "clock"


class Actor(msgspec.Struct, frozen=True):
    """`at` is when the move reached the server, in seconds of the table's unpaused play."""

    role: Role
    seat: int | None = None
    at: float = 0.0


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Move(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag=snake_case):
    """`TakePile(pile=1)` travels as `{"type": "take_pile", "pile": 1}`.

    Moves are logged for ever, so none may hold text that a student typed.
    """


class Answered(Move, frozen=True):
    """A seat's answer, already graded. The response itself is a row outside the game."""

    correct: bool


class Skip(Move, frozen=True):
    """Get past whatever `seat` is holding up, by the default that does the seat least harm.

    Made by the teacher, by a turn timer, and to cover for an absent player.
    """

    seat: int


class Timeout(Move, frozen=True):
    """The game's own `timer` has run out."""


class LastRound(Move, frozen=True):
    """Play out the round, then end on the standings."""


class LiftLastRound(Move, frozen=True):
    """Call off the last round and play on. Only a game that has it in `server_moves` gets it."""


class Stop(Move, frozen=True):
    """End on the standings at once."""


SHARED_MOVES = (Answered, Skip, Timeout, LastRound, Stop)
