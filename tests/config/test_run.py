"""run.py in a small checkout of its own, so that nothing is downloaded."""

import json
import os
import shutil
import socket
import subprocess
import sys

import pytest

import run as launcher
from tests.servers import ROOT

MANAGE = """
import json, sys
print(json.dumps({"prefix": sys.prefix, "arguments": sys.argv[1:]}))
sys.exit(3)
"""


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run") / "My Classes"
    folder.mkdir()
    shutil.copy(ROOT / "run.py", folder)
    (folder / "manage.py").write_text(MANAGE)
    return folder


@pytest.fixture
def run(checkout):
    def run_(*arguments, **pip_settings):
        command = [sys.executable, checkout / "run.py", *arguments]
        inherited = {name: value for name, value in os.environ.items() if name[:4] != "PIP_"}
        environment = {**inherited, "PIP_CONFIG_FILE": os.devnull, "no_proxy": "*"}
        environment |= pip_settings or {"PIP_NO_INDEX": "1"}
        return subprocess.run(command, capture_output=True, text=True, env=environment)

    return run_


def test_it_installs_once_forwards_commands_and_keeps_standard_output_clean(checkout, run):
    (checkout / "requirements.txt").write_text("pip\n")
    (checkout / "requirements-test.txt").write_text("./not-there\n")

    first = run("simulate", "two words", "--json")
    assert first.returncode == 3
    assert "Installing" in first.stderr
    assert json.loads(first.stdout) == {
        "prefix": str(checkout.resolve() / ".venv"),
        "arguments": ["simulate", "two words", "--json"],
    }
    assert run().stderr == ""
    failure = run("test").stderr
    assert "not-there" in failure and failure.endswith("The lines above are pip's reason.\n")
    (checkout / "requirements.txt").write_text("pip>=1\n")
    assert "Installing" in run().stderr


def test_a_missing_wheel_is_not_blamed_on_the_connection(checkout, run, tmp_path):
    (checkout / "requirements.txt").write_text("example==1.0\n")
    (tmp_path / "example-1.0-cp27-none-win32.whl").touch()
    failure = run(PIP_NO_INDEX="1", PIP_FIND_LINKS=tmp_path.as_uri()).stderr
    assert "example==1.0" in failure and launcher.PYTHONS in failure
    assert "connection" not in failure


def test_no_connection_is_not_blamed_on_python(checkout, run):
    (checkout / "requirements.txt").write_text("example==1.0\n")
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{not_listening.getsockname()[1]}/"
        failure = run(PIP_INDEX_URL=index, PIP_RETRIES="1").stderr
    assert "Check the connection" in failure and launcher.PYTHONS not in failure


def test_another_python_gets_a_new_venv_only_if_there_is_something_to_install(checkout, run):
    (checkout / "requirements.txt").write_text("pip>=2\n")
    run()
    (checkout / ".venv/created").write_text("Python 3.99 for win32")
    assert run().stderr == ""
    (checkout / "requirements.txt").write_text("pip>=3\n")
    assert "Creating .venv" in run().stderr


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 5] Access is denied", "cannot be written"),
        ("after connection broken by 'SSLError(SSLCertVerificationError(1", "secure connection"),
        ("ERROR: Failed building wheel for cbor2", "no ready-made copy"),
    ],
)
def test_other_failures_are_told_apart(output, cause):
    assert cause in launcher.cause_in(f"{output}\nERROR: No matching distribution found")
