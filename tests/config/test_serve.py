"""Starting up, with real processes."""

import gzip
import json
import re
import shutil
import socket
import sys

from games.network.servers import Address, running_servers
from tests.config.visitors import Visitor
from tests.factories.accounts import PASSWORD
from tests.servers import Server
from tests.services import wait_until


def refusal(server, *arguments):
    done = server.run(*arguments, check=False)
    assert done.returncode != 0
    [line] = (done.stdout + done.stderr).splitlines()
    return line


def test_a_first_start_offers_an_admin_link_and_a_second_carries_on(make_server):
    server = make_server(empty=True)
    link = wait_until(lambda: re.search(r"/teach/first-admin/\S+", server.log))[0]
    ada = Visitor(server.request)
    assert ada.submit(link, username="ada", password1=PASSWORD, password2=PASSWORD).status == 302
    assert running_servers(server.data_dir) == [Address("127.0.0.1", server.port)]

    server.kill()
    assert running_servers(server.data_dir) == []
    server.start()
    assert ada.get("/teach/people/").status == 200
    assert server.log.count("first-admin") == server.log.count("Creating the database") == 1
    if sys.platform != "win32":
        assert (server.data_dir / "secret-key").stat().st_mode & 0o077 == 0
        server.stop()
        assert server.process.returncode == 0
    assert "Traceback" not in server.log


def test_any_command_can_be_the_first_and_prints_only_its_json(make_server):
    server = make_server(empty=True, start=False)
    exported = json.loads(server.run("export_questions", "--format", "json").stdout)
    assert len(exported["questions"]) >= 200


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = other_program.getsockname()[1]
        line = refusal(Server(tmp_path / "data"), "serve", "--host", "127.0.0.1", "--port", port)
    assert f"Port {port} is already in use" in line


def test_an_unwritable_directory_gets_one_line(tmp_path):
    (tmp_path / "a-file").touch()
    line = refusal(Server(tmp_path / "a-file"), "setup")
    assert "Cannot write" in line and "ROUNDS_DATA_DIR" in line


def test_an_unusable_folder_inside_the_data_directory_gets_one_line(make_server):
    server = make_server(start=False)
    shutil.rmtree(server.data_dir / "static")
    (server.data_dir / "static").touch()
    assert refusal(server, "setup").startswith(f"Cannot use {server.data_dir / 'static'}")


def test_a_bad_setting_gets_one_line(tmp_path):
    server = Server(tmp_path / "data", {"ROUNDS_PUBLIC_URL": "rounds.example.edu"})
    assert "ROUNDS_PUBLIC_URL must be" in refusal(server, "setup")


def test_an_unreachable_database_gets_one_line_without_its_password(tmp_path):
    server = Server(tmp_path / "data")
    server.env["DATABASE_URL"] = f"postgres://rounds:s3cret@127.0.0.1:{server.port}/rounds"
    line = refusal(server, "setup")
    assert "DATABASE_URL" in line and "s3cret" not in line


def test_behind_tls_the_deployment_checks_pass(tmp_path):
    server = Server(tmp_path / "data", {"ROUNDS_PUBLIC_URL": "https://rounds.example.edu"})
    assert "no issues" in server.run("check", "--deploy", "--fail-level", "WARNING").stdout


def test_static_files_are_compressed_and_cached_for_good(server):
    url = re.search(r'"(/static/\w+/bundles/base.css)"', server.request("/teach/sign-in/").text)[1]
    reply = server.request(url, headers={"Accept-Encoding": "gzip"})
    assert b"--brand" in gzip.decompress(reply.body)
    assert "immutable" in reply.headers["Cache-Control"]
    # Once kept in memory, a file is still sent in the form that each request asks for.
    for _ in range(2):
        plain = server.request(url)
        zipped = server.request(url, headers={"Accept-Encoding": "gzip, br"})
        assert gzip.decompress(zipped.body) == plain.body
    assert server.request(url, headers={"Range": "bytes=0-9"}).body == plain.body[:10]
    assert server.request(url, headers={"If-None-Match": plain.headers["ETag"]}).status == 304
    assert server.request("/static/000000000000/css/tokens.css").status == 404


def test_a_body_at_the_limit_is_let_in_and_one_past_it_is_refused_in_its_senders_language(
    server, settings
):
    body, spanish = bytes(settings.MAX_REQUEST_BYTES + 1), {"Accept-Language": "es"}
    reply = server.request("/teach/sign-in/", method="POST", body=body, headers=spanish)
    assert reply.status == 413 and 'lang="es"' in reply.text
    assert server.request("/teach/sign-in/", method="POST", body=body[1:]).status == 403
