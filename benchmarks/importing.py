"""Times `import_questions` on a large file: `python -m benchmarks.importing [--format csv]`.

Beside the import, another connection keeps asking for SQLite's write lock, as a game's moves
would, and reports its longest wait.
"""

import argparse
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path

from msgspec.structs import replace

ROOT = Path(__file__).resolve().parent.parent
PROBE_SECONDS = 0.02

# Runs a command, then prints its processor time and the most memory that it used.
MEASURED = """
import json, sys, time
from config.cli import main
main()
peak_mb = None
if sys.platform == "linux":
    # There, getrusage would include the peak of the process that started this one.
    peak_mb = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) // 2**10
elif sys.platform == "darwin":
    import resource
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 2**20
print(json.dumps({"cpu_seconds": round(time.process_time(), 2), "peak_mb": peak_mb}))
"""


def write_file(path: str | Path, format: str, numbers: range) -> None:
    """Write a distinct question for each number. Django must be set up."""
    from quizbank.bank.bundled import bundled_records
    from quizbank.formats import write_questions

    numbered = zip(numbers, cycle(bundled_records().values()))
    records = [replace(each, prompt=f"Case {number}: {each.prompt}") for number, each in numbered]
    Path(path).write_bytes(write_questions(records, format).data)


def write_file_code(path: Path, format: str, numbers: range) -> str:
    """Code for `manage.py shell` that calls `write_file`."""
    return f"from benchmarks.importing import write_file; write_file{str(path), format, numbers}"


def measure(questions: int = 10_000, format: str = "xlsx") -> dict[str, object]:
    """Seconds include starting Python. `peak_mb` is None on Windows."""
    with tempfile.TemporaryDirectory() as folder:
        env = {k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "REDIS_URL")}
        env |= {"ROUNDS_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "config.settings"}
        file = Path(folder, "questions")
        writing = write_file_code(file, format, range(questions))
        for arguments in (["migrate"], ["shell", "--no-imports", "-c", writing]):
            command = [sys.executable, "manage.py", *arguments]
            subprocess.run(command, cwd=ROOT, env=env, check=True, stdout=subprocess.DEVNULL)

        command = [sys.executable, "-c", MEASURED, "import_questions", str(file)]
        database = sqlite3.connect(next(Path(folder).glob("*.sqlite3")), timeout=60)
        with closing(database), Path(folder, "output").open("w") as output:
            began = time.perf_counter()
            with subprocess.Popen(command, cwd=ROOT, env=env, stdout=output) as process:
                waits = []
                while process.poll() is None:
                    waits.append(_wait_for_lock(database))
                    time.sleep(PROBE_SECONDS)
            seconds = time.perf_counter() - began
            [(stored,)] = database.execute("SELECT count(*) FROM quizbank_membership")
        if process.returncode:
            raise RuntimeError("The import failed.")
        usage = json.loads(Path(folder, "output").read_text().splitlines()[-1])
        return {
            "format": format,
            "questions": stored,
            "file_mb": round(file.stat().st_size / 2**20, 1),
            "seconds": round(seconds, 2),
            **usage,
            "longest_lock_wait_ms": round(1000 * max(waits)),
        }


def _wait_for_lock(database: sqlite3.Connection) -> float:
    asked = time.perf_counter()
    database.execute("BEGIN IMMEDIATE")
    database.rollback()
    return time.perf_counter() - asked


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=10_000)
    parser.add_argument(
        "--format", choices=["xlsx", "csv", "json", "gift", "moodlexml"], default="xlsx"
    )
    print(json.dumps(measure(**vars(parser.parse_args()))))


if __name__ == "__main__":
    main()
