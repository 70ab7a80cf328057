"""What the template of a live page needs, gathered from every game and extension."""

from collections.abc import Collection
from typing import Any

from games.live import profiles
from games.live.extensions import extensions
from games.live.registry import ActivityType, activity_types
from games.live.sessions.pieces import BOT_PIECE, PIECES
from games.live.viewers import Audience
from games.live.views.icons import icon_shapes
from games.models import Activity
from games.pages.manual import manual_page
from games.pages.phrasebook import phrasebook
from games.pages.refusals import REFUSALS
from quizbank.bank.flags import Reason


def live_path(audience: Audience, key: str) -> str:
    return f"/live/{audience}/{key}/"


def _labels(game: ActivityType) -> dict[str, Any]:
    counts = [{"key": key, "label": c.label, "icon": c.icon} for key, c in game.counts.items()]
    return {"counts": counts, "stages": game.stages}


def games_on_agenda(session_id: int) -> frozenset[str]:
    return frozenset(Activity.objects.filter(session=session_id).values_list("game", flat=True))


def live_context(
    screens: Audience, path: str, only_games: Collection[str] | None = None
) -> dict[str, Any]:
    """Every game's screen comes with the page, so a new activity needs nothing from the wifi.

    With no `path`, the page doesn't connect and shows whatever views it is handed.
    """
    games = activity_types()
    game_screens = [(game, game.screens[screens]) for game in games if screens in game.screens]
    extension_screens = [e.screens[screens] for e in extensions.values() if screens in e.screens]
    every_screen = [screen for _, screen in game_screens] + extension_screens
    refusals = dict(REFUSALS)
    for owner in (*games, *extensions.values()):
        refusals.update(owner.refusals)  # type: ignore[attr-defined]
    count_icons = [count.icon for game in games for count in game.counts.values()]
    return {
        "live_path": path,
        "activity_types": games,
        "games": [{"key": game.key, "rules_html": manual_page(game.rules_page)} for game in games],
        "game_screens": game_screens,
        "extension_screens": extension_screens,
        "scripts": list(dict.fromkeys(path for each in every_screen for path in each.scripts)),
        "styles": list(dict.fromkeys(path for each in every_screen for path in each.styles)),
        "refusals": refusals,
        "phrasebook": phrasebook(),
        "labels": {game.key: _labels(game) for game in games},
        "pieces": PIECES,
        "profiles": profiles.declared(),
        "icons": icon_shapes([*PIECES, BOT_PIECE, *count_icons]),
        "flag_reasons": Reason.choices if path and screens != Audience.PROJECTOR else (),
    }
