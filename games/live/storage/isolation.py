"""Keeps one table's fault from the rest of its class."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from django.db import Error

from games.rules.moves import Refusal
from games.rules.table import NewerFormat

logger = logging.getLogger(__name__)


@contextmanager
def confined_to(table_id: int) -> Iterator[None]:
    """Log an exception and go on to the next table. To write, put `atomic` inside this."""
    try:
        yield
    except (Refusal, Error):
        raise
    except Exception as fault:
        if type(fault) not in (seen := _faults_of(table_id)):
            seen.add(type(fault))
            log_fault("Table %s is faulty, and was passed over", table_id, fault)


def log_fault(message: str, table_id: int, fault: Exception) -> None:
    if isinstance(fault, NewerFormat):
        # The log leaves out an exception's own words, and these tell the operator what to do.
        logger.error("%s. %s", message % table_id, fault)
    else:
        logger.error(message, table_id, exc_info=fault)


@lru_cache(maxsize=1000)
def _faults_of(table_id: int) -> set[type]:
    """A room meets the same fault every second, and the log needs it once."""
    return set()
