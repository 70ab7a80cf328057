"""The quiz's teams, and which student is on which."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.activities.quiz.view_types import TeamView
from games.live.registry import Text
from games.live.snapshots import StoredTable
from games.models import Participant, TeamMember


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


def team_view(team: int) -> TeamView:
    return TeamView(id=team, name=str(TEAMS[team].name), hue=TEAMS[team].hue)


def stored_teams(table: StoredTable) -> dict[int, int]:
    if not table.game.content.teams:
        return {}
    return dict(TeamMember.objects.filter(table=table.id).values_list("participant", "team"))


def assign_teams(
    participant_ids: Iterable[int], stored: Mapping[int, int], count: int
) -> dict[int, int]:
    """Every student's team. Those with no stored team are spread out in order of joining."""
    if not count:
        return {}
    return {pk: stored.get(pk, position % count) for position, pk in enumerate(participant_ids)}


def save_teams(table: StoredTable) -> None:
    """Stores every student's team, so that erasing one student never moves another."""
    people = Participant.objects.filter(session=table.session_id).order_by("id")
    stored = stored_teams(table)
    teams = assign_teams(people.values_list("pk", flat=True), stored, table.game.content.teams)
    TeamMember.objects.bulk_create(
        TeamMember(table_id=table.id, participant_id=pk, team=team)
        for pk, team in teams.items()
        if pk not in stored
    )
