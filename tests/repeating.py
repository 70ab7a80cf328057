"""`--repeat-on-sqlite` picks the tests that CI runs again after the whole suite on PostgreSQL.

Those are the ones that could end differently: they use the suite's database, or start a server
on it. Of the browser's tests, which are half of the suite's time, only a newcomer's is repeated.
"""

DATABASE_FIXTURES = {"db", "transactional_db", "make_server", "only_server"}
ALSO_REPEATED = (".ci/", "tests/browser/test_first_ten_minutes.py")
# These name their own database, so a second run would be the same as the first.
NOT_REPEATED = (
    "tests/browser/",
    "tests/config/test_backups.py::test_a_damaged_database_is_named",
    "tests/config/test_databases.py::test_a_postgresql_that_takes_no_writes",
    "tests/config/test_backups.py::test_a_game_in_progress_carries_on_in_postgresql",
    "tests/config/test_upgrading.py::test_the_backup_before_an_upgrade",
    "tests/config/test_submissions.py::test_posts_that_arrive_together_at_two_workers",
    "tests/config/test_workers.py::test_a_socket_works_through_the_proxy",
    "tests/config/test_workers.py::test_more_visitors_than_postgres",
    "tests/config/test_workers.py::test_one_setting_makes_the_site_right",
    "tests/faults/test_services.py",
    "tests/faults/test_workers.py::test_a_rolling_restart",
    "tests/faults/test_workers.py::test_a_worker_is_killed_twenty_times",
    "tests/jobs/test_workers.py::test_another_server_takes_over",
)


def pytest_addoption(parser):
    parser.addoption("--repeat-on-sqlite", action="store_true", help=__doc__.splitlines()[0])


def is_repeated(test):
    if test.nodeid.startswith(ALSO_REPEATED):
        return True
    uses_database = DATABASE_FIXTURES & {*test.fixturenames} or test.get_closest_marker("django_db")
    return bool(uses_database) and not test.nodeid.startswith(NOT_REPEATED)


def pytest_collection_modifyitems(config, items):
    if config.getoption("--repeat-on-sqlite"):
        config.hook.pytest_deselected(items=[test for test in items if not is_repeated(test)])
        items[:] = filter(is_repeated, items)
