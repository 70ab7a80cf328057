"""The data directory: where it is, and its secret key."""

import secrets
import tempfile
from functools import cache
from pathlib import Path

from django.core.management import CommandError
from filelock import FileLock

from config.disk import flush_file, flush_folder

KEY_FILE = "secret-key"


def is_checkout(source: Path) -> bool:
    return (source / "run.py").exists() and (source / "manage.py").exists()


def default_location(source: Path) -> Path:
    """Beside the code in a checkout. An installed copy must survive being reinstalled."""
    return source / "data" if is_checkout(source) else Path.home() / ".policy-rounds"


def create(directory: Path) -> None:
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=directory).close()
    except OSError as error:
        raise CommandError(
            f"Cannot write to the data directory {directory} ({error.strerror}). "
            "Set ROUNDS_DATA_DIR to a folder that you can write to."
        ) from error


@cache
def secret_key(directory: Path) -> str:
    path = directory / KEY_FILE
    if not path.exists():
        create(directory)
        with FileLock(directory / "secret-key.lock"):  # Workers may all start at once.
            if not path.exists():
                store_secret_key(directory, secrets.token_urlsafe(50))
    return path.read_text(encoding="utf-8").strip()


def store_secret_key(directory: Path, key: str) -> None:
    with tempfile.NamedTemporaryFile(dir=directory, delete=False) as private_file:
        private_file.write(key.encode())
        flush_file(private_file)
    Path(private_file.name).replace(directory / KEY_FILE)
    flush_folder(directory)
    secret_key.cache_clear()
