from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("stories", "0005_split_recordings")]

    operations = [
        migrations.DeleteModel(name="Recording"),
        migrations.RenameModel(old_name="NewRecording", new_name="Recording"),
    ]
