"""Shortcuts to a claim and a told story, in this process or in a server's."""

import io
import wave

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.live.storage import changes, store, writer
from games.live.tables.play import play
from games.live.viewers import cookie_name
from games.models import Table
from games.rules.moves import Role
from games.rules.pathways.moves import CompleteMilestone
from games.rules.pathways.state import Phase, Stack
from stories.models import RecordingPiece, Story


def wav(seconds=0.2):
    out = io.BytesIO()
    with wave.open(out, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(96 + sample % 64 for sample in range(int(8000 * seconds))))
    return out.getvalue()


def claim_at(table, seat, improvement=0, role=Role.STUDENT):
    """Give the seat a stack that lacks one Milestone, and complete it. Returns the record."""

    def work():
        stored = store.load_table(table)
        game = stored.state.game
        game.phase = Phase.ACTION
        game.players[seat].hand = (2, 2, 2)
        game.players[seat].stacks.append(Stack(999, improvement, (0, 1, 2), done=2))
        students = stored.students_at(seat) if role is Role.STUDENT else []
        participant = students[0].participant_id if students else None
        play(stored, CompleteMilestone(999, 2), role=role, seat=seat, participant_id=participant)
        changes.table_changed(stored.session_id, table)

    writer.write(Table.objects.get(pk=table).activity.session_id, work)
    return Story.objects.latest("id")


def claim(student, improvement=0):
    return claim_at(student.table["id"], student.table["seat"], improvement)


def phone_of(student, **options):
    phone, person = Client(**options), student.row
    phone.cookies[cookie_name(person.session.code)] = person.token
    return phone


def send(student, story, text="We did it together.", way="typed", audio=None):
    """Post the form as the student's phone does, and return the answer."""
    path = f"/play/{story.session.code}/stories/{story.table_id}/{story.claim}/"
    fields = {"way": way, "text": text}
    if audio is not None:
        fields["audio"] = SimpleUploadedFile("memo.mp3", audio, "audio/mpeg")
    return phone_of(student).post(path, fields).json()


def tell(student, text="We did it together.", *, improvement=0, **more):
    story = claim(student, improvement)
    assert send(student, story, text, **more) == {"ok": True}
    story.refresh_from_db()
    return story


def record(student):
    return tell(student, "A caption", way="recorded", audio=wav())


def stored_audio():
    """Every recording's bytes, by its story's id."""
    audio = {}
    for piece in RecordingPiece.objects.exclude(recording__story=None).order_by("start"):
        story_id = piece.recording.story_id
        audio[story_id] = audio.get(story_id, b"") + bytes(piece.data)
    return audio


def table_stories(student):
    path = f"/play/{student.row.session.code}/stories/{student.table['id']}/"
    return phone_of(student).get(path).json()["stories"]


def extras(screen):
    return screen.view["extras"]["stories"]
