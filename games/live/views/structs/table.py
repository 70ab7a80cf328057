"""The parts of a view that describe one table."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from games.live.views.structs.question import QuestionView
from games.rules.interface import Result


class SeatView(Struct, frozen=True):
    """A seat. Every screen but the projector also gets its profile fields."""

    seat: int
    """The seat's number, from 0."""
    name: str
    """The names of those who hold it."""
    label: str
    """What the game calls it: the title that its players chose, such as a state, or else its name.
    It is "Name (Title)" if another seat has that title or name."""
    piece: str
    """The name of a Lucide icon."""
    hue: str
    bot: bool


class PromptView(Struct, frozen=True):
    """What a seat may do now."""

    id: str
    """What a move sends as `prompt`."""
    kind: str
    holds_up: bool
    """The table is waiting for this seat."""
    detail: dict[str, Any]
    """The fields of this kind of prompt. If `shared` is true here, a phone does not signal the
    prompt as a turn."""


class TableView(Struct, frozen=True):
    """A table, as one seat or an onlooker sees it."""

    id: int
    """What a request sends as `table`."""
    number: int
    """The table's number in the room. A rematch keeps it."""
    seat: int | None
    """The viewer's seat. Null for an onlooker."""
    seats: list[SeatView]
    prompt: Annotated[PromptView, Meta(title="GamePrompt")] | None
    """Null if the viewer has nothing to do, and always for a teacher."""
    waiting_on: list[int]
    """The seats whose prompts hold the table up."""
    paused: bool
    pause_message: str
    last_round: bool
    finish_by: float | None
    """The activity's finishing time."""
    timer: float | None
    """When the game's own timer runs out."""
    turn_deadline: float | None
    """When the teacher's turn timer will skip the viewer's seat."""
    events: list[Annotated[dict[str, Any], Meta(title="GameEvent")]]
    """The last eight, oldest first. Each has a `kind`, and an `id` that counts up from 1."""
    question: QuestionView | None
    result: Result | None
    """Null until the game ends."""
    game: Annotated[Any, Meta(title="GameView")]
    """The game's own view."""
