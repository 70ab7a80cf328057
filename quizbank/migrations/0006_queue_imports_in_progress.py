from datetime import UTC, datetime
from typing import Any

from django.db import migrations

AT_ONCE = datetime(9999, 1, 1, tzinfo=UTC)  # This is how django-tasks-db stores "no run_after".


def queue_imports(apps: Any, schema_editor: Any) -> None:
    """Earlier versions ran imports in processes that ended with the server. Jobs carry them on."""
    TaskResult = apps.get_model("django_tasks_database", "DBTaskResult")
    imports = apps.get_model("quizbank", "Import").objects
    working = imports.filter(state__in=["reading", "saving", "undoing"]).order_by("pk")
    for pk in working.values_list("pk", flat=True):
        result = TaskResult.objects.create(
            task_path="quizbank.importing.steps.continue_import",
            args_kwargs={"args": [pk], "kwargs": {}},
            queue_name="imports",
            backend_name="default",
            run_after=AT_ONCE,
        )
        apps.get_model("jobs", "Job").objects.create(result=result, key=f"import:{pk}")


class Migration(migrations.Migration):
    dependencies = [("jobs", "0001_initial"), ("quizbank", "0005_equal_numbers")]

    operations = [migrations.RunPython(queue_imports, migrations.RunPython.noop)]
