"""A server on a machine whose wall clock is three seconds fast. The database's clock is right."""

import time
from datetime import UTC, datetime

from django.utils import timezone

from tests.race.settings import *  # noqa: F403

SKEW_SECONDS = 3

_true_time = time.time
time.time = lambda: _true_time() + SKEW_SECONDS
timezone.now = lambda: datetime.fromtimestamp(time.time(), UTC)
