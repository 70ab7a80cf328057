"""A class does its homework all at once, while the teacher watches the dashboard."""

import asyncio
import gc
import time

from benchmarks.figures import Figures, spread, summary
from benchmarks.processes import PATIENCE, metered
from benchmarks.product import Installation, started
from benchmarks.screens import Homework, Screen, expect_stored
from benchmarks.sizes import Sizes
from benchmarks.wire import a_few_at_a_time

ANSWERS_A_SECOND = 100  # Each of 500 students answers every five seconds.


async def measure(installation: Installation, sizes: Sizes) -> Figures:
    with installation.copy() as fresh:
        [plan] = fresh.plan("homework", [sizes.homework])
        async with fresh.serve() as server, started(server, plan) as room:
            room.projector.close()
            phones, turns = list(enumerate(room.phones)), []
            for _ in range(sizes.homework_done):
                await a_few_at_a_time(_answer(phone, number) for number, phone in phones)
            gc.freeze()
            for _ in range(sizes.turns):
                with metered(server=server) as usage:
                    async with asyncio.timeout(PATIENCE):
                        waits = await asyncio.gather(
                            *(_answer(phone, n, delay=n / ANSWERS_A_SECOND) for n, phone in phones)
                        )
                cpu_ms = round(1000 * usage.server_cpu / len(waits), 3)
                turns.append({**spread(waits), "cpu_ms_per_answer": cpu_ms})
    return {"students": sizes.homework, **summary(turns)}


async def _answer(phone: Screen, choice: int, delay: float = 0) -> float:
    """Returns the seconds from the tap until the phone has the next question."""
    await asyncio.sleep(delay)
    before, tapped = _homework(phone), time.perf_counter()
    assert before.next
    expect_stored(await phone.answer(choice, before.next.question))
    await phone.until(lambda: _homework(phone).answered > before.answered)
    return phone.updated_at - tapped


def _homework(phone: Screen) -> Homework:
    extras = phone.view.extras
    assert extras and extras.quiz and extras.quiz.homework
    return extras.quiz.homework
