"""What is read from the database to play a move or build a view. None of it is ever changed."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import msgspec

from games.live.registry import ActivityType, activity_type
from games.models import Activity, FrozenContent, Participant, Session
from games.rules.interface import AnyRules, Asking, Progress, Prompt, Result, Timer
from games.rules.table import AnyTable
from quizbank.questions.grading import Response
from quizbank.questions.records import QuestionRecord


@dataclass(frozen=True, eq=False)
class Game:
    """A game's rules together with the content frozen for them."""

    type: ActivityType
    content: Any
    digest: str

    @property
    def rules(self) -> AnyRules:
        return self.type.rules


@lru_cache(maxsize=128)
def frozen_game(key: str, digest: str) -> Game:
    kind = activity_type(key)
    text = FrozenContent.objects.get(pk=digest).text
    return Game(kind, msgspec.json.decode(text, type=kind.rules.content_type), digest)


class SeatedStudent(NamedTuple):
    participant_id: int
    seat: int
    seen_at: float
    time_factor: float
    connected: bool


@dataclass(frozen=True, kw_only=True)
class StoredTable:
    """Enough of a table to play a move on it."""

    id: int
    session_id: int
    activity_id: int
    number: int
    sequence: int
    version: int
    game: Game
    state: AnyTable
    students: tuple[SeatedStudent, ...] = ()
    turn_seconds: int = 0
    grace_seconds: int = 0
    # These two are on the class clock.
    finish_by: float | None = None
    closes_at: float | None = None

    @property
    def session(self) -> int:
        """The name for `session_id` that extensions were first offered."""
        return self.session_id

    def seat_of(self, participant_id: int | None) -> int | None:
        return next(
            (each.seat for each in self.students if each.participant_id == participant_id), None
        )

    def students_at(self, seat: int) -> list[SeatedStudent]:
        return [student for student in self.students if student.seat == seat]

    @cached_property
    def prompts(self) -> dict[int, Prompt]:
        rules, content, state = self.game.rules, self.game.content, self.state
        return {
            seat: prompt
            for seat in state.waits
            if (prompt := rules.prompt(content, state.game, seat))
        }

    @cached_property
    def asking(self) -> Asking | None:
        return self.game.rules.asking(self.game.content, self.state.game)

    @cached_property
    def self_paced(self) -> tuple[Asking, ...]:
        return self.game.rules.self_paced(self.game.content, self.state.game)

    def asking_numbered(self, number: int) -> Asking | None:
        askings = (self.asking, *self.self_paced)
        return next((each for each in askings if each and each.number == number), None)

    def answer_deadline(self, time_factor: float = 1) -> float | None:
        asking = self.asking
        if not (asking and asking.open and asking.seconds is not None):
            return None
        return self.state.origin + asking.opened_at + asking.seconds * time_factor

    @cached_property
    def timer(self) -> Timer | None:
        return self.game.rules.timer(self.game.content, self.state.game)

    @cached_property
    def result(self) -> Result | None:
        return self.game.rules.result(self.game.content, self.state.game)

    @cached_property
    def progress(self) -> Progress:
        return self.game.rules.progress(self.game.content, self.state.game)


class AskedQuestion(NamedTuple):
    """A frozen question with this activity's correction, if any, applied."""

    record: QuestionRecord
    image: str | None
    void: bool
    # The teacher has changed the key.
    corrected: bool = False
    # The explanation was written for the key as it stood before that.
    old_explanation: bool = False

    def with_correction(self, correct: str, void: bool, explanation: str | None) -> "AskedQuestion":
        """The arguments are the columns of a `Correction`."""
        record = self.record
        key = tuple(msgspec.json.decode(correct)) if correct else record.correct
        corrected = set(key) != set(record.correct)
        is_old = corrected and explanation is None and bool(record.explanation)
        shown = record.explanation if explanation is None else explanation
        record = msgspec.structs.replace(record, correct=key, explanation=shown)
        return AskedQuestion(record, self.image, void, corrected, is_old)


class GivenAnswer(NamedTuple):
    response: Response | None
    correct: bool | None
    mode: str
    confidence: int | None


@dataclass(frozen=True)
class TableSnapshot:
    """A table with the rows that its views show. `answers` are to the current asking."""

    stored: StoredTable
    question: AskedQuestion | None = None
    answers: dict[int, GivenAnswer] = field(default_factory=dict)
    rows: dict[str, Any] = field(default_factory=dict)

    def only_answered_since(self, earlier: "TableSnapshot") -> set[int] | None:
        """Who has answered the open question, if nothing else has changed. Otherwise None."""
        asking = self.stored.asking
        is_same = (
            replace(earlier.stored, version=self.stored.version) == self.stored
            and (earlier.question, earlier.rows) == (self.question, self.rows)
            and earlier.answers.items() <= self.answers.items()
        )
        if is_same and asking and asking.open and not asking.revealed:
            return self.answers.keys() - earlier.answers.keys()
        return None


class Place(NamedTuple):
    table_id: int
    seat: int


@dataclass(frozen=True)
class SessionSnapshot:
    row: Session
    facilitators: frozenset[int]
    people: dict[int, Participant]
    agenda: list[Activity]
    # Who sits where in the current activity.
    places: dict[int, Place]
    rows: dict[str, Any]
    # Those who saw a game of the current activity to its end, and have since left the table.
    finishers: dict[Place, list[int]] = field(default_factory=dict)

    @cached_property
    def current(self) -> Activity | None:
        return next((each for each in self.agenda if each.pk == self.row.current_id), None)

    @cached_property
    def upcoming(self) -> Activity | None:
        return next((each for each in self.agenda if not each.started_at), None)

    @cached_property
    def seated(self) -> dict[Place, list[Participant]]:
        seated: dict[Place, list[Participant]] = {}
        for participant, place in self.places.items():
            seated.setdefault(place, []).append(self.people[participant])
        return seated

    @cached_property
    def present(self) -> list[Participant]:
        return [person for person in self.people.values() if not person.removed]

    @cached_property
    def present_ids(self) -> frozenset[int]:
        return frozenset(person.pk for person in self.present)

    @cached_property
    def team_requests(self) -> dict[int, list[Participant]]:
        """The late arrivals who have asked to share a seat, by the student they asked."""
        requests: dict[int, list[Participant]] = {}
        for person in self.present:
            if person.asks_to_join_id and person.pk not in self.places:
                requests.setdefault(person.asks_to_join_id, []).append(person)
        return requests
