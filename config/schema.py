"""Running migrations all or nothing.

Django commits each migration by itself, records some of them in a second commit, and adds the
permissions after the last. Ctrl+C between any two of those would leave a broken installation.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management import call_command
from django.core.management.commands.migrate import Command as MigrateCommand
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from config.progress import Progress, breaking_silence


@contextmanager
def schema_transaction() -> Iterator[None]:
    with (
        breaking_silence("  Still working"),
        # SQLite can only change a schema inside a transaction if its checks were off beforehand.
        connection.constraint_checks_disabled(),
        transaction.atomic(),
    ):
        yield


def settle_constraints() -> None:
    """Call between migrations: PostgreSQL won't alter a table whose new rows await their checks.

    It also defers the constraints that a migration made immediate.
    """
    if connection.vendor == "postgresql":
        connection.check_constraints()


def count_pending_migrations() -> int:
    executor = MigrationExecutor(connection)
    return len(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrate(task: str) -> None:
    """Call inside `schema_transaction`. `task` is what the progress is shown as."""
    progress = Progress(task, count_pending_migrations(), "steps")

    class Migrate(MigrateCommand):
        def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
            if action == "apply_success":
                settle_constraints()
                progress.advance()

    call_command(Migrate(), interactive=False, verbosity=0)
