from contextlib import suppress

import pytest
from django.db import IntegrityError, OperationalError, transaction

from games.live.storage import writer
from games.models import Participant
from tests.factories.sessions import ParticipantFactory, SessionFactory

pytestmark = pytest.mark.django_db(transaction=True)


def commit_together(session, *works):
    jobs = [writer.Operation(session.pk, work) for work in works]
    writer.commit(jobs)
    return [job.future.exception() for job in jobs]


def joins(session, name, then=None):
    def work():
        ParticipantFactory(session=session, name=name)
        if then:
            raise then

    return work


def names():
    return sorted(Participant.objects.values_list("name", flat=True))


@pytest.mark.parametrize(
    ("fault", "reported"), [(KeyError(), KeyError), (OperationalError(), writer.Unavailable)]
)
def test_one_failing_job_is_undone_and_the_rest_of_its_batch_is_stored(fault, reported):
    session = SessionFactory()
    failures = commit_together(
        session, joins(session, "A"), joins(session, "B", then=fault), joins(session, "C")
    )
    assert [type(failure) for failure in failures] == [type(None), reported, type(None)]
    assert names() == ["A", "C"]


def test_a_job_that_fails_only_at_commit_is_not_acknowledged():
    session = SessionFactory()

    def dangle():
        Participant.objects.create(session_id=999_999, name="Nobody")

    failures = commit_together(session, joins(session, "A"), dangle)
    assert failures[0] is None
    assert isinstance(failures[1], writer.Unavailable)
    assert names() == ["A"]


def test_the_thread_finishes_what_is_queued_before_it_stops():
    session = SessionFactory()
    writer.start()
    futures = [writer.submit(session.pk, joins(session, f"N{n:03}")) for n in range(250)]
    writer.stop()
    assert [future.exception() for future in futures] == [None] * 250
    assert len(names()) == 250


def test_what_an_undone_job_would_have_published_is_dropped():
    session, published = SessionFactory(), []

    def publishes(name, then=None):
        def work():
            transaction.on_commit(lambda: published.append(name))
            joins(session, name, then)()

        return work

    commit_together(session, publishes("A"), publishes("B", then=KeyError()), publishes("C"))
    assert published == names() == ["A", "C"]


@pytest.mark.parametrize("swallowed", [False, True])
def test_a_job_that_breaks_a_constraint_is_not_acknowledged_and_spares_its_batch(swallowed):
    session = SessionFactory()

    def clash():
        ParticipantFactory(session=session, name="B")
        with suppress(*[IntegrityError] * swallowed):
            SessionFactory(code=session.code, teacher=session.teacher)

    failures = commit_together(session, joins(session, "A"), clash, joins(session, "C"))
    assert [bool(failure) for failure in failures] == [False, True, False]
    assert names() == ["A", "C"]


@pytest.mark.parametrize("fault", [KeyError(), OperationalError()])
def test_a_commit_hook_that_fails_neither_stops_the_writer_nor_repeats_the_batch(fault):
    session = SessionFactory()

    def fail():
        raise fault

    works = joins(session, "A"), lambda: transaction.on_commit(fail)
    assert commit_together(session, *works) == [None, None]
    assert names() == ["A"]
