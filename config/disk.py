"""Writing so that a file outlasts a power cut."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO


def flush_file(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's cache.
        import fcntl

        with suppress(OSError):  # Network drives can do no more.
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def flush_folder(folder: Path) -> None:
    """Keep a file's new name. Windows and some network drives have no way to ask for that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
