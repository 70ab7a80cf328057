"""Stores the result of each vote that was closed, or left open when its class moved on."""

from collections import Counter

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def record_past_votes(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    Showing = apps.get_model("stories", "Showing")
    VoteResult = apps.get_model("stories", "VoteResult")
    for showing in Showing.objects.exclude(vote="none").select_related("session"):
        if showing.vote == "open":
            session = showing.session
            still_on = session.status != "ended" and session.current_id == showing.activity_id
            if showing.ended or still_on:
                continue
            showing.vote, showing.ended = "closed", True
            showing.save()
        tally = Counter(showing.ballots.values_list("story", flat=True))
        if not tally:
            continue
        # Hiding a story took it out of its showings, but its ballots still say how it did.
        for story in {*tally, *showing.stories.values_list("pk", flat=True)}:
            won = tally[story] == max(tally.values())
            VoteResult.objects.create(showing=showing, story_id=story, votes=tally[story], won=won)


class Migration(migrations.Migration):
    dependencies = [("stories", "0002_vote_results")]

    operations = [migrations.RunPython(record_past_votes, migrations.RunPython.noop)]
