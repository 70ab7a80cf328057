"""A database that is durable, encrypted if it can be, and named when it takes no writes."""

import shutil

import pytest
from django.db.utils import ConnectionHandler

from config import environment
from tests.config.nginx import write_certificate
from tests.servers import Server
from tests.services import IS_ROOT, Postgres, obeying_file_modes

USES_TLS = """
    from django.db import connection

    connection.ensure_connection()
    print(connection.connection.pgconn.ssl_in_use)
"""


def refusal_to_serve(server):
    done = server.run("serve", "--host", "127.0.0.1", "--port", server.port, check=False)
    assert done.returncode != 0 and done.stdout == ""
    [line] = done.stderr.splitlines()
    return line


def test_sqlite_waits_for_the_drive_itself_even_on_a_mac(monkeypatch, tmp_path, django_db_blocker):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    connection = ConnectionHandler({"default": environment.database(tmp_path)})["default"]
    with django_db_blocker.unblock(), connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
    connection.close()


@pytest.mark.parametrize("name", ["rounds.sqlite3", "rounds.sqlite3-wal"])
def test_a_read_only_file_is_named_and_making_it_writable_is_enough(make_server, name):
    server = make_server(start=False, postgres=False)
    server.manage = [*obeying_file_modes(), *server.manage]
    file = server.data_dir / name
    file.touch()
    file.chmod(0o400)
    assert f"Cannot write to {file}, " in refusal_to_serve(server)

    file.chmod(0o600)
    server.run("invite", "ada")


def test_a_postgresql_that_takes_no_writes_is_named(make_server):
    server = make_server(start=False, postgres=True)
    server.env["PGOPTIONS"] = "-c default_transaction_read_only=on"
    line = refusal_to_serve(server)
    assert "DATABASE_URL takes no writes" in line and "read-only" in line


@pytest.fixture
def postgres_with_tls(request):
    service = Postgres()
    request.addfinalizer(service.remove)
    write_certificate(service.folder)
    key = service.folder / "privkey.pem"
    key.chmod(0o600)
    if IS_ROOT:
        shutil.chown(key, "nobody")
    with (service.folder / "data/postgresql.conf").open("a") as settings:
        settings.write("ssl=on\nssl_cert_file='../fullchain.pem'\nssl_key_file='../privkey.pem'\n")
    return service.start()


def test_an_unreadable_home_does_not_cost_the_connection_its_tls(postgres_with_tls, tmp_path):
    home = tmp_path / "home"
    home.mkdir(mode=0)
    server = Server(tmp_path / "data", {"DATABASE_URL": postgres_with_tls.url(), "HOME": str(home)})
    server.manage = [*obeying_file_modes(), *server.manage]
    try:
        assert server.python(USES_TLS) == "True"
    finally:
        home.chmod(0o700)
