"""The quiz's part of a table's view."""

import msgspec

from games.rules.quiz.state import Stage


class QuizView(msgspec.Struct, frozen=True, kw_only=True):
    """How far the quiz has got, the same for everyone.

    A live quiz's question is in `table.question`, whose `key` is null until the reveal. Answer it
    with `table.question.number` as the `asking`; a second vote has a new number. Scores, charts
    and homework's questions are in `extras.quiz`.
    """

    stage: Stage
    """A question is `asking`, then perhaps `closed` or `discussing`, and then `revealed`."""
    step: int
    """It goes up whenever the stage or the deadline changes. Most moves must quote it."""
    next: Stage
    """The stage that the move `next` would lead to."""
    position: int
    """The current question's position, from 1. It is 0 before the first."""
    count: int
    """The number of questions, asked and still to come."""
    second_vote: bool
    """True once the current question has been opened again after a discussion."""
    seconds: float | None
    """The time allowed for the current question, without a student's extra time, if limited."""
    by_itself: bool
    """True if the quiz moves on by a timer, without waiting for the teacher."""
    speed_bonus: bool
    """True if a right answer earns up to 50 points for speed, besides its 100."""
    closes_at: float | None
    """When homework closes for the class, in seconds since 1970. Null in a live quiz."""
