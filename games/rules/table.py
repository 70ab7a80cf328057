"""What every table has, whatever it plays: bots, pauses, waiting times and recent events."""

from functools import cache
from typing import Annotated, Any, Generic, Union

import msgspec
from msgspec.structs import replace

from games.rules.interface import AnyRules, BotLeftEvent, BotSatEvent, Event, NudgedEvent, State
from games.rules.moves import (
    SHARED_MOVES,
    Actor,
    LastRound,
    LiftLastRound,
    Move,
    Refusal,
    Role,
    Skip,
    Stop,
)

RECENT_EVENTS = 8


class Pause(Move, frozen=True):
    """Stop the table's clocks and refuse students' moves, showing `message`."""

    message: Annotated[str, msgspec.Meta(max_length=300)] = ""


class Resume(Move, frozen=True):
    """End a pause."""


class Nudge(Move, frozen=True):
    """Tell a seat that the table is waiting for it."""

    seat: int


class SetBot(Move, frozen=True):
    """Have a bot play a seat, or give the seat back."""

    seat: int
    bot: bool


class Note(Move, frozen=True):
    """Puts on record an intervention that changes no card, such as seating a late arrival."""

    kind: str
    seat: int | None = None
    participant: int | None = None


TEACHER_MOVES = (Pause, Resume, Nudge, SetBot, Skip, LastRound, Stop)


class Wait(msgspec.Struct, frozen=True, array_like=True):
    """When a prompt or timer first appeared, and when its seat last moved."""

    id: str
    since: float
    active_at: float


class TableState(msgspec.Struct, Generic[State], frozen=True, kw_only=True):
    """All that is stored of a table. `origin` and `paused_at` are on the class clock.

    Other times are in play time: seconds since the game began, not counting pauses.
    """

    # The game's `state_format` when this was stored.
    format: int = 1
    seed: str
    seats: int
    game: State
    bots: tuple[int, ...] = ()
    origin: float = 0
    paused_at: float | None = None
    pause_message: str = ""
    # An absence is counted from here at the earliest, as phones sleep while play is stopped.
    resumed_at: float = 0.0
    last_round: bool = False
    # True if the clock began the last round, and a later finishing time can call it off.
    last_round_is_liftable: bool = False
    waits: dict[int, Wait] = {}
    timer: Wait | None = None
    events: tuple[Event, ...] = ()
    event_count: int = 0

    def play_time(self, now: float) -> float:
        return (now if self.paused_at is None else self.paused_at) - self.origin


AnyTable = TableState[Any]


def set_table(
    rules: AnyRules, content: Any, *, seats: int, seed: str, now: float, bots: tuple[int, ...] = ()
) -> AnyTable:
    game = rules.set_up(content, seats, seed)
    table = TableState(
        format=rules.state_format, seed=seed, seats=seats, game=game, bots=bots, origin=now
    )
    return _with_waits(rules, content, table, Actor(Role.CLOCK))


def apply(
    rules: AnyRules,
    content: Any,
    table: AnyTable,
    move: Move,
    *,
    role: Role,
    seat: int | None,
    now: float,
) -> tuple[AnyTable, list[Event]]:
    """The table after a move that reached the server at `now`. Raises `Refusal`."""
    actor = Actor(role, seat, table.play_time(now))
    if isinstance(move, Nudge | SetBot | Skip) and not 0 <= move.seat < table.seats:
        raise Refusal("no_such_seat")
    if isinstance(move, Pause | Resume | Nudge | SetBot | Note):
        table, events = _apply_to_table(table, move, now)
    else:
        table, events = _apply_to_game(rules, content, table, actor, move)
    if table.paused_at is not None and rules.result(content, table.game):
        # A pause ends with its game, or a story that is still owed could never be told.
        table = _resumed(table, now)
    table = replace(
        table,
        events=(*table.events, *events)[-RECENT_EVENTS:],
        event_count=table.event_count + len(events),
    )
    return _with_waits(rules, content, table, actor), events


def _apply_to_table(
    table: AnyTable, move: Pause | Resume | Nudge | SetBot | Note, now: float
) -> tuple[AnyTable, list[Event]]:
    match move:
        case Pause(message):
            paused_at = now if table.paused_at is None else table.paused_at
            return replace(table, paused_at=paused_at, pause_message=message), []
        case Resume():
            return _resumed(table, now), []
        case Nudge(seat):
            return table, [Event.of(NudgedEvent(seat))]
        case SetBot(seat, bot):
            bots = {*table.bots, seat} if bot else set(table.bots) - {seat}
            event = Event.of(BotSatEvent(seat) if bot else BotLeftEvent(seat))
            return replace(table, bots=tuple(sorted(bots))), [event]
    return table, []


def _resumed(table: AnyTable, now: float) -> AnyTable:
    if table.paused_at is None:
        return table
    played = table.play_time(now)
    return replace(table, origin=now - played, resumed_at=played, paused_at=None, pause_message="")


def _apply_to_game(
    rules: AnyRules, content: Any, table: AnyTable, actor: Actor, move: Move
) -> tuple[AnyTable, list[Event]]:
    is_paused = table.paused_at is not None and not rules.result(content, table.game)
    if is_paused and actor.seat is not None:
        raise Refusal("paused")
    if isinstance(move, LastRound | Stop) and rules.result(content, table.game):
        raise Refusal("game_over")
    # This copies the game's state, and calls the game's own `play` to change the copy.
    game, events = rules.apply(content, table.game, actor, move)
    if isinstance(move, LastRound | LiftLastRound):
        begins = isinstance(move, LastRound)
        is_liftable = begins and actor.role is Role.CLOCK and LiftLastRound in rules.server_moves
        table = replace(table, last_round=begins, last_round_is_liftable=is_liftable)
    return replace(table, game=game), events


def _with_waits(rules: AnyRules, content: Any, table: AnyTable, actor: Actor) -> AnyTable:
    waits = {}
    for seat in range(table.seats):
        if prompt := rules.prompt(content, table.game, seat):
            wait = _continued(table.waits.get(seat), prompt.id, actor.at)
            waits[seat] = replace(wait, active_at=actor.at) if seat == actor.seat else wait
    timer = rules.timer(content, table.game)
    return replace(
        table, waits=waits, timer=_continued(table.timer, timer.id, actor.at) if timer else None
    )


def _continued(wait: Wait | None, id: str, at: float) -> Wait:
    return wait if wait and wait.id == id else Wait(id, at, at)


class NewerFormat(Exception):
    """A stored state that a later version of its game wrote."""


class _Format(msgspec.Struct):
    format: int = 1


def read_table(rules: AnyRules, text: str | bytes) -> AnyTable:
    """Decode a stored state, upgrading an older format. Raises `NewerFormat`."""
    stored_format = msgspec.json.decode(text, type=_Format).format
    if stored_format > rules.state_format:
        raise NewerFormat(
            f"This game of {rules.key} was saved in format {stored_format}, and this version reads"
            f" formats up to {rules.state_format}. Upgrade Policy Rounds to open it."
        )
    if stored_format < rules.state_format:
        table = msgspec.json.decode(text)
        for from_format in range(stored_format, rules.state_format):
            table["game"] = rules.upgrade(table["game"], from_format)
        text = msgspec.json.encode({**table, "format": rules.state_format})
    return table_decoder(rules).decode(text)


@cache
def table_decoder(rules: AnyRules) -> msgspec.json.Decoder[AnyTable]:
    return msgspec.json.Decoder(TableState[rules.state_type])  # type: ignore[name-defined]


@cache
def move_decoder(*moves: type[Move]) -> msgspec.json.Decoder[Move]:
    """Build a decoder that accepts only these moves, so that a role can't send another's."""
    return msgspec.json.Decoder(Union[tuple(dict.fromkeys(moves))])  # noqa: UP007


def logged_move_decoder(rules: AnyRules) -> msgspec.json.Decoder[Move]:
    own = (*rules.seat_moves, *rules.teacher_moves, *rules.server_moves)
    return move_decoder(Note, *TEACHER_MOVES, *SHARED_MOVES, *own)
