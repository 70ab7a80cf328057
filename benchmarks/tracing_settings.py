"""The product's settings, with every statement that SQLite runs appended to `statements.log`.

SQLite itself reports them, so BEGIN, SAVEPOINT and COMMIT are there, however they were sent.
"""

import json
import os
from typing import Any

from django.db.backends.signals import connection_created
from django.dispatch import receiver

from config.settings import *  # noqa: F403
from config.settings import DATA_DIR


def _record(statement: str) -> None:
    with (DATA_DIR / "statements.log").open("a") as log:
        print(json.dumps([os.getpid(), statement]), file=log)


@receiver(connection_created)
def _trace(connection: Any, **details: Any) -> None:
    connection.connection.set_trace_callback(_record)
