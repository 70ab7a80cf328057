"""A lecture hall's quiz: a question to every phone, and everyone's answer."""

import asyncio
import gc
import time
from collections import defaultdict
from collections.abc import Mapping
from typing import Protocol

from benchmarks.figures import Figures, alternating, spread, summary
from benchmarks.processes import PATIENCE, BenchmarkError, Server, frozen, metered
from benchmarks.product import Class
from benchmarks.screens import Screen, expect_stored
from benchmarks.wire import all_show

GAME = "quiz"
# Stands in for the teacher's talking, in which the server finishes with the last step.
LULL_SECONDS = 0.25


class Hall(Protocol):
    server: Server

    async def ask(self) -> float:
        """The seconds from the teacher's tap until the last phone has a new question."""


class QuizHall:
    def __init__(self, server: Server, room: Class) -> None:
        self.server, self.room = server, room

    @property
    def update_bytes(self) -> int:
        return self.room.phones[0].update_bytes

    async def ask(self) -> float:
        if self.room.teacher.table.question:
            await self._step("reveal")
        await asyncio.sleep(LULL_SECONDS)
        return await self._step("next")

    async def _step(self, move: str) -> float:
        teacher = self.room.teacher
        step, tapped = teacher.table.game.step, time.perf_counter()
        expect_stored(await teacher.move(move, step=step))
        last = await all_show(self.room.phones, lambda phone: phone.table.game.step > step)
        await teacher.until(lambda: teacher.table.game.step > step)
        return last - tapped

    async def answer(self, seconds: float) -> list[float]:
        """Everyone answers, evenly over `seconds`. Returns each wait for an acknowledgement."""
        phones, teacher = self.room.phones, self.room.teacher

        async def timed(phone: Screen, choice: int) -> float:
            tapped = time.perf_counter()
            expect_stored(await phone.answer(choice))
            return time.perf_counter() - tapped

        began, answers = time.perf_counter(), []
        for number, phone in enumerate(phones):
            # Not a timer for each phone, which would take the generator a while to set.
            if (early := began + seconds * number / len(phones) - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            answers.append(asyncio.create_task(timed(phone, number)))
        waits = await asyncio.gather(*answers)
        try:
            async with asyncio.timeout(PATIENCE / 4):
                await teacher.until(lambda: teacher.view.answered == len(phones))
        except TimeoutError:
            stored = teacher.view.answered
            raise BenchmarkError(f"{stored} of {len(phones)} answers were stored.") from None
        return waits


async def compare_questions(halls: Mapping[str, Hall], *, turns: int) -> dict[str, Figures]:
    """A turn is one question. Each hall's first question warms it up, and isn't counted."""
    gc.freeze()
    waits = defaultdict[str, list[float]](list)
    for name, hall in alternating(halls.items(), turns + 1):
        with frozen(other.server for other in halls.values() if other is not hall):
            async with asyncio.timeout(PATIENCE):
                waits[name].append(await hall.ask())
    return {
        name: {**spread(counted), "turns": [spread([wait]) for wait in counted]}
        for name, [_, *counted] in waits.items()
    }


async def compare_answers(
    halls: Mapping[str, QuizHall], *, turns: int, seconds: float
) -> dict[str, Figures]:
    gc.freeze()
    taken = defaultdict[str, list[Figures]](list)
    for name, hall in alternating(halls.items(), turns):
        with frozen(other.server for other in halls.values() if other is not hall):
            async with asyncio.timeout(PATIENCE):
                await hall.ask()
                await asyncio.sleep(LULL_SECONDS)
                with metered(server=hall.server) as usage:
                    waits = await hall.answer(seconds)
        cpu_ms = round(1000 * usage.server_cpu / len(waits), 3)
        memory = {
            "memory_mb": hall.server.memory_mb,
            "background_memory_mb": hall.server.children_memory_mb,
        }
        taken[name].append({**spread(waits), "cpu_ms_per_answer": cpu_ms, **memory})
    return {n: {"phones": len(hall.room.phones), **summary(taken[n])} for n, hall in halls.items()}
