"""Sentences about content that can't be launched."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.live.registry import activity_type
from games.models import Activity, Session


def deck_faults(game: str, decks: Mapping[Any, list[str]]) -> list[str]:
    """Sentences about the decks that can't be played. `decks` maps each deck to its faults."""
    found = [
        _("The deck “%(deck)s” can’t be played. %(fault)s") % {"deck": deck, "fault": fault}
        for deck, faults in decks.items()
        for fault in faults
    ]
    if all(decks.values()):
        sentence = _("%(game)s can’t be launched, because no deck can be played.")
        found.append(sentence % {"game": activity_type(game).title})
    return found


def stranded_activities(game: str, **choices: QuerySet) -> list[str]:
    """A sentence about planned activities whose options refer to deleted rows.

    `choices` maps each launch option to the rows that still exist.
    """
    existing = {name: set(rows.values_list("pk", flat=True)) for name, rows in choices.items()}
    planned = Activity.objects.filter(game=game, started_at=None)
    waiting = planned.exclude(session__status=Session.Status.ENDED).values_list(
        "options", flat=True
    )
    count = sum(any(each.get(name) not in existing[name] for name in existing) for each in waiting)
    sentence = ngettext(
        "%d activity that a teacher has planned won’t start until they change its options.",
        "%d activities that teachers have planned won’t start until they change their options.",
        count,
    )
    return [sentence % count] if count else []
