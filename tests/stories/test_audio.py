import random
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.live.sessions.erasing import erase_student
from games.rules.moves import Refusal
from stories import uploads
from stories.audio import audio_type
from stories.models import PIECE_BYTES, Recording, RecordingPiece, Story
from tests.factories.accounts import UserFactory
from tests.stories.claims import claim, phone_of, record, send, stored_audio, tell, wav

MP4 = b"\0\0\0\x18ftypmp42" + bytes(40)
SOUND, PICTURE = (b"hdlr" + bytes(8) + kind for kind in (b"soun", b"vide"))
WEBM = b"\x1a\x45\xdf\xa3" + bytes(40)
OGG = b"OggS" + bytes(24)


@pytest.mark.parametrize(
    ("data", "media_type"),
    [
        (wav(), "audio/wav"),
        (MP4 + SOUND, "audio/mp4"),
        (WEBM + b"\x86\x86A_OPUS", "audio/webm"),
        (OGG + b"OpusHead", "audio/ogg"),
        (b"ID3\x04\0" + bytes(40), "audio/mpeg"),
        (b"\xff\xfb\x90\0", "audio/mpeg"),
        (b"\xff\xf1\x50\x80", "audio/aac"),
        (b"fLaC\0\0\0\x22", "audio/flac"),
        (b"#!AMR\n", "audio/amr"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_audio_is_known_by_its_content(data, media_type):
    assert audio_type(data) == media_type


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"<svg/>",
        b"\xff\xd8\xff\xe0",
        "Text from Notepad".encode("utf-16"),
        b"RIFF\0\0\0\0WEBP",
        MP4,
        MP4 + PICTURE + SOUND,
        WEBM + b"\x86\x85V_VP8\x86\x86A_OPUS",
        OGG + b"\x80theora",
    ],
)
def test_films_pictures_and_text_are_not_audio(data):
    with pytest.raises(Refusal) as refused:
        audio_type(data)
    assert refused.value.code == "not_audio"


def test_who_may_hear_a_recording(room, desk):
    story, stranger, colleague = record(room.ana), Client(), Client()
    colleague.force_login(UserFactory())
    listeners = {
        "teacher": (desk, ""),
        "teller": (stranger, room.ana.row.review_key),
        "table": (phone_of(room.ben), ""),
        "class": (phone_of(room.cy), ""),
        "projector": (stranger, room.session.projector_key),
        "another's link": (stranger, room.cy.row.review_key),
        "stranger": (stranger, ""),
        "colleague": (colleague, ""),
    }

    def hearing():
        return {
            name
            for name, (browser, key) in listeners.items()
            if browser.get(f"/stories/{story.pk}/audio/?key={key}").status_code == 200
        }

    assert hearing() == {"teacher", "teller", "table"}
    room.teacher.command("show_stories", stories=[story.pk])
    assert hearing() == {"teacher", "teller", "table", "class", "projector"}
    room.teacher.command("review_story", story=story.pk, hidden=True)
    assert hearing() == {"teacher"}
    room.teacher.command("review_story", story=story.pk, hidden=False)
    room.teacher.command("remove", participant=room.ben.id)
    assert hearing() == {"teacher", "teller"}


LONG = wav() + random.Random(1).randbytes(5 * PIECE_BYTES)


def long_recording(student):
    return f"/stories/{tell(student, 'A caption', way='recorded', audio=LONG).pk}/audio/"


def test_a_recording_is_served_whole_or_in_ranges(room, desk):
    path, size, edge = long_recording(room.ana), len(LONG), PIECE_BYTES
    for asked, status, start, end in [
        ("", 200, 0, size),
        ("bytes=0-1,5-6", 200, 0, size),
        ("bytes=0-1", 206, 0, 2),
        ("bytes=44-", 206, 44, size),
        ("bytes=-4", 206, size - 4, size),
        (f"bytes={edge - 1}-{edge}", 206, edge - 1, edge + 1),
        (f"bytes={edge}-{3 * edge - 1}", 206, edge, 3 * edge),
        (f"bytes=1600-{2 * size}", 206, 1600, size),
    ]:
        response = desk.get(path, headers={"Range": asked, "Accept-Encoding": "gzip"})
        assert (response.status_code, response.getvalue()) == (status, LONG[start:end]), asked
        assert response["Content-Type"] == "audio/wav"
        assert response["Content-Length"] == str(end - start)
        content_range = f"bytes {start}-{end - 1}/{size}" if asked and status == 206 else None
        assert response.get("Content-Range") == content_range

    beyond = desk.get(path, headers={"Range": f"bytes={size}-"})
    assert (beyond.status_code, beyond["Content-Range"]) == (416, f"bytes */{size}")
    assert desk.head(path)["Content-Length"] == str(size)


def test_a_piece_is_read_once_a_phone_is_ready_for_it_and_is_shared(room, desk):
    path = long_recording(room.ana)
    pieces, others = iter(desk.get(path)), iter(desk.get(path))
    with CaptureQueriesContext(connection) as queries:
        assert next(pieces) == next(others) == LONG[:PIECE_BYTES]
    assert len(queries) == 1

    erase_student(session_id=room.session.pk, participant_id=room.ana.id)
    assert not stored_audio() and desk.get(path).status_code == 404
    # The download must fail, and not end as if it were whole.
    with pytest.raises(RecordingPiece.DoesNotExist):
        next(pieces)


@pytest.fixture
def between_transactions(monkeypatch):
    """A list of functions, each of which is called after every transaction of an upload."""
    steps, write = [], uploads.write

    def write_and_go_on(session_id, work):
        result = write(session_id, work)
        for step in steps:
            step()
        return result

    monkeypatch.setattr(uploads, "write", write_and_go_on)
    return steps


def send_long(student, story):
    return send(student, story, way="recorded", audio=LONG)


def test_audio_is_written_in_small_steps_and_joins_its_story_with_the_move(
    room, between_transactions
):
    story, seen = claim(room.ana), []
    between_transactions.append(
        lambda: seen.append(
            (RecordingPiece.objects.count(), Story.objects.get().status, bool(stored_audio()))
        )
    )
    assert send_long(room.ana, story)["ok"]
    assert seen[:4] == [(n, "owed", False) for n in (0, 4, 6)] + [(6, "told", True)]

    seen.clear()
    assert send_long(room.ana, story)["ok"]
    assert len(seen) == Recording.objects.count() == 1
    assert stored_audio() == {story.pk: LONG}


def test_no_audio_is_kept_if_the_move_is_refused(room, between_transactions):
    story = claim(room.ana)
    between_transactions.append(lambda: room.teacher.command("pause_all"))
    assert send_long(room.ana, story)["code"] == "paused"
    assert (Story.objects.get().text, Recording.objects.count()) == ("", 0)

    with CaptureQueriesContext(connection) as queries:
        assert send_long(room.ana, story)["code"] == "paused"
    assert not any("recordingpiece" in query["sql"] for query in queries)


def test_erasing_a_student_takes_their_unfinished_upload(room, between_transactions):
    def erase_once_begun():
        if RecordingPiece.objects.exists():
            erase_student(session_id=room.session.pk, participant_id=room.ana.id)
            assert not Recording.objects.exists()

    between_transactions.append(erase_once_begun)
    assert send_long(room.ana, claim(room.ana))["code"] == "not_allowed"


def test_an_abandoned_upload_is_deleted_by_a_later_one(room):
    old, recent = (Recording.objects.create(sender=room.ben.row) for _ in range(2))
    Recording.objects.filter(pk=old.pk).update(created_at=old.created_at - uploads.ABANDONED_AFTER)
    record(room.ana)
    assert list(Recording.objects.filter(story=None)) == [recent]


def test_uploads_reach_the_writer_one_at_a_time(monkeypatch):
    together, overlapped = threading.Barrier(2), []

    def write(session_id, work):
        try:
            together.wait(timeout=0.1)
            overlapped.append(True)
        except threading.BrokenBarrierError:
            overlapped.append(False)

    monkeypatch.setattr(uploads, "write", write)
    sender = SimpleNamespace(session_id=1)
    with ThreadPoolExecutor(2) as pages:
        for _ in range(2):
            pages.submit(uploads.tell_with_upload, sender, SimpleUploadedFile("memo", wav()), print)
    assert overlapped == [False, False]
