"""Ranks the class by its answers, for the leaderboard and for each student's own place."""

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import groupby, takewhile

from games.activities.quiz.teams import TEAMS, assign_teams, stored_teams
from games.activities.quiz.view_types import LeaderboardRow
from games.live.registry import Standing
from games.live.snapshots import StoredTable
from games.live.storage import store
from games.models import Activity, Answer, Participant
from games.rules.quiz import scoring

LEADERBOARD_PLACES = 5
MOST_NAMES_A_PLACE = 6

# Points by participant id, and then by question id.
ScoreSheets = dict[int, dict[int, int]]


def load_score_sheets(table: StoredTable) -> ScoreSheets:
    """Reads every student's points, leaving out a question whose key is still hidden."""
    answers = Answer.objects.filter(table=table.id, correct__isnull=False).order_by("asking")
    # A replay must not count the answers that were given after the moment it shows.
    if table.asking:
        answers = answers.filter(asking__lte=table.asking.number)
    if table.asking and not table.asking.revealed:
        answers = answers.exclude(question=table.asking.question)
    rows = answers.values_list(*scoring.MarkedAnswer._fields)
    return scoring.score_sheets(table.game.content, map(scoring.MarkedAnswer._make, rows))


class Standings:
    """`teams` gives everyone's team, or is empty when they play as individuals."""

    def __init__(
        self, sheets: ScoreSheets, people: Mapping[int, Participant], teams: Mapping[int, int]
    ) -> None:
        self.people, self.teams = people, teams
        self.points = {
            pk: sum(sheets.get(pk, {}).values())
            for pk, person in people.items()
            if not person.removed
        }
        self.places = scoring.places(self.points)
        # A student who has answered nothing doesn't drag a team down.
        playing = {pk: points for pk, points in self.points.items() if pk in sheets}
        self.team_points = scoring.team_points(playing, teams) if teams else {}
        self.team_places = scoring.places(self.team_points)

    @cached_property
    def top(self) -> list[LeaderboardRow]:
        if self.teams:
            return _top(self.team_places, self.team_points, lambda team: str(TEAMS[team].name))
        return _top(self.places, self.points, lambda pk: str(self.people[pk]))

    def of(self, participant_id: int) -> Standing:
        team = self.teams.get(participant_id, -1)
        return Standing(
            participant_id,
            self.points[participant_id],
            self.places[participant_id],
            team=str(TEAMS[team].name) if self.teams else "",
            team_place=self.team_places.get(team),
        )


def _top(
    places: Mapping[int, int], points: Mapping[int, int], name: Callable[[int], str]
) -> list[LeaderboardRow]:
    """A row for each place, with everyone who shares it. Those with no points are left out."""
    best = takewhile(lambda pk: places[pk] <= LEADERBOARD_PLACES and points[pk], places)
    rows = []
    for place, group in groupby(best, places.__getitem__):
        tied = list(group)
        rows.append(
            LeaderboardRow(
                place=place,
                points=points[tied[0]],
                names=[name(pk) for pk in tied[:MOST_NAMES_A_PLACE]],
                more=len(tied[MOST_NAMES_A_PLACE:]),
            )
        )
    return rows


def of_activity(activity: Activity) -> list[Standing]:
    table = store.load_table(activity.tables.values_list("pk", flat=True).first() or 0)
    if not table:
        return []
    joined = Participant.objects.filter(session=activity.session_id).order_by("id")
    people = {person.pk: person for person in joined}
    teams = assign_teams(people, stored_teams(table), table.game.content.teams)
    standings = Standings(load_score_sheets(table), people, teams)
    return [standings.of(pk) for pk in standings.places]
