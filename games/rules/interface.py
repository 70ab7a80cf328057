"""What every game offers to the rest of the product."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar

import msgspec

from games.rules.dice import Dice
from games.rules.moves import Actor, Move

Content = TypeVar("Content")
State = TypeVar("State")
View = dict[str, Any]

# The event by which a game reports that a person, not the grader, settled a seat's answer.
# Its facts are `asking`, `question`, `seat` and `correct`.
VERDICT = "verdict"


class Prompt(msgspec.Struct, frozen=True):
    """What one seat may do now.

    A move names the `id` of the prompt that it answers, so an id must never come back once the
    chance has passed, and must hold while other seats act. Like the rest, it reaches the phone.
    """

    id: str
    kind: str
    detail: View = {}
    # False for something optional, such as playing along, that the table doesn't wait for.
    holds_up: bool = True
    # True if the seat's answer to the current question comes to the rules as `Answered`.
    takes_answer: bool = False
    # How many times the teacher's turn timer this deserves; 0 for no turn timer.
    patience: float = 1
    # The least that an offline seat is waited for, if the task can take a student off the page.
    grace_seconds: float = 0


class Event(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that happened. Everyone learns `facts`; only the seats in `to` learn `secret`."""

    kind: str
    facts: View = {}
    secret: View = {}
    to: tuple[int, ...] = ()

    def seen_by(self, seat: int | None) -> View:
        return {"kind": self.kind, **self.facts, **(self.secret if seat in self.to else {})}


class Timer(msgspec.Struct, frozen=True):
    """`Timeout` is played `seconds` after this `id` first appears, pauses not counted."""

    id: str
    seconds: float
    # For a whole class's question: it ends when the last student online has answered or run out
    # of time, extra time included.
    waits_for_class: bool = False


class Asking(msgspec.Struct, frozen=True, kw_only=True):
    """The question on the table. Rules know it only by id, and never see its text or key."""

    number: int  # Never repeats at a table.
    question: int
    seat: int | None = None  # Whose question it is; None if it is everyone's.
    open: bool = True
    revealed: bool = False
    key_seats: tuple[int, ...] = ()  # See the key early, and so may not answer.
    spoken: bool = False  # `seat` answers aloud, not on the phone.
    opened_at: float = 0
    seconds: float | None = None  # Answers count until then, plus a student's extra time.


class Ending(StrEnum):
    WON = "won"
    ON_TIME = "on_time"


class Result(msgspec.Struct, frozen=True):
    ending: Ending
    winners: tuple[int, ...]


class SeatProgress(msgspec.Struct, frozen=True):
    track: float  # From 0 to 1, drawn as a bar.
    counts: dict[str, int]


class Progress(msgspec.Struct, frozen=True, kw_only=True):
    """A table at a glance, for the dashboard and the projector: public facts only."""

    round: int  # From 1. In a round every seat has had the same chances.
    length: int  # Turns or rounds so far, as `simulate` counts them.
    share: float  # A rough guess at how much of the game has been played, from 0 to 1.
    stage: str = ""
    seats: tuple[SeatProgress, ...] = ()
    needs_teacher: bool = False  # Such as a disputed verdict.


@dataclass
class Step(Generic[Content, State]):
    """One move being played, on a copy of the state that is thrown away if it is refused."""

    content: Content
    state: State
    actor: Actor
    events: list[Event] = field(default_factory=list)

    def tell(
        self, kind: str, /, *, secret: View | None = None, to: Iterable[int] = (), **facts: Any
    ) -> None:
        self.events.append(Event(kind, facts, secret or {}, tuple(to)))


class Rules(ABC, Generic[Content, State]):
    """A game. `Content` is what was frozen at the start; `State` is what moves change."""

    key: str
    # How many seats a table may have. None for an activity that the whole class shares.
    seat_range: range | None
    content_type: type[Content]
    state_type: type[State]
    # All that a phone, and a teacher, may send. `SHARED_MOVES` reach `play` as well.
    seat_moves: tuple[type[Move], ...] = ()
    teacher_moves: tuple[type[Move], ...] = ()
    # Made by a command on someone's behalf. No screen may send them.
    server_moves: tuple[type[Move], ...] = ()

    @abstractmethod
    def set_up(self, content: Content, seats: int, seed: str) -> State:
        """Seats are numbered from 0 in the order in which their players joined."""

    @abstractmethod
    def prompt(self, content: Content, state: State, seat: int) -> Prompt | None: ...

    @abstractmethod
    def play(self, step: Step[Content, State], move: Move) -> None:
        """Change `step.state` and tell what happened, or raise `Refusal`."""

    @abstractmethod
    def view(self, content: Content, state: State, seat: int | None) -> View:
        """What `seat` may see, built from named fields. None is an onlooker."""

    @abstractmethod
    def bot_move(
        self, content: Content, state: State, seat: int, dice: Dice, accuracy: float
    ) -> Move | None:
        """A sensible move, or None if there is nothing worth doing. Never reads a secret."""

    @abstractmethod
    def progress(self, content: Content, state: State) -> Progress: ...

    @abstractmethod
    def result(self, content: Content, state: State) -> Result | None: ...

    def timer(self, content: Content, state: State) -> Timer | None:
        return None

    def asking(self, content: Content, state: State) -> Asking | None:
        return None

    def self_paced(self, content: Content, state: State) -> tuple[Asking, ...]:
        """Instead of `asking`: questions that are all put at once, to answer in one's own time."""
        return ()

    def to_come(self, content: Content, state: State) -> tuple[int, ...]:
        """The questions that are certain to be asked, whose keys no other page may show yet."""
        return ()

    def closes_at(self, content: Content, state: State) -> float | None:
        """When `Stop` is played, in seconds since 1970. No pause or finishing time moves it."""
        return None

    def catalog(self, content: Content) -> View:
        """Public content, such as the cards' text. It is sent once, and views refer to it.

        Any value under a key `icon` is the name of a Lucide icon, which is sent with it.
        """
        return {}

    def statistics(self, content: Content, state: State) -> dict[str, float]:
        """Figures about a finished game, which `simulate` averages."""
        return {}

    def apply(
        self, content: Content, state: State, actor: Actor, move: Move
    ) -> tuple[State, list[Event]]:
        draft = msgspec.json.decode(msgspec.json.encode(state), type=self.state_type)
        step = Step(content, draft, actor)
        self.play(step, move)
        return step.state, step.events


AnyRules = Rules[Any, Any]
