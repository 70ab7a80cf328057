"""Turns a viewer's view into the messages that bring their screen up to date."""

from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256

import msgspec

from games.live import clock
from games.live.snapshots import Game
from games.live.storage.store import to_json
from games.live.viewers import Audience, Viewer
from games.live.views.icons import icon_shapes, icons_named_in
from games.live.views.phone import phone_view
from games.live.views.room import dashboard_view, projector_view
from games.live.views.session_cache import SessionCache
from games.rules.interface import View


@dataclass
class Shown:
    """What a screen already has: a digest of its view, and its catalog."""

    tag: str = ""
    catalog: str = ""
    version: list[int] = field(default_factory=list)


def view_for(cache: SessionCache, viewer: Viewer) -> View:
    if viewer.audience == Audience.PROJECTOR:
        return projector_view(cache, viewer)
    if viewer.audience == Audience.TEACHER and viewer.user_id not in cache.session.facilitators:
        return {"phase": "removed"}
    if viewer.sees_room:
        return dashboard_view(cache, viewer, clock.now())
    return phone_view(cache, viewer)


def frames(cache: SessionCache, viewer: Viewer, shown: Shown) -> list[str]:
    """Nothing if the view is unchanged, so a move that a seat can't see sends it nothing."""
    body = msgspec.json.encode(view_for(cache, viewer))
    tag = sha256(body).hexdigest()[:16]
    if tag == shown.tag:
        return []
    table, _ = cache.place_of(viewer)
    shown.tag = tag
    shown.version = [cache.session.row.version, table.stored.version if table else 0]
    view = {"type": "view", "version": shown.version, "tag": tag, "now": clock.now()}
    messages = [to_json({**view, "view": msgspec.Raw(body)})]
    if table and table.stored.game.digest != shown.catalog:
        shown.catalog = table.stored.game.digest
        messages.insert(0, catalog_frame(table.stored.game))
    return messages


@lru_cache(maxsize=64)
def catalog_frame(game: Game) -> str:
    catalog = msgspec.to_builtins(game.rules.catalog(game.content))
    icons = icon_shapes(icons_named_in(catalog))
    return to_json({"type": "catalog", "id": game.digest, "catalog": catalog, "icons": icons})
