"""Random classes, whose every screen and file must agree with a separate tally."""

from random import Random

import msgspec
import pytest

from games.live.registry import activity_type
from games.live.serving import presence
from games.live.storage import store
from games.models import Asked
from games.rules.dice import Dice
from tests.factories.questions import QuestionFactory, QuestionSetFactory
from tests.games.activities.quiz.quizzes import PROGRAMS, Quiz, question
from tests.games.reports.playing import columns, sheet
from tests.games.reports.tally import Line, Tally, percent

SEEDS = range(5)


class RandomClass:
    """What may happen in any activity."""

    def __init__(self, room, seed):
        self.room, self.dice = room, Random(seed)
        self.tally = Tally({})

    @property
    def present(self):
        return [each for each in self.room.students if each.id not in self.tally.removed]

    def one_of(self, **weights):
        (name,) = self.dice.choices(list(weights), list(weights.values()))
        getattr(self, name)()

    def command(self, type, **fields):
        ack = self.room.teacher.command(type, **fields)
        assert ack.ok, ack

    def join(self):
        self.room.join()

    def remove(self):
        if len(self.present) > 2:
            student = self.dice.choice(self.present)
            self.command("remove", participant=student.id)
            self.tally.removed.add(student.id)

    def readmit(self):
        if self.tally.removed:
            who = self.dice.choice(sorted(self.tally.removed))
            self.command("readmit", participant=who)
            self.tally.removed.remove(who)

    def correct(self):
        if not (asked := list(Asked.objects.order_by("id"))):
            return
        put = self.dice.choice(asked)
        which = {"table": put.table_id, "asking": put.number}
        if self.dice.random() < 0.7:
            key = self.tally.keys[put.question_id] = self.dice.randrange(2)
            self.command("correct_key", correct=[PROGRAMS[key]], **which)
        else:
            self.command("void_question", void=put.question_id not in self.tally.void, **which)
            self.tally.void ^= {put.question_id}

    def answer(self, student, table):
        """The option that they chose, or None if the answer was refused."""
        choice = self.dice.randrange(2)
        which = {"table": table.id, "asking": table.asking.number}
        return choice if student.send(type="answer", response=[choice], **which).ok else None


class RandomQuiz(RandomClass):
    def play(self):
        records = [question("single", f"Which? ({n})", PROGRAMS, PROGRAMS[:1]) for n in range(5)]
        self.quiz = Quiz(self.room, records, students=5, leaderboard=False)
        self.tally.keys = dict.fromkeys(self.quiz.questions, 0)
        for pk in self.quiz.questions:
            line = self.tally.lines[pk] = Line(pk)
            self.quiz.press("next")
            self.vote(line)
            if self.dice.random() < 0.5:
                self.quiz.press("discuss")
                line.first_vote = dict(line.own)
                self.come_and_go()
                self.quiz.press("vote_again")
                self.vote(line)
            self.quiz.press("reveal")
            self.come_and_go()
            self.check_screens(line)
        self.quiz.press("next")
        self.come_and_go()

    def come_and_go(self):
        for _ in range(self.dice.randrange(3)):
            self.one_of(join=2, remove=2, readmit=2, correct=1)

    def vote(self, line):
        self.come_and_go()
        self.voters = set()
        for student in self.present:
            if self.dice.random() < 0.6:
                line.own[student.id] = self.answer(student, store.load_table(self.quiz.id))
                self.voters.add(student.id)
        self.come_and_go()
        self.quiz.press("close")
        line.there |= {student.id for student in self.present}
        self.come_and_go()

    def check_screens(self, line):
        votes = [line.own] if line.first_vote is None else [line.first_vote, line.own]
        marks = [self.tally.of_vote(line, vote) for vote in votes]
        shares = [percent(sum(each), len(each)) for each in marks] if marks[-1] else None
        wall, desk = self.room.projector.view, self.room.teacher.view
        assert wall["extras"]["quiz"]["shown"]["chart"]["shares"] == shares
        assert desk["extras"]["quiz"]["live_chart"]["shares"] == shares
        assert wall["answered"] == desk["answered"] == len(self.voters - self.tally.removed)
        student = self.dice.choice(self.present)
        points = student.view["extras"]["quiz"]["own"]["points"]
        assert points == 100 * self.tally.of_student(student.id)["right"]


class RandomGame(RandomClass):
    def play(self):
        activity_type("high-value").load_bundled()
        bank = QuestionFactory.create_batch(3, options=list(PROGRAMS), correct=[PROGRAMS[0]])
        options = {"question_set": QuestionSetFactory(questions=bank).pk, "spoken": False}
        team_size = self.dice.choice([1, 2])
        self.room.start("high-value", 4 * team_size, options, table_size=2, team_size=team_size)
        self.tally.keys = dict.fromkeys(self.room.tables[0].game.content.questions, 0)
        self.closed, self.seated, self.away = set(), set(), set()
        self.note_seats()
        for _ in range(150):
            self.one_of(
                **{"move": 50, "play_along": 12, "let_bots_move": 6, "skip": 3, "cover": 2},
                **{"join": 2, "reseat": 6, "remove": 2, "readmit": 3, "sleep_or_wake": 4},
                correct=2,
            )
            self.note_questions()
            self.note_seats()
        self.command("stop_now")
        self.note_questions()

    @property
    def running(self):
        return [table for table in self.room.tables if not table.result]

    def note_questions(self):
        tables = {table.id: table for table in self.room.tables}
        for put in Asked.objects.all():
            table, key = tables[put.table_id], (put.table_id, put.number)
            line = self.tally.lines.setdefault(key, Line(put.question_id))
            is_open = table.asking and table.asking.number == put.number and table.asking.open
            if not is_open and key not in self.closed:
                self.closed.add(key)
                line.there = {student.participant_id for student in table.students}

    def note_seats(self):
        """Anyone who is offline when their seat gains a student is taken to have left."""
        seated = {
            (t.id, each.seat, each.participant_id) for t in self.running for each in t.students
        }
        offline = {each.id for each in self.room.students if not each.online}
        joined = {place[:2] for place in seated - self.seated}
        still_away = {place for place in self.away & seated if place[:2] not in joined}
        self.away = still_away | {p for p in seated if p[:2] in joined and p[2] in offline}
        self.seated = seated

    def players(self):
        return [
            (student, table, seat)
            for table in self.running
            for student in self.present
            if student.online and (seat := table.seat_of(student.id)) is not None
        ]

    def move(self):
        if not (ready := [each for each in self.players() if each[2] in each[1].prompts]):
            return self.let_bots_move()
        student, table, seat = self.dice.choice(ready)
        if table.prompts[seat].takes_answer:
            return self.answer_at(student, table, seat)
        game, dice = table.game, Dice(str(self.dice.random()))
        if move := game.rules.bot_move(game.content, table.state.game, seat, dice, 1):
            request = {"prompt": table.prompts[seat].id, "move": msgspec.to_builtins(move)}
            student.send(type="move", table=table.id, **request)
        return None

    def play_along(self):
        if asked := [each for each in self.players() if each[1].asking]:
            self.answer_at(*self.dice.choice(asked))

    def answer_at(self, student, table, seat):
        prompt = table.prompts.get(seat)
        is_turn = prompt and prompt.kind == "answer" and seat not in table.state.bots
        if (choice := self.answer(student, table)) is None:
            return
        if prompt and prompt.takes_answer and seat not in table.state.bots:
            self.away -= {(table.id, seat, each.id) for each in self.present if each.online}
        team = {place[2] for place in self.seated - self.away if place[:2] == (table.id, seat)}
        line = self.tally.lines[table.id, table.asking.number]
        if is_turn and len(team) > 1:
            line.team, line.team_choice = team, choice
        else:
            line.own[student.id] = choice

    def let_bots_move(self):
        self.room.wait(2, step=2)

    def any_seat(self):
        table = self.dice.choice(self.running or self.room.tables)
        return {"table": table.id, "seat": self.dice.randrange(table.state.seats)}

    def skip(self):
        self.room.teacher.move("skip", **self.any_seat())

    def cover(self):
        self.room.teacher.move("set_bot", bot=self.dice.random() < 0.5, **self.any_seat())

    def reseat(self):
        student = self.dice.choice(self.present)
        self.room.teacher.command("seat", participant=student.id, **self.any_seat())

    def sleep_or_wake(self):
        student = self.dice.choice(self.room.students)
        student.online = not student.online
        mark = presence.mark_present if student.online else presence.mark_gone
        self.room.write(mark, [student.id])


def as_cells(*numbers):
    return tuple("" if number is None else str(number) for number in numbers)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", [RandomQuiz, RandomGame])
def test_every_figure_agrees_with_a_plain_tally(classroom, desk, seed_tables, kind, seed):
    seed_tables(seed)
    lesson = kind(classroom, seed)
    lesson.play()
    tally = lesson.tally
    assert len(tally.lines) >= 5

    gradebook = {row["Name"]: row for row in sheet(desk, classroom, "gradebook")}
    assert gradebook.keys() == {student.row.name for student in lesson.present}
    for student in lesson.present:
        counts, row = tally.of_student(student.id), gradebook[student.row.name]
        asked, answered = counts["asked"], counts["answered"]
        right, marked = counts["right"], counts["marked"]
        team = counts["team right"], counts["team marked"]
        (out_of,) = [head for head in row if head.endswith("out of")]
        heads = ("Asked", "Answered", "Participation %", "Right", "Marked", "Accuracy %", out_of)
        assert columns([row], *heads, "Team answers: right", "Team answers: marked") == [
            as_cells(
                *(asked, answered, percent(answered, asked)),
                *(right, marked, percent(right, marked), marked + counts["skipped"], *team),
            )
        ]
        page = desk.get(f"/me/{student.row.review_key}/").text
        assert page.count("<article") == asked
        assert (f">{right} of {marked} right" in page) == bool(marked)
        assert (f"answered: {answered} of {asked}<" in page) == bool(asked)
        assert ("answers: {} of {} right".format(*team) in page) == bool(team[1])

    activity, expected = classroom.session.current_id, {}
    for pk in {line.question for line in tally.lines.values()}:
        marks = tally.of_question(pk)
        expected[store.load_question(activity, pk).record.prompt] = as_cells(sum(marks), len(marks))
    rows = sheet(desk, classroom, "questions")
    assert {row["Question"]: (row["Right"], row["Marked"]) for row in rows} == expected

    marks = [mark for pk in tally.keys for mark in tally.of_question(pk)]
    lesson.command("show_debrief")
    total = classroom.projector.view["extras"]["debrief"]["slide"]["total"]
    assert (total["right"], total["marked"]) == (sum(marks), len(marks))
