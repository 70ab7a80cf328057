"""A whole unreliable class, left to itself with only a finishing time."""

import random
from datetime import UTC, datetime

import msgspec
import pytest

from games.live import registry
from games.live.storage import store
from games.models import Answer, LoggedMove, Table
from games.rules.dice import Dice
from games.rules.moves import Answered
from games.rules.pathways.moves import TellStory
from stories.models import Story
from tests.stories.claims import send

LESSON_SECONDS = 12 * 60
TICK = 2
LATE_AT = (60, 90, 150, 240)
LEAVE_AT = (120, 300)


class Lesson:
    def __init__(self, classroom, game):
        self.classroom, self.chance = classroom, random.Random(game)
        self.gone, self.back_at = set(), {}
        options = registry.activity_type(game).unattended_options
        self.activity = classroom.start(game, students=28, options=options)

    def run(self):
        for second in range(0, LESSON_SECONDS, TICK):
            self.come_and_go(second)
            online = {each.id: each for each in self.classroom.students if each.online}
            for table in self.classroom.tables:
                self.play_at(table, online)
            self.classroom.wait(TICK, step=TICK)

    def come_and_go(self, second):
        students = self.classroom.students
        if second in LATE_AT:
            late = self.classroom.join()
            if late.view["phase"] == "waiting":
                assert late.command("play_with_bots").ok
        if second in LEAVE_AT:
            self.gone.add(self.chance.choice([s for s in students if s.id not in self.gone]).id)
        if second % 20 == 0:
            self.back_at[self.chance.choice(students).id] = second + self.chance.randint(10, 120)
        for each in students:
            each.online = each.id not in self.gone and self.back_at.get(each.id, 0) <= second

    def play_at(self, table, online):
        if not table.state.seats:
            self.answer_together(table, online)
        for seated in table.students:
            student = online.get(seated.participant_id)
            if student and seated.seat in table.prompts and self.chance.random() < 0.3:
                self.decide(store.load_table(table.id), seated.seat, student)

    def answer_together(self, table, online):
        if table.asking and table.asking.open:
            for student in online.values():
                if self.chance.random() < 0.15:
                    self.answer(table, student, allowed={"already_answered", "too_late"})

    def decide(self, table, seat, student):
        """As a bot would choose, but sent as the student's phone sends it."""
        dice, prompt = Dice(str(self.chance.random())), table.prompts.get(seat)
        move = table.game.rules.bot_move(table.game.content, table.state.game, seat, dice, 0.5)
        if not (prompt and move):
            return
        if isinstance(move, Answered) or prompt.takes_answer:
            self.answer(table, student)
        elif isinstance(move, TellStory):
            story = Story.objects.get(table=table.id, claim=move.claim)
            assert send(student, story) == {"ok": True}
        else:
            body = msgspec.to_builtins(move)
            ack = student.send(type="move", table=table.id, prompt=prompt.id, move=body)
            assert ack.ok, (ack, move)

    def answer(self, table, student, allowed=()):
        question = store.load_question(table.activity_id, table.asking.question).record
        response = [self.chance.randrange(2)] if question.kind.has_options else "12"
        asking = table.asking.number
        ack = student.send(type="answer", table=table.id, asking=asking, response=response)
        assert ack.ok or ack.code in allowed, ack


@pytest.mark.parametrize("game", ["high-value", "pathways", "quiz"])
def test_every_table_has_a_result_by_the_bell(classroom, bundled_content, game):
    lesson = Lesson(classroom, game)
    bell = datetime.fromtimestamp(classroom.time.now + LESSON_SECONDS, UTC)
    assert classroom.teacher.command("finish_by", at=bell.isoformat()).ok

    lesson.run()

    assert (len(classroom.students), len(lesson.gone)) == (32, 2)
    tables = Table.objects.filter(activity=lesson.activity)
    assert all(table.result for table in classroom.tables)
    assert all(table.finished_at <= bell for table in tables)
    assert {each.view["phase"] for each in classroom.students} == {"finished"}
    if registry.activity_type(game).whole_class:
        assert Answer.objects.values("participant").distinct().count() == 32
        return
    assert all(student.table["result"] for student in classroom.students)
    by_clock = list(LoggedMove.objects.filter(role="clock").values_list("body", flat=True))
    assert any('"skip"' in body for body in by_clock), "Nobody's absence was covered"
    # No table was frozen by an absence, and most had time for their fair last round.
    assert min(table.progress.round for table in classroom.tables) >= 2
    assert sum('"stop"' in body for body in by_clock) <= len(tables) // 2
