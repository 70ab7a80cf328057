"""Servers with four classes in progress. The classes are set up once, and copied for each test."""

import json

import pytest
from django.conf import settings

from tests import servers
from tests.servers import Server

SETTINGS = {"DJANGO_SETTINGS_MODULE": "tests.race.settings", "ROUNDS_LOG_DETAILS": ""}


def with_classes(original, folder, **env):
    school = Server(servers.copy_data(original, folder / "data"), {**SETTINGS, **env})
    printed = school.python("from tests.faults import school; school.open_classes()")
    return school, json.loads(printed)


@pytest.fixture(scope="session")
def sqlite_school(prepared_sqlite, tmp_path_factory):
    return with_classes(prepared_sqlite, tmp_path_factory.mktemp("school"))


@pytest.fixture(scope="session")
def postgres_school(prepared_postgres, postgres, tmp_path_factory):
    url = postgres.new_database(prepared_postgres.env["DATABASE_URL"])
    return with_classes(prepared_postgres, tmp_path_factory.mktemp("school"), DATABASE_URL=url)


@pytest.fixture
def copy_of(make_server, tmp_path):
    def copy(school, **env):
        data_dir = servers.copy_data(school, tmp_path / "school")
        return make_server(beside=Server(data_dir, {**SETTINGS, **env}), start=False)

    return copy


@pytest.fixture
def laptop(sqlite_school, copy_of):
    """The classes, and their one server on SQLite, not yet started."""
    school, classes = sqlite_school
    return classes, copy_of(school)


@pytest.fixture
def first_worker(postgres_school, postgres, redis_server, copy_of):
    """The classes, and one server on PostgreSQL and Redis, not yet started."""
    school, classes = postgres_school
    url = postgres.new_database(school.env["DATABASE_URL"])
    return classes, copy_of(school, DATABASE_URL=url, REDIS_URL=redis_server.url)


@pytest.fixture
def only_server(request):
    """Whichever of those two this run of the suite is for."""
    return request.getfixturevalue("first_worker" if settings.ON_POSTGRES else "laptop")


@pytest.fixture
def campus(first_worker, make_server):
    """The classes, and two running workers on PostgreSQL and Redis, whose clocks differ by 3 s."""
    classes, first = first_worker
    skewed = {"DJANGO_SETTINGS_MODULE": "tests.faults.skewed_settings"}
    second = make_server(beside=first, start=False, **skewed)
    workers = [each.start(wait=False) for each in (first, second)]
    return classes, *(worker.wait_until_ready() for worker in workers)
