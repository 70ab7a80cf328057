"""Adds a quiz's charts, scores and homework to the views, as `extras.quiz`."""

from games.activities.quiz import teams
from games.activities.quiz.rows import QuizRows, load_rows
from games.activities.quiz.view_types import QuizRoomView, QuizStudentView, QuizTeacherView
from games.activities.quiz.views import QuizViews
from games.live import clock
from games.live.extensions import Extension, ViewContext
from games.live.snapshots import SessionSnapshot, StoredTable, TableSnapshot
from games.live.viewers import Audience
from games.rules.interface import Event
from games.rules.moves import Refusal
from games.rules.quiz.events import ClosingSetEvent, FinishedEvent, RevealedEvent

QuizExtras = QuizStudentView | QuizRoomView | QuizTeacherView


class QuizCache:
    """A quiz's rows, with the views last built from them so that all viewers share the work."""

    def __init__(self, rows: QuizRows) -> None:
        self.rows = rows
        self._latest: QuizViews | None = None

    def views(self, session: SessionSnapshot, table: TableSnapshot) -> QuizViews:
        latest = self._latest
        if not (latest and latest.session is session):
            count = table.stored.game.content.teams
            team_by_student = teams.assign_teams(session.people, self.rows.teams, count)
            latest = QuizViews(session, table, self.rows, team_by_student)
        elif latest.table is not table:
            # Only the answers have changed, so the teams are as they were.
            latest = QuizViews(session, table, self.rows, latest.team_by_student)
        self._latest = latest
        return latest


class QuizExtension(Extension[None, QuizCache, QuizExtras]):
    def load_table(self, table: StoredTable) -> QuizCache:
        return QuizCache(load_rows(table))

    def on_event(self, table: StoredTable, event: Event, participant: int | None) -> None:
        # The rules can't read the clock, so this check can't be theirs.
        if event.read(ClosingSetEvent) and table.state.game.closes_at <= clock.wall():
            raise Refusal("closing_has_passed")
        if table.game.content.teams and (event.read(RevealedEvent) or event.read(FinishedEvent)):
            teams.save_teams(table)

    def view(self, context: ViewContext) -> QuizExtras | None:
        cache, viewer = self.table_rows(context.table), context.viewer
        if not (cache and context.table):
            return None
        views = cache.views(context.session, context.table)
        if viewer.participant_id:
            return views.student(viewer.participant_id)
        is_dashboard = viewer.audience == Audience.TEACHER and viewer.sees_all_tables
        return views.teacher if is_dashboard else views.room
