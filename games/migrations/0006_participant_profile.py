"""Moves three columns of every participant into one JSON object, which games add keys to."""

from typing import Any

from django.db import migrations, models

COLUMNS = ("state", "slogan", "song")


def run_deferred_checks(connection: Any) -> None:
    """PostgreSQL won't alter a table while checks of its foreign keys are pending."""
    if connection.vendor == "postgresql":
        connection.check_constraints()


def columns_to_profile(apps: Any, schema_editor: Any) -> None:
    people = apps.get_model("games", "Participant").objects.using(schema_editor.connection.alias)
    filled_in = people.exclude(**dict.fromkeys(COLUMNS, ""))
    for pk, *values in list(filled_in.values_list("pk", *COLUMNS)):
        profile = {key: text for key, text in zip(COLUMNS, values, strict=True) if text}
        people.filter(pk=pk).update(profile=profile)
    run_deferred_checks(schema_editor.connection)


def profile_to_columns(apps: Any, schema_editor: Any) -> None:
    people = apps.get_model("games", "Participant").objects.using(schema_editor.connection.alias)
    for pk, profile in list(people.exclude(profile={}).values_list("pk", "profile")):
        people.filter(pk=pk).update(**{key: profile.get(key, "") for key in COLUMNS})
    run_deferred_checks(schema_editor.connection)


class Migration(migrations.Migration):
    dependencies = [("games", "0005_stay_away")]

    operations = [
        migrations.AddField("participant", "profile", models.JSONField(blank=True, default=dict)),
        migrations.RunPython(columns_to_profile, profile_to_columns),
        *(migrations.RemoveField("participant", name) for name in COLUMNS),
    ]
