"""A session's report. Each part is worked out only when a page or a file asks for it."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.live.registry import activity_type
from games.models import Session
from games.reports.ledger import Chapter, Played, load_ledger
from games.reports.questions import Change, QuestionFigures, before_and_after, question_figures
from games.reports.scores import Score, by_kind, kind_name, percent
from games.reports.story_sources import ToldStory, stories_told
from games.reports.students import StudentRecord, student_records
from games.rules.interface import Ending

BAND_WIDTH = 20
PODIUM_PLACES = 3


class Figure(NamedTuple):
    """One bar of a chart, and one row of the table behind it."""

    label: str
    part: int
    whole: int

    @property
    def percent(self) -> int | None:
        return percent(self.part, self.whole)


class Outcome(NamedTuple):
    chapter: Chapter
    table: Played
    players: str
    ending: str
    winners: str


class Report:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.ledger = load_ledger(session)

    @cached_property
    def students(self) -> list[StudentRecord]:
        return student_records(self.ledger)

    @cached_property
    def questions(self) -> list[QuestionFigures]:
        return [q for chapter in self.ledger.chapters for q in question_figures(chapter)]

    @property
    def suspects(self) -> list[QuestionFigures]:
        return [each for each in self.questions if each.suspect]

    @cached_property
    def kinds(self) -> dict[str, Score]:
        return by_kind(self.ledger.chapters)

    @property
    def student_rows(self) -> list[tuple[StudentRecord, list[Score]]]:
        """Each student, with their score in each of `kinds`."""
        return [(each, [each.by_kind[key] for key in self.kinds]) for each in self.students]

    @cached_property
    def score(self) -> Score:
        return sum(self.kinds.values(), Score())

    @cached_property
    def participation(self) -> Figure:
        students = self.students
        return Figure("", sum(s.answered for s in students), sum(s.asked for s in students))

    @property
    def kind_chart(self) -> list[Figure]:
        return [Figure(kind_name(key), s.right, s.marked) for key, s in self.kinds.items()]

    @property
    def activity_chart(self) -> list[Figure]:
        scores = ((c, Score.of(g.correct for g in c.counted)) for c in self.ledger.chapters)
        return [Figure(chapter.label, s.right, s.marked) for chapter, s in scores if s.marked]

    @property
    def spread_chart(self) -> list[Figure]:
        """How many students' accuracy falls in each fifth, the best first."""
        shares = [share for each in self.students if (share := each.score.percent) is not None]
        top = 100 - BAND_WIDTH
        bands = Counter(min(share - share % BAND_WIDTH, top) for share in shares)
        return [
            Figure(f"{low}–{low + BAND_WIDTH - (low < top)}%", bands[low], len(shares))
            for low in range(top, -1, -BAND_WIDTH)
            if shares
        ]

    @property
    def follow_ups(self) -> list[tuple[Chapter, list[Change]]]:
        pairs = ((c, before_and_after(self.ledger, c)) for c in self.ledger.chapters)
        return [(chapter, changes) for chapter, changes in pairs if changes]

    @cached_property
    def stories(self) -> list[ToldStory]:
        return stories_told(self.session)

    @cached_property
    def stories_by_teller(self) -> dict[int, list[ToldStory]]:
        told = defaultdict(list)
        for story in self.stories:
            for teller in story.tellers:
                told[teller].append(story)
        return told

    @cached_property
    def outcomes(self) -> list[Outcome]:
        return [self._outcome(c, table) for c in self.ledger.chapters for table in c.tables]

    def _outcome(self, chapter: Chapter, table: Played) -> Outcome:
        result, seats = table.stored.result, range(table.stored.state.seats)
        if not result:
            ending, winners = _("Still playing"), ""
        else:
            is_full = result.ending is Ending.WON
            ending = _("Played to the end") if is_full else _("Ended on the standings")
            winners = ", ".join(self._seat_name(table, seat) for seat in result.winners)
        if table.whole_class:
            podium = self._podium(chapter) if result else ""
            return Outcome(chapter, table, _("The whole class"), ending, podium)
        players = ", ".join(self._seat_name(table, seat) for seat in seats)
        return Outcome(chapter, table, players, ending, winners)

    def _seat_name(self, table: Played, seat: int) -> str:
        people = self.ledger.people
        held = [s for s in table.sittings if s.seat == seat and (s.current or s.stayed_to_end)]
        names = [str(people[s.participant_id]) for s in held if s.participant_id in people]
        return " & ".join(names) or _("Bot %(number)s") % {"number": seat + 1}

    def _podium(self, chapter: Chapter) -> str:
        people, places = self.ledger.people, defaultdict[int, dict[str, None]](dict)
        for each in activity_type(chapter.activity.game).standings(chapter.activity):
            place = each.team_place if each.team else each.place
            if each.points and place and place <= PODIUM_PLACES and each.participant in people:
                places[place][each.team or str(people[each.participant])] = None
        return " · ".join(f"{place}. {', '.join(places[place])}" for place in sorted(places))
