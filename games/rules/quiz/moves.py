"""What a teacher can do to a quiz."""

from typing import Annotated

from msgspec import Meta

from games.rules.moves import Move

# Seconds since 1970, and no later than a date can be written.
ClosingTime = Annotated[float, Meta(ge=0, le=253_000_000_000)]


class StepMove(Move, frozen=True):
    """Names the step that it answers, so the same tap on a laptop and a phone counts once."""

    step: int


class Next(StepMove, frozen=True):
    """On to whatever follows: a question, the leaderboard or the podium."""


class Close(StepMove, frozen=True):
    pass


class Extend(StepMove, frozen=True):
    """More time, counted from now if it had run out. It also reopens a closed question."""

    seconds: Annotated[int, Meta(ge=1, le=600)] = 15


class Reveal(StepMove, frozen=True):
    pass


class Discuss(StepMove, frozen=True):
    pass


class VoteAgain(StepMove, frozen=True):
    pass


class SetPace(Move, frozen=True):
    by_itself: bool


class SetClosing(Move, frozen=True):
    at: ClosingTime


class Reopen(Move, frozen=True):
    """Opens closed homework again, until `at`."""

    at: ClosingTime


class AskNext(Move, frozen=True):
    """Puts a stored question at the head of the queue."""

    question: int


TEACHER_MOVES = (Next, Close, Extend, Reveal, Discuss, VoteAgain, SetPace, SetClosing)
