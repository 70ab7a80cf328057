from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0004_merged_students_and_own_deadlines")]

    operations = [migrations.AddField("stay", "away", models.BooleanField(default=False))]
