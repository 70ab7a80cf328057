"""Bots try out edited content in a background worker, where they can't slow down live games."""

from datetime import timedelta
from hashlib import sha256
from typing import Any

import msgspec
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _
from django_tasks import task

from games.rules.interface import AnyRules
from games.rules.simulation import Simulation, Unfinished, simulate
from jobs import queue, running
from jobs.models import Job

TIME_LIMIT = 120


class TrialFailed(Exception):
    """The bots could not finish their games. The message is shown to the content's author."""


class Trial(msgspec.Struct):
    rules_path: str
    content: msgspec.Raw
    seats: tuple[int, ...]
    games: int
    accuracy: float


def play_trial(
    rules: AnyRules, content: Any, *, seats: tuple[int, ...], games: int, accuracy: float = 0.65
) -> list[Simulation]:
    """One simulation for each table size. Equal content gives equal results, so they are reused."""
    rules_path = f"{type(rules).__module__}.{type(rules).__name__}"
    encoded = msgspec.Raw(msgspec.json.encode(content))
    trial = msgspec.json.encode(Trial(rules_path, encoded, seats, games, accuracy))
    key = f"trial:{sha256(trial).hexdigest()}"
    job = Job.objects.filter(key=key, failure="").newest() or queue.enqueue(
        run_trial, trial.decode(), key=key, time_limit=timedelta(seconds=TIME_LIMIT)
    )
    try:
        job = queue.wait(job, TIME_LIMIT)
    except Job.DoesNotExist:  # The earlier result has just been cleaned up.
        return play_trial(rules, content, seats=seats, games=games, accuracy=accuracy)
    return _simulations_from(job)


@task(queue_name="estimates")
def run_trial(encoded: str) -> dict[str, str]:
    trial = msgspec.json.decode(encoded, type=Trial)
    rules = import_string(trial.rules_path)()
    content = msgspec.json.decode(trial.content, type=rules.content_type)
    try:
        simulations = [
            simulate(
                rules, content, seats=seats, games=trial.games, accuracy=trial.accuracy, seed=0
            )
            for seats in running.with_progress(trial.seats, len(trial.seats))
        ]
    except (Unfinished, ValueError) as fault:
        return {"fault": str(fault)}
    return {"simulations": msgspec.json.encode(simulations).decode()}


def _simulations_from(job: Job) -> list[Simulation]:
    if job.is_waiting:
        raise TrialFailed(_("The bots are busy with another check. Try again in a minute."))
    if not job.is_finished or job.failure == Job.Failure.TOO_SLOW:
        message = _(
            "The bots had not finished after %(seconds)s seconds. "
            "Either the games are very long, or the server is busy."
        )
        raise TrialFailed(message % {"seconds": TIME_LIMIT})
    outcome = job.result.return_value or {"fault": job.problem}
    if "fault" in outcome:
        raise TrialFailed(_("The bots could not finish: %(reason)s") % {"reason": outcome["fault"]})
    return msgspec.json.decode(outcome["simulations"], type=list[Simulation])
