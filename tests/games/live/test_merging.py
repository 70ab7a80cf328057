import pytest
from django.test import Client

from games.live.sessions.erasing import erase_student
from games.live.viewers import cookie_name, find_member
from games.models import Answer, Participant, Practice
from tests.autoplay import assert_replays
from tests.games.activities.quiz.quizzes import SINGLE, TRUE_FALSE, Quiz


def merge(classroom, merged, kept):
    return classroom.teacher.command("merge", participant=merged.id, into=kept.id)


def holder_of(classroom, token):
    code = classroom.session.code
    member = find_member(code, {cookie_name(code): token})
    return member and member.participant_id


def test_both_devices_open_the_first_seat_and_a_bot_takes_the_second(classroom):
    classroom.start("race", students=2, table_size=3, bots_fill_gaps=True)
    first = classroom.students[0]
    seat, again = first.table["seat"], classroom.join(first.row.name)
    other_seat = again.table["seat"]
    classroom.teacher.move("set_bot", table=first.table["id"], seat=seat, bot=True)
    assert merge(classroom, again, first).ok
    assert again.view == {"phase": "moved", "merged": True}
    assert (
        holder_of(classroom, again.row.token) == holder_of(classroom, first.row.token) == first.id
    )
    assert (first.table["seat"], classroom.tables[0].state.bots) == (seat, (other_seat,))
    assert len(classroom.teacher.view["people"]) == 2
    assert_replays(first.table["id"])


def test_a_student_with_no_seat_gets_the_other_ones(classroom):
    classroom.start("race", students=2)
    seated, waiting = classroom.students[0], classroom.join()
    secret = seated.table["game"]["secret"]
    assert merge(classroom, seated, waiting).ok
    assert waiting.table["game"]["secret"] == secret
    assert waiting.move("advance").ok


def test_answers_add_up_and_the_first_to_a_question_stands(classroom):
    quiz = Quiz(classroom, [SINGLE, TRUE_FALSE], students=2)
    kept, merged = quiz.students
    quiz.press("next")
    merged.answer([0])
    kept.answer([1])
    quiz.press("reveal", "next", "next")
    merged.answer([0])
    merged.command("set_profile", student_id="007")
    for person, right in ((kept, False), (merged, True)):
        row = {"question_id": quiz.questions[0], "tries": 2, "right": right}
        Practice.objects.create(participant_id=person.id, **row)
    assert merge(classroom, merged, kept).ok
    answers = Answer.objects.order_by("asking").values_list("participant", "correct")
    assert list(answers) == [(kept.id, False), (kept.id, True)]
    assert list(Practice.objects.values_list("participant", "tries", "right")) == [
        (kept.id, 4, True)
    ]
    assert kept.view["mine"]["answered"] and kept.row.student_id == "007"


def test_a_merged_students_code_leads_to_the_kept_one_until_their_devices_are_signed_out(classroom):
    kept, second, third = (classroom.join("Sam") for _ in range(3))
    assert merge(classroom, third, second).ok and merge(classroom, second, kept).ok
    before, phone = third.row, Client()
    phone.get(f"/j/{before.rejoin_code}")
    assert phone.cookies[cookie_name(classroom.session.code)].value == kept.row.token
    classroom.teacher.command("move_device", participant=kept.id)
    assert holder_of(classroom, before.token) is None
    assert Client().get(f"/j/{before.rejoin_code}").status_code == 404


def test_erasing_a_student_erases_the_name_that_was_merged_into_them(classroom):
    kept, merged = classroom.join("Sam"), classroom.join("Samuel")
    merge(classroom, merged, kept)
    erase_student(session_id=classroom.session.pk, participant_id=kept.id)
    assert not Participant.objects.exists()


@pytest.mark.parametrize("case", ["same", "removed", "again", "elsewhere"])
def test_a_merge_that_makes_no_sense_is_refused(classroom, make_classroom, case):
    kept, merged = classroom.join(), classroom.join()
    match case:
        case "same":
            merged = kept
        case "removed":
            classroom.teacher.command("remove", participant=kept.id)
        case "again":
            merge(classroom, merged, kept)
            assert classroom.teacher.command("readmit", participant=merged.id).code
        case "elsewhere":
            kept = make_classroom().join()
    expected = "cannot_merge" if case in ("same", "removed") else "no_such_student"
    assert merge(classroom, merged, kept).code == expected


@pytest.mark.parametrize("by", ["teacher", "team"])
def test_a_late_arrival_gets_a_covered_seat_from_the_bot(classroom, by):
    classroom.start("race", students=2)
    absent, table = classroom.students[0], classroom.tables[0].id
    classroom.teacher.move("set_bot", table=table, seat=0, bot=True)
    late = classroom.join()
    if by == "teacher":
        classroom.teacher.command("seat", participant=late.id, table=table, seat=0)
    else:
        late.command("ask_to_join", participant=absent.id)
        absent.command("reply_to_join", participant=late.id, accept=True)
    assert late.move("advance").ok


def test_a_student_who_claims_to_be_another_cannot_seat_themselves(classroom):
    classroom.start("race", students=2)
    sam, claimant = classroom.students[0], classroom.join("Sam")
    Participant.objects.filter(pk=claimant.id).update(claims_to_be=sam.id, asks_to_join=sam.id)
    sam.command("reply_to_join", participant=claimant.id, accept=True)
    assert claimant.command("play_with_bots").code == "not_allowed"
    assert claimant.command("ask_to_join", participant=sam.id).code == "not_allowed"
    assert not claimant.row.sittings.exists()
