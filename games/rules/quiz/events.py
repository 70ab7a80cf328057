"""What a quiz tells the screens: mostly, that it has entered a stage."""

from games.rules.interface import Facts
from games.rules.quiz.state import Stage


class AskingEvent(Facts, frozen=True):
    """Voting has opened, reopened or been given more time."""


class ClosedEvent(Facts, frozen=True):
    """Voting has closed. The key is still hidden."""


class DiscussingEvent(Facts, frozen=True):
    """The class has been sent to discuss the question before a second vote."""


class RevealedEvent(Facts, frozen=True):
    """The key and the class's answers have been revealed."""


class LeaderboardEvent(Facts, frozen=True):
    """The leaderboard is being shown."""


class HomeworkEvent(Facts, frozen=True):
    """Closed homework has been reopened."""


class FinishedEvent(Facts, frozen=True):
    """The quiz has ended, or the homework has closed."""


class ClosingSetEvent(Facts, frozen=True):
    """Open homework has a new closing date."""


# A quiz begins at `ready` and never returns to it, so that stage has no event.
STAGE_EVENTS: dict[Stage, type[Facts]] = {
    Stage.ASKING: AskingEvent,
    Stage.CLOSED: ClosedEvent,
    Stage.DISCUSSING: DiscussingEvent,
    Stage.REVEALED: RevealedEvent,
    Stage.LEADERBOARD: LeaderboardEvent,
    Stage.HOMEWORK: HomeworkEvent,
    Stage.FINISHED: FinishedEvent,
}
