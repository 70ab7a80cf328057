"""Keeps one table's fault from the rest of its class."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from django.db import Error

from games.rules.moves import Refusal

logger = logging.getLogger(__name__)


@contextmanager
def confined_to(table_id: int) -> Iterator[None]:
    """For one step of a loop over tables. Where it writes, put `transaction.atomic` inside."""
    try:
        yield
    except (Refusal, Error):
        raise
    except Exception as fault:
        if type(fault) not in (seen := _faults_of(table_id)):
            seen.add(type(fault))
            logger.exception("Table %s is faulty, and was passed over", table_id)


@lru_cache(maxsize=1000)
def _faults_of(table_id: int) -> set[type]:
    """A room meets the same fault every second, and the log needs it once."""
    return set()
