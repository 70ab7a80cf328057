"""Tables of four making moves, on any server that can seat them."""

import asyncio
import gc
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from benchmarks.figures import Figures, alternating, spread, summary
from benchmarks.processes import PATIENCE, Program, Server, Usage, frozen, metered
from benchmarks.wire import Wire

# For a server to catch up on its timers after it was frozen, and for a JIT to warm up.
WARM_UP_SECONDS = 0.5


class Table(Protocol):
    @property
    def phones(self) -> Sequence[Wire]: ...

    async def play(self) -> float:
        """Make one move, and return the seconds from the tap to the last phone's update."""


@dataclass(frozen=True)
class Contender:
    servers: Sequence[Server]
    tables: Sequence[Table]
    # The database and the like, whose processor time also counts.
    services: Mapping[str, Program] = field(default_factory=dict)

    @property
    def programs(self) -> dict[str, Program]:
        workers = {f"worker_{number}": each for number, each in enumerate(self.servers, 1)}
        return {**workers, **self.services}


Load = Callable[[Sequence[Table], float], Awaitable[list[float]]]


async def flat_out(tables: Sequence[Table], seconds: float) -> list[float]:
    """Each table moves again as soon as all its phones show the last move."""
    end, waits = time.perf_counter() + seconds, []

    async def keep_playing(table: Table) -> None:
        while time.perf_counter() < end:
            waits.append(await table.play())

    async with asyncio.timeout(seconds + PATIENCE):
        await asyncio.gather(*map(keep_playing, tables))
    return waits


async def a_move_a_second(tables: Sequence[Table], seconds: float) -> list[float]:
    """The tables' taps are spread evenly over each second."""
    began, waits = time.perf_counter(), []

    async def keep_playing(table: Table, offset: float) -> None:
        while offset < seconds:
            await asyncio.sleep(began + offset - time.perf_counter())
            waits.append(await table.play())
            offset += 1

    async with asyncio.timeout(seconds + PATIENCE):
        await asyncio.gather(*(keep_playing(t, n / len(tables)) for n, t in enumerate(tables)))
    return waits


async def beside_play(
    step: Callable[[], object], tables: Sequence[Table]
) -> tuple[float, list[float]]:
    """Run `step` on a thread while the tables play. Returns its seconds, and each move's."""

    def timed() -> float:
        began = time.perf_counter()
        step()
        return round(time.perf_counter() - began, 2)

    work = asyncio.create_task(asyncio.to_thread(timed))
    waits: list[float] = []

    async def keep_playing(table: Table, offset: float) -> None:
        while True:
            await asyncio.wait([work], timeout=began + offset - time.perf_counter())
            if work.done() and waits:
                return
            waits.append(await table.play())
            offset += 1

    began = time.perf_counter()
    async with asyncio.timeout(5 * PATIENCE):
        await asyncio.gather(*(keep_playing(t, n / len(tables)) for n, t in enumerate(tables)))
    return work.result(), waits


async def compare(
    contenders: Mapping[str, Contender], load: Load, *, turns: int, seconds: float
) -> dict[str, Figures]:
    """The contenders take turns, so that whatever else the machine does falls on all alike."""
    gc.freeze()  # Or the generator's own collections would show up as the server's delays.
    taken = defaultdict[str, list[Figures]](list)
    everyone = {server for each in contenders.values() for server in each.servers}
    for name, contender in alternating(contenders.items(), turns):
        with frozen(everyone - set(contender.servers)):
            await load(contender.tables, WARM_UP_SECONDS)
            with metered(**contender.programs) as usage:
                waits = await load(contender.tables, seconds)
        taken[name].append(_figures(contender, waits, usage))
    return {name: summary(each) for name, each in taken.items()}


def _figures(contender: Contender, waits: list[float], usage: Usage) -> Figures:
    sizes = [phone.update_bytes for table in contender.tables for phone in table.phones]
    shares = usage.cpu if len(usage.cpu) > 1 else {}
    return {
        "tables": len(contender.tables),
        **spread(waits),
        "moves_per_s": round(len(waits) / usage.elapsed, 1),
        "cpu_ms_per_move": round(1000 * usage.server_cpu / len(waits), 3),
        **{f"{name}_cpu_ms": round(1000 * cpu / len(waits), 3) for name, cpu in shares.items()},
        "server_cores": round(usage.server_cpu / usage.elapsed, 2),
        "generator_cores": round(usage.generator_cpu / usage.elapsed, 2),
        "update_bytes": sum(sizes) // len(sizes),
    }
