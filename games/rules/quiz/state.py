"""A quiz's settings and where it has got to. Answers and scores are rows outside it."""

from enum import StrEnum

import msgspec

from games.rules.interface import Step


class Content(msgspec.Struct, frozen=True, kw_only=True):
    questions: tuple[int, ...]
    seconds: int | None = None
    by_itself: bool = False
    speed_bonus: bool = False
    leaderboard: bool = True
    teams: int = 0
    # For homework: when it closes, in seconds since 1970.
    closes_at: float | None = None


class Stage(StrEnum):
    READY = "ready"
    ASKING = "asking"
    CLOSED = "closed"
    DISCUSSING = "discussing"
    REVEALED = "revealed"
    LEADERBOARD = "leaderboard"
    HOMEWORK = "homework"
    FINISHED = "finished"

    @property
    def hides_key(self) -> bool:
        return self in (Stage.ASKING, Stage.CLOSED, Stage.DISCUSSING)

    @property
    def shows_key(self) -> bool:
        return self in (Stage.REVEALED, Stage.LEADERBOARD)


class Bot(msgspec.Struct):
    """Only a simulated quiz has seats. Students answer without one."""

    answered: int = 0  # The last asking that it answered.
    right: int = 0


class State(msgspec.Struct, kw_only=True):
    stage: Stage
    asked: list[int] = []
    to_come: list[int] = []
    # The questions that the last round cut. They come back if it is lifted.
    set_aside: list[int] = []
    # Goes up with every change of stage or deadline. A teacher's move names the one it answers.
    step: int = 0
    asking: int = 0
    second_vote: bool = False
    opened_at: float = 0.0
    seconds: float | None = None
    by_itself: bool = False
    cut_short: bool = False
    closes_at: float | None = None
    bots: list[Bot] = []


Play = Step[Content, State]
