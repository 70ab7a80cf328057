"""The earlier form of `updates.table_view`. This goes once its caller has moved."""

from msgspec.structs import asdict

from games.live.snapshots import SessionSnapshot, TableSnapshot
from games.live.viewers import Audience
from games.live.views import updates
from games.live.views.session_cache import SessionCache
from games.rules.interface import View


def table_view(
    session: SessionSnapshot, table: TableSnapshot, seat: int | None, audience: Audience
) -> View:
    return asdict(updates.table_view(SessionCache(session), table, seat, audience))
