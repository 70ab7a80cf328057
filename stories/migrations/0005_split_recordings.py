"""Moves the audio of each recording into pieces."""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

PIECE_BYTES = 128 * 1024


def split_recordings(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    Recording = apps.get_model("stories", "Recording")
    NewRecording = apps.get_model("stories", "NewRecording")
    RecordingPiece = apps.get_model("stories", "RecordingPiece")
    # One at a time, since a term's recordings may not fit in memory.
    for story_id in list(Recording.objects.values_list("pk", flat=True)):
        old = Recording.objects.get(pk=story_id)
        new = NewRecording.objects.create(story_id=story_id, media_type=old.media_type)
        data = bytes(old.data)
        # Deleting it first lets SQLite reuse the space, so the file doesn't double in size.
        old.delete()
        RecordingPiece.objects.bulk_create(
            RecordingPiece(recording=new, start=start, data=data[start : start + PIECE_BYTES])
            for start in range(0, len(data), PIECE_BYTES)
        )


class Migration(migrations.Migration):
    dependencies = [("stories", "0004_recording_pieces")]

    operations = [migrations.RunPython(split_recordings)]
