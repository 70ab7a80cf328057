"""Who is on which team."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.live.registry import Text
from games.live.snapshots import StoredTable
from games.models import Participant, TeamMember
from games.rules.interface import View


class Team(NamedTuple):
    name: Text
    hue: str


TEAMS = (
    Team(_("Herons"), "blue"),
    Team(_("Foxes"), "orange"),
    Team(_("Turtles"), "green"),
    Team(_("Owls"), "purple"),
    Team(_("Flamingos"), "rose"),
    Team(_("Otters"), "teal"),
    Team(_("Badgers"), "slate"),
)


def team_view(team: int) -> View:
    return {"id": team, "name": str(TEAMS[team].name), "hue": TEAMS[team].hue}


def stored_teams(table: StoredTable) -> dict[int, int]:
    if not table.game.content.teams:
        return {}
    return dict(TeamMember.objects.filter(table=table.id).values_list("participant", "team"))


def share_out(people: Iterable[int], stored: Mapping[int, int], count: int) -> dict[int, int]:
    """Those with no team yet are dealt round in the order in which they joined."""
    return {who: stored.get(who, position % count) for position, who in enumerate(people)}


def settle_teams(table: StoredTable) -> None:
    """Store everyone's team, so that erasing one student never moves another."""
    people = Participant.objects.filter(session=table.session_id).order_by("id")
    stored = stored_teams(table)
    teams = share_out(people.values_list("pk", flat=True), stored, table.game.content.teams)
    TeamMember.objects.bulk_create(
        TeamMember(table_id=table.id, participant_id=who, team=team)
        for who, team in teams.items()
        if who not in stored
    )
