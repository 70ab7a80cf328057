"""Where a feature plugs in beside the games, with rows and a part of each view of its own."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.live.registry import Screen, Text
from games.live.snapshots import SessionSnapshot, StoredTable, TableSnapshot
from games.live.viewers import Viewer
from games.models import Session
from games.rules.interface import Event, View


class Sight(NamedTuple):
    """All that an extension is given to build one viewer's part of a view."""

    viewer: Viewer
    session: SessionSnapshot
    table: TableSnapshot | None
    seat: int | None
    # Every table of the current activity, for a view of the whole room.
    tables: Collection[TableSnapshot]


@dataclass(frozen=True)
class Extension:
    """Rows of its own that a feature keeps beside a game and shows in its views.

    What `load_session` and `load_table` return is kept in the snapshots' `rows[name]`, and is
    read again after `session_changed` and `table_changed`.
    """

    name: str
    screens: dict[str, Screen] = field(default_factory=dict)
    refusals: dict[str, Text] = field(default_factory=dict)
    phrases: dict[str, Collection[Text]] = field(default_factory=dict)
    # True if a game's screen can't do without this part of the view, even in a replay.
    in_replays: bool = False

    def applies_to(self, table: StoredTable) -> bool:
        """Whether `load_table`, `on_set_up` and `on_event` are called for this table."""
        return True

    def load_session(self, session: Session) -> Any:
        return None

    def load_table(self, table: StoredTable) -> Any:
        """Runs after every move at a table that this applies to."""
        return None

    def view(self, sight: Sight) -> View | None:
        """Sent as `extras[name]`. Runs on the event loop for every listener: no queries.

        While a question is open, a student's part isn't built again for a classmate's answer.
        """
        return None

    def on_set_up(self, table: StoredTable) -> None:
        """Runs inside the transaction that opens a table."""

    def on_event(self, table: StoredTable, event: Event, participant: int | None) -> None:
        """Runs inside the move's transaction, and may raise `Refusal` to undo the move."""

    def on_activity_start(self, session: Session) -> None:
        """Runs inside the transaction that starts an activity, before its tables open."""

    def on_session_end(self, session: Session) -> None:
        """Runs inside the transaction that ends a session, once its games have been stopped."""


extensions: dict[str, Extension] = {}


def register_extension(extension: Extension) -> None:
    extensions[extension.name] = extension


def extensions_for(table: StoredTable) -> list[Extension]:
    return [extension for extension in extensions.values() if extension.applies_to(table)]
