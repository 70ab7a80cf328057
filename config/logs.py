"""Log lines that say what happened and where, but not to whom.

URLs carry tokens, and an exception's message often quotes the data that caused it, so a request
is logged by its route and an exception by its type and stack. ROUNDS_LOG_DETAILS=1 keeps both.
"""

import copy
import logging
import traceback
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest

# These describe the machine (a full disk, a lost connection), and an operator needs their words.
FAULTS_OF_THE_MACHINE = (OSError, OperationalError, InterfaceError, ImportError)
CAUSE = "rounds.cause"


def note_cause(request: HttpRequest, cause: str) -> None:
    """Add a cause to the line that Django logs if this request's response is an error."""
    request.META[CAUSE] = cause


class DiscreetFormatter(logging.Formatter):
    def __init__(self, *, details: bool = False) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.details = details

    def format(self, record: logging.LogRecord) -> str:
        if self.details:
            return super().format(record)
        record = copy.copy(record)
        record.msg, record.args, record.exc_text = discreet_message(record), None, None
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        return super().formatException(ei) if self.details else discreet_traceback(ei[1])


def discreet_message(record: logging.LogRecord) -> str:
    request = getattr(record, "request", None)
    if isinstance(request, HttpRequest):
        route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
        cause = f": {request.META[CAUSE]}" if CAUSE in request.META else ""
        return f"{getattr(record, 'status_code', '')} {request.method} {route}{cause}"
    if record.name.startswith(("daphne", "asyncio", "django.request")):
        # They quote the connection or the task, in their arguments or on further lines.
        return str(record.msg).partition("\n")[0].replace("%s", "...").replace("%r", "...")
    return record.getMessage()


def discreet_traceback(error: BaseException | None) -> str:
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return "\nwhich led to:\n".join(_describe(link) for link in reversed(chain))


def _describe(error: BaseException) -> str:
    stack = "".join(traceback.format_tb(error.__traceback__))
    words = f": {error}" if isinstance(error, FAULTS_OF_THE_MACHINE) else ""
    return f"Traceback (most recent call last):\n{stack}{type(error).__name__}{words}"
