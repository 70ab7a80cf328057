"""A quiz's part of each view: charts, scores and approved answers, all made from rows."""

from functools import cached_property
from typing import Any

import msgspec

from games.activities.quiz import charts, teams
from games.activities.quiz.rows import Rows, load_rows
from games.activities.quiz.standings import Standings
from games.activities.quiz.typed import typed_answers
from games.live import clock
from games.live.extensions import Extension, Sight
from games.live.snapshots import GivenAnswer, SessionSnapshot, StoredTable, TableSnapshot
from games.live.viewers import Audience
from games.live.views.question import key_view
from games.rules.interface import Event, View
from games.rules.moves import Refusal
from games.rules.quiz import RULES, scoring
from games.rules.quiz.state import Stage, State
from quizbank.questions.typesetting import typeset


class QuizExtension(Extension):
    def applies_to(self, table: StoredTable) -> bool:
        return table.game.rules is RULES

    def load_table(self, table: StoredTable) -> Rows | None:
        return load_rows(table) if table.game.rules is RULES else None

    def on_event(self, table: StoredTable, event: Event, participant: int | None) -> None:
        if table.game.rules is not RULES:
            return
        if event.kind == "closing_set" and table.state.game.closes_at <= clock.wall():
            raise Refusal("closing_has_passed")
        if event.kind in (Stage.REVEALED, Stage.FINISHED) and table.game.content.teams:
            teams.save_teams(table)

    def view(self, sight: Sight) -> View | None:
        rows: Rows | None = sight.table.rows[self.name] if sight.table else None
        if not (sight.table and rows):
            return None
        if not (rows.memo and rows.memo.session is sight.session):
            rows.memo = QuizViews(sight.session, sight.table, rows)
        views: QuizViews = rows.memo
        viewer = sight.viewer
        if viewer.participant_id:
            return views.student(viewer.participant_id)
        is_console = viewer.audience == Audience.TEACHER and viewer.sees_room
        return {**views.room, **(views.console if is_console else {})}


class QuizViews:
    """Worked out once for a table and a roster, however many are listening."""

    def __init__(self, session: SessionSnapshot, table: TableSnapshot, rows: Rows) -> None:
        self.session, self.table, self.rows = session, table, rows
        self.state: State = table.stored.state.game
        self.content = table.stored.game.content

    def student(self, participant_id: int) -> View:
        """Nothing here changes when another student answers."""
        team, homework = self.team_of.get(participant_id), self.rows.homework
        return {
            "shown": self.shown,
            "team": team,
            "own": self._own_score(participant_id),
            "homework": homework and homework.student_view(self.session.people[participant_id]),
        }

    @cached_property
    def room(self) -> View:
        homework = self.rows.homework
        sizes = [0] * self.content.teams
        for person in self.session.present if sizes else ():
            sizes[self.team_of[person.pk]] += 1
        return {
            "shown": self.shown,
            "team_sizes": sizes,
            "approved": self.approved,
            "progress": homework and homework.progress(self.session.present_ids),
        }

    @cached_property
    def console(self) -> View:
        """For the teacher alone, who sees the key and the answers as they come in."""
        question, homework = self.table.question, self.rows.homework
        set_work = homework.questions.values() if homework else ()
        return {
            "next_prompt": self.rows.next_prompt,
            "key": question and key_view(question.record),
            "corrected": self.rows.corrected,
            "live_chart": self.chart,
            "typed": question and typed_answers(question.record, self.votes[-1]),
            "open_answers": [
                {"id": each.id, "text": each.text, "approved": each.approved, "name": str(author)}
                for each in self.rows.open_answers
                if (author := self.session.people.get(each.participant)) and not author.removed
            ],
            "typeset": typeset([self.rows.next_prompt, *(each.record.prompt for each in set_work)]),
            "last_deadline": self._last_deadline(),
            "by_question": homework and homework.by_question(self.session.present_ids),
        }

    @cached_property
    def shown(self) -> msgspec.Raw:
        """What the whole class may see, encoded once."""
        stage = self.state.stage
        has_top = stage in (Stage.LEADERBOARD, Stage.FINISHED)
        view = {
            "teams": [teams.team_view(team) for team in range(self.content.teams)],
            "chart": self.chart if stage.shows_key else None,
            "approved": self.approved if stage.shows_key else None,
            "top": self.standings.top if has_top and self.standings else None,
        }
        return msgspec.Raw(msgspec.json.encode(view))

    @cached_property
    def chart(self) -> View | None:
        if not self.table.question:
            return None
        return charts.chart(self.table.question.record, self.votes)

    @cached_property
    def votes(self) -> list[list[GivenAnswer]]:
        """The answers as they stood after each vote. A first stands until a second replaces it."""
        first, latest = self.rows.first_vote, self.table.answers
        votes = [latest] if first is None else [first, first | latest]
        present = self.session.present_ids
        return [[answer for who, answer in vote.items() if who in present] for vote in votes]

    @cached_property
    def approved(self) -> list[str]:
        answers, present = self.rows.open_answers, self.session.present_ids
        return [each.text for each in answers if each.approved and each.participant in present]

    @cached_property
    def team_of(self) -> dict[int, int]:
        count = self.content.teams
        return teams.assign_teams(self.session.people, self.rows.teams, count) if count else {}

    @cached_property
    def standings(self) -> Standings | None:
        sheets = self.rows.sheets
        return None if sheets is None else Standings(sheets, self.session.people, self.team_of)

    @cached_property
    def scored_questions(self) -> list[int]:
        """In the order asked: those for which anyone has been marked."""
        marked = set[int]().union(*(self.rows.sheets or {}).values())
        return [question for question in self.state.asked if question in marked]

    def _own_score(self, participant_id: int) -> dict[str, Any] | None:
        if not self.standings:
            return None
        standing, asking = self.standings.of(participant_id), self.table.stored.asking
        sheet = (self.rows.sheets or {}).get(participant_id, {})
        is_ranked = self.content.leaderboard or self.state.stage is Stage.FINISHED
        return {
            "points": standing.points,
            "gained": asking and sheet.get(asking.question),
            "streak": scoring.streak(sheet, self.scored_questions),
            "place": standing.place if is_ranked and standing.points else None,
            "team_place": standing.team_place if is_ranked else None,
        }

    def _last_deadline(self) -> float | None:
        """When the time runs out for the last student still to answer, extra time included."""
        stored, answers = self.table.stored, self.table.answers
        factors = [each.time_factor for each in self.session.present if each.pk not in answers]
        return stored.answer_deadline(max(factors)) if factors else None
