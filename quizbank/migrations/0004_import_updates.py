from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("quizbank", "0003_bulk_changes_and_proposals"),
    ]

    operations = [
        migrations.AddField(
            model_name="import",
            name="decisions",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="import",
            name="replaced",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="import",
            name="reused",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="import",
            name="updated",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="import",
            name="state",
            field=models.CharField(
                choices=[
                    ("reading", "Reading"),
                    ("columns", "Columns need naming"),
                    ("ambiguous", "Needs an answer"),
                    ("refused", "Could not be read"),
                    ("preview", "Not saved yet"),
                    ("saving", "Saving"),
                    ("saved", "Saved"),
                    ("undoing", "Undoing"),
                    ("undone", "Undone"),
                ],
                default="reading",
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="importpart",
            name="holds",
            field=models.CharField(
                choices=[
                    ("file", "File"),
                    ("questions", "Questions"),
                    ("skipped", "Skipped"),
                    ("picture", "Picture"),
                    ("mended", "Mended"),
                    ("changes", "Changes"),
                    ("updates", "Updates"),
                ],
                max_length=20,
            ),
        ),
    ]
