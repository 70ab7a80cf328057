"""Tasks for the tests. A group stands for an effect that must happen exactly once."""

import os
import time
from pathlib import Path

from django.contrib.auth.models import Group
from django.utils.translation import get_language
from django_tasks import task

from jobs import running


def add_group():
    with running.last_step():
        Group.objects.create(name=f"effect {Group.objects.count()}")


@task
def act():
    add_group()


@task
def act_when_told(folder):
    """Names its process in `folder`, and waits for a file called "go" there."""
    running.report_progress(1, 4)
    Path(folder, f"{os.getpid()}.pid").touch()
    while not Path(folder, "go").exists():
        time.sleep(0.02)
    add_group()


@task
def language():
    return get_language()


@task
def fail(text):
    raise ValueError(text)
