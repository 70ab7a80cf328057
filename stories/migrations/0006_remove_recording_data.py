from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("stories", "0005_split_recordings")]

    operations = [migrations.RemoveField(model_name="recording", name="data")]
