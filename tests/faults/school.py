"""Runs in a server's environment: sets up the classes that make the load, and reads them back."""

import json

from django.contrib.auth.models import User
from django.db import transaction

from games.live import clock
from games.live.sessions import joining, seating
from games.live.storage import store
from games.live.viewers import Audience, Viewer, cookie_name
from games.models import Answer, LoggedMove, Participant, Session, Table
from quizbank.bank.dealing import freeze_records
from stories.models import Story
from tests.autoplay import assert_replays
from tests.classroom import Classroom, Screen, Student
from tests.games.activities.quiz.quizzes import question
from tests.stories.claims import claim_at, stored_audio

QUESTIONS = 120
STORIES = 100
TURN_SECONDS = 1
DAMAGED = "Secret damage"


@transaction.atomic
def open_classes():
    """Print who plays what. In the timed race nobody moves, so its deadlines keep falling."""
    teacher = User.objects.get(username="teacher")
    clock.beat()

    def start(game, students, options=None, seating=(), **settings):
        room = Classroom(None, teacher=teacher, grace_seconds=0, **settings)
        for number in range(students):
            room.join(f"Secret name {number}")
        room.start(game, options=options, **dict(seating))
        return room

    endless, threes = {"length": 10**6}, {"table_size": 3}
    questions = freeze_records([(question("open", f"Why {n}?"), None) for n in range(QUESTIONS)])
    rooms = {
        "race": start("race", 12, endless, threes),
        "timed": start("race", 3, endless, threes, turn_seconds=TURN_SECONDS),
        "quiz": start("quiz", 10, {"questions": list(questions), "leaderboard": False}),
        "stories": start("pathways", 2),
    }
    (table,) = rooms["stories"].tables
    for number in range(STORIES):
        claim_at(table.id, number % 2)
        # The rules let a player put off only one story.
        state = store.load_table(table.id).state
        state.game.players[number % 2].telling = None
        Table.objects.filter(pk=table.id).update(state=store.to_json(state))
    print(json.dumps({name: _described(room) for name, room in rooms.items()}))


def _described(room):
    code, owed = room.session.code, Story.objects.order_by("claim")
    students = [
        {
            "id": each.id,
            "cookie": f"{cookie_name(code)}={each.viewer.token}",
            "owed": list(owed.filter(teller=each.id).values_list("table", "claim")),
        }
        for each in room.students
    ]
    return {"code": code, "projector": room.session.projector_key, "students": students}


def add_bad_tables(code):
    """One whose snapshot is damaged, and one for a student to crash. Print that one's cookie."""
    session = Session.objects.get(code=code)
    people = [joining.join(session.pk, name="Secret name", token=f"t{n}") for n in range(4)]
    damaged = seating.set_new_table(session.current, 90, [people[:1], people[1:2]])
    seating.set_new_table(session.current, 91, [people[2:3], people[3:]])
    Table.objects.filter(pk=damaged.id).update(state=DAMAGED)
    print(f"{cookie_name(code)}={people[2].token}")


def read_back():
    """Print what is stored, in the terms in which the load remembers what was acknowledged."""
    # The story table's claims were dealt by hand, so its log alone can't replay.
    for table in Table.objects.exclude(activity__game="pathways").exclude(state=DAMAGED):
        assert_replays(table.pk)
    answers = Answer.objects.values_list("message_id", "asking", "response")
    sounds = {pk: data.hex() for pk, data in stored_audio().items()}
    timed = LoggedMove.objects.filter(role="clock", table__activity__game="race")
    views = {f"p{person.pk}": Student(person).view for person in Participant.objects.all()}
    for session in {person.session for person in Participant.objects.all()}:
        views[session.code] = Screen(
            Viewer(audience=Audience.PROJECTOR, session_id=session.pk)
        ).view
    sent = LoggedMove.objects.exclude(message_id=None).values_list("message_id", flat=True)
    stored = {
        "moves": [each.partition(":")[2] for each in sent],
        "answers": [[id.partition(":")[2], n, json.loads(text)] for id, n, text in answers],
        "stories": [[s.claim, s.text, sounds.get(s.pk, "")] for s in Story.objects.told()],
        "tellings": LoggedMove.objects.filter(body__contains="tell_story").count(),
        "deadlines": list(timed.order_by("sequence").values_list("at", flat=True)),
        "views": views,
    }
    print(json.dumps(stored))
