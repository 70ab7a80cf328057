"""Taken names, student ids and borrowed phones, as a browser meets them."""

import pytest
from django.test import Client

from games.live.viewers import cookie_name, find_participant
from games.models import Participant


class Phone(Client):
    def __init__(self, session):
        super().__init__(headers={"Accept": "text/html"})
        self.code = session.code

    def join(self, name, **more):
        self.get(f"/j/{self.code}")
        return self.post(f"/j/{self.code}", {"name": name, "check_name": "1", **more})

    def answer_prompt(self, name, **more):
        return self.post(f"/j/{self.code}", {"name": name, **more})

    def choose(self, choice):
        return self.post(f"/play/{self.code}/not-you/", {"choice": choice})

    @property
    def holder(self):
        return find_participant(self.code, {key: each.value for key, each in self.cookies.items()})


@pytest.fixture
def phone(classroom):
    return Phone(classroom.session)


def test_a_taken_name_is_asked_about_before_anyone_joins(classroom, phone):
    classroom.join("Sam")
    assert "Is this you?" in phone.join("sam").text
    assert Participant.objects.count() == 1
    phone.answer_prompt("sam")
    assert (str(phone.holder), phone.holder.claims_to_be) == ("sam (2)", None)


@pytest.mark.parametrize("typed", ["angel", "ÁNGEL"])
def test_a_name_is_recognised_without_its_accents_or_capitals(classroom, phone, typed):
    classroom.join("Ángel")
    classroom.join("Nigel")
    page = phone.join(typed).text
    assert "I joined before as Ángel" in page and "Nigel" not in page


def test_a_locked_lobby_does_not_say_who_is_in_it(classroom, phone):
    classroom.join("Sam")
    classroom.teacher.command("configure", locked=True)
    page = phone.join("Sam").text
    assert "Is this you?" not in page and "locked" in page


def test_a_form_sent_twice_does_not_meet_its_own_name(phone):
    assert [phone.join("Sam").status_code for _ in range(2)] == [302, 302]


@pytest.mark.parametrize("is_them", [True, False])
def test_a_claim_opens_nothing_until_the_teacher_decides(classroom, phone, is_them):
    classroom.start("race", students=2, table_size=3, bots_fill_gaps=True)
    sam, teacher = classroom.students[0].row, classroom.teacher
    phone.join(sam.name)
    phone.answer_prompt(sam.name, claims_to_be=sam.pk)
    claimant = phone.holder
    assert claimant != sam and not claimant.sittings.exists()
    assert teacher.view["people"][-1]["claims_to_be"] == sam.pk
    if is_them:
        teacher.command("merge", participant=claimant.pk, into=sam.pk)
        assert phone.holder == sam
    else:
        teacher.command("keep_apart", participant=claimant.pk)
        assert phone.holder.sittings.exists() and not phone.holder.claims_to_be


@pytest.mark.parametrize("start_as_filled", [False, True])
def test_a_claim_made_in_the_lobby_is_not_dealt_a_second_seat(classroom, phone, start_as_filled):
    sam = classroom.join("Sam")
    phone.answer_prompt("Sam", claims_to_be=sam.id)
    classroom.start("race", students=1, table_size=2, start_as_filled=start_as_filled)
    assert not phone.holder.sittings.exists()
    classroom.teacher.command("merge", participant=phone.holder.pk, into=sam.id)
    assert [(table.state.seats, table.state.bots) for table in classroom.tables] == [(2, ())]


def test_removing_the_earlier_student_ends_the_wait_for_a_decision(classroom, phone):
    classroom.start("race", students=2)
    sam = classroom.students[0]
    phone.answer_prompt(sam.row.name, claims_to_be=sam.id)
    classroom.teacher.command("remove", participant=sam.id)
    assert phone.holder.sittings.exists() and not phone.holder.claims_to_be


@pytest.mark.parametrize("claimed", ["x", "9" * 30, "elsewhere", "removed"])
def test_a_claim_on_nobody_here_is_an_ordinary_join(classroom, phone, make_classroom, claimed):
    if claimed == "removed":
        claimed = classroom.join().id
        classroom.teacher.command("remove", participant=claimed)
    claimed = make_classroom().join().id if claimed == "elsewhere" else claimed
    phone.answer_prompt("Sam", claims_to_be=claimed)
    assert phone.holder.claims_to_be is None


def test_a_student_id_is_asked_for_on_joining_only_when_it_is_wanted(classroom, phone):
    assert "student_id" not in phone.get(f"/j/{phone.code}").text
    classroom.teacher.command("configure", ask_student_id=True)
    assert "student_id" in phone.get(f"/j/{phone.code}").text
    assert "60 characters" in phone.join("Ana", student_id="0" * 61).text
    phone.join("Ana", student_id=" 00123 ")
    assert phone.holder.student_id == "00123"


def test_a_program_that_posts_only_a_name_is_let_in(classroom, client):
    classroom.join("Sam")
    classroom.teacher.command("configure", ask_student_id=True)
    code = classroom.session.code
    assert client.post(f"/j/{code}", {"name": "Sam"}).url == f"/play/{code}/"


def test_a_rejoin_code_on_a_classmates_phone_warns_and_can_be_undone(classroom, phone):
    ben, cai = classroom.join("Ben").row, classroom.join("Cai").row
    phone.join("Ana")
    ana = phone.holder
    assert "Ana is playing on this phone" in phone.get("/", {"code": ben.rejoin_code}).text
    assert phone.holder == ana
    for borrower in (ben, ben, cai):
        phone.post(f"/j/{borrower.rejoin_code}")
        assert phone.holder == borrower
    assert "Give this phone back to Ana" in phone.get(f"/play/{phone.code}/not-you/").text
    for _ in range(2):
        assert phone.choose("owner").url == f"/play/{phone.code}/"
        assert phone.holder == ana
    assert not {ben.token, cai.token} & {each.value for each in phone.cookies.values()}


def test_a_program_opens_a_rejoin_code_at_once(classroom, client):
    for person in (classroom.join().row, classroom.join().row):
        assert client.get(f"/j/{person.rejoin_code}").status_code == 302
        assert client.cookies[cookie_name(classroom.session.code)].value == person.token


def test_someone_new_can_join_on_a_borrowed_phone_or_think_better_of_it(phone):
    phone.join("Ana")
    phone.choose("new")
    assert "Give this phone back to Ana" in phone.get(f"/j/{phone.code}").text
    phone.join("Ben")
    assert phone.holder.name == "Ben"
    phone.choose("owner")
    assert phone.holder.name == "Ana"


def test_a_removed_student_is_not_offered_a_new_name(classroom, phone):
    phone.join("Rude")
    classroom.teacher.command("remove", participant=phone.holder.pk)
    assert "joined yet" not in phone.choose("new").text
    assert phone.holder.name == "Rude"
