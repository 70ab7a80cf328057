"""A term's worth of finished sessions, and how long they take to restore."""

import asyncio
import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import high_value
from benchmarks.figures import Figures, summary
from benchmarks.processes import BenchmarkError
from benchmarks.product import Installation, started
from benchmarks.sizes import Sizes


async def fill(installation: Installation, sessions: int, *, tables: int) -> Figures:
    """One class plays to the end, and its rows are copied."""
    [plan] = installation.plan(high_value.GAME, [tables * high_value.SEATS])
    async with installation.serve() as server, started(server, plan) as room:
        await asyncio.gather(*(table.play_to_the_end() for table in high_value.tables_of(room)))
        await room.teacher.command("end")
    return installation.seed("copy_session", plan.code, sessions - 1)


async def measure_restoring(installation: Installation, sizes: Sizes) -> Figures:
    """Each turn restores into an empty data directory. The times include starting Python."""
    with installation.copy() as used:
        stored = await fill(used, sizes.restored, tables=sizes.restored_tables)
        backup = used.data_dir.parent / "backup.zip"
        saving, turns = _timed(used, "backup", str(backup)), []
        for _ in range(sizes.turns):
            with TemporaryDirectory() as folder:
                restored = Installation(Path(folder, "data"))
                turns.append(_timed(restored, "restore", str(backup), "--noinput"))
                if len(turns) == sizes.turns and restored.seed("count_stored") != stored:
                    raise BenchmarkError("The restored data is not what was backed up.")
        return {
            "stored": stored,
            "database_mb": used.database_mb,
            "backup": {"mb": round(backup.stat().st_size / 1e6, 1), **saving},
            **summary(turns),
        }


def _timed(installation: Installation, *command: str) -> Figures:
    began, before = time.perf_counter(), os.times()
    installation.manage(*command)
    seconds, after = time.perf_counter() - began, os.times()
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    return {"seconds": round(seconds, 1), "cpu_seconds": round(cpu, 1)}
