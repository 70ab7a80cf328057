"""A teacher imports and curates 20,000 questions while a class plays on the same server.

`python -m benchmarks.big_bank` prints each step's seconds, and the class's waits during it.
"""

import asyncio
import json
import time
from collections.abc import Callable
from functools import partial

from benchmarks import high_value
from benchmarks.figures import Figures, spread
from benchmarks.importing import write_file_code
from benchmarks.processes import BenchmarkError
from benchmarks.product import new_installation
from benchmarks.scenarios.moves import beside_play
from benchmarks.visitors import LONGEST_STEP_SECONDS, Visitor

BANK = "/teach/questions"
QUESTIONS_A_FILE = 10_000
TABLES = 10


class Teacher(Visitor):
    def import_file(self, data: bytes) -> None:
        job = self.upload(f"{BANK}/import/", "file", data)
        self._wait_for(job, "preview")
        self.post(job, step="save", set_name="Imported")
        self._wait_for(job, "saved")

    def change_all(self, **action: str) -> None:
        if not self.post(f"{BANK}/all/?bank=mine", scope="all", **action).startswith(BANK):
            raise BenchmarkError(f"The bulk action {action} was refused.")

    def _wait_for(self, job: str, state: str) -> None:
        deadline = time.monotonic() + LONGEST_STEP_SECONDS
        while json.loads(self.request(f"{job}progress/"))["state"] != state:
            if time.monotonic() > deadline:
                raise BenchmarkError(f"The import never reached “{state}”.")
            time.sleep(0.2)


def steps(teacher: Teacher, files: list[bytes]) -> dict[str, Callable[[], object]]:
    page = teacher.request
    return {
        "idle": partial(time.sleep, 3),
        "import": partial(teacher.import_file, files[0]),
        "second_import": partial(teacher.import_file, files[1]),
        "sets": partial(page, f"{BANK}/"),
        "list": partial(page, f"{BANK}/all/?page=300"),
        "search": partial(page, f"{BANK}/all/?q=medicaid+state"),
        "review_queue": partial(page, f"{BANK}/review/"),
        "tag_all": partial(teacher.change_all, action="add_tag", tag="exam"),
        "by_tag": partial(page, f"{BANK}/all/?tag=exam"),
        "level_all": partial(teacher.change_all, action="level", level="advanced"),
        "export": partial(teacher.download, f"{BANK}/all/export/", format="csv", anyway="yes"),
        "delete_all": partial(teacher.change_all, action="delete", confirmed="yes"),
    }


async def measure() -> Figures:
    with new_installation() as installation:
        files, path = [], installation.data_dir / "questions"
        for first in (0, QUESTIONS_A_FILE):
            code = write_file_code(path, "xlsx", range(first, first + QUESTIONS_A_FILE))
            installation.manage("shell", "--no-imports", "-c", code)
            files.append(path.read_bytes())
        plans = installation.plan(high_value.GAME, high_value.class_sizes(TABLES))
        async with installation.serve() as server, high_value.seated([server], plans) as playing:
            teacher = Teacher(server.address, plans[0].teacher_cookie)
            figures = {}
            for name, step in steps(teacher, files).items():
                seconds, waits = await beside_play(step, playing.tables)
                figures[name] = {"seconds": seconds, "moves": spread(waits)}
            return figures


if __name__ == "__main__":
    print(json.dumps(asyncio.run(measure()), indent=2))
