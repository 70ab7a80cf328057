"""Four phones that play High-Value Healthcare by what their screens show."""

import time
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import cycle
from math import ceil
from pathlib import Path
from random import Random

from benchmarks.processes import Server
from benchmarks.product import Class, Installation, Plan, started
from benchmarks.scenarios.moves import Contender
from benchmarks.screens import Screen, expect_stored
from benchmarks.wire import all_show

GAME = "high-value"
SEATS = 4
TABLES_IN_A_CLASS = 50


class HighValueTable:
    def __init__(self, phones: list[Screen]) -> None:
        self.phones = phones
        self._random = Random(phones[0].table.id)

    @property
    def is_over(self) -> bool:
        return self.phones[0].table.result is not None

    @property
    def is_waiting_for_a_roll(self) -> bool:
        prompts = (phone.table.prompt for phone in self.phones if _can_play(phone))
        return {prompt.kind for prompt in prompts if prompt} == {"roll"}

    async def play(self) -> float:
        if self.is_over:
            await self._play_again()
        while True:
            newest = await self._agree()
            phone = self._random.choice([each for each in self.phones if _can_play(each)])
            tapped = time.perf_counter()
            refusal = await self._act(phone)
            # A phone that was kept waiting can find that one of the game's timers has run out.
            if refusal not in ("stale", "too_late", "not_your_turn"):
                expect_stored(refusal)
                return await self._all_have(newest + 1) - tapped

    async def play_to_the_end(self) -> None:
        while not self.is_over:
            await self.play()

    async def _agree(self) -> int:
        newest = max(phone.table_version for phone in self.phones)
        await self._all_have(newest)
        return newest

    async def _all_have(self, version: int) -> float:
        return await all_show(self.phones, lambda phone: phone.table_version >= version)

    async def _act(self, phone: Screen) -> str:
        prompt = phone.table.prompt
        assert prompt
        match prompt.kind:
            case "answer" | "play_along":
                return await phone.answer(self._random.randrange(12))
            case "target":
                return await phone.move("target", seat=prompt.detail["seats"][0])
            case "take":
                return await phone.move("take", place=0)
            case "red_dot":
                return await phone.move("keep")
        return await phone.move(prompt.kind)

    async def _play_again(self) -> None:
        finished = self.phones[0].table.id
        await self.phones[0].command("play_again", table=finished)
        await all_show(self.phones, lambda phone: phone.view.table and phone.table.id != finished)


def _can_play(phone: Screen) -> bool:
    prompt = phone.table.prompt
    return prompt is not None and prompt.kind != "pick_first"


def tables_of(room: Class) -> list[HighValueTable]:
    seated = defaultdict(list)
    for phone in room.phones:
        seated[phone.table.id].append(phone)
    return [HighValueTable(phones) for phones in seated.values()]


def class_sizes(tables: int, *, fewest: int = 1) -> list[int]:
    """The students in each of at least `fewest` classes that fill these tables."""
    classes = max(fewest, ceil(tables / TABLES_IN_A_CLASS))
    return [SEATS * len(range(first, tables, classes)) for first in range(min(classes, tables))]


@asynccontextmanager
async def served(
    installation: Installation,
    sizes: list[int],
    *,
    uvicorn: Path | None = None,
    watched: bool = True,
) -> AsyncIterator[Contender]:
    """Classes of these sizes at play, on one server with a copy of the installation's data."""
    async with (
        installation.serve_copy(GAME, sizes, uvicorn) as (server, plans),
        seated([server], plans, watched=watched) as contender,
    ):
        yield contender


@asynccontextmanager
async def seated(
    servers: Sequence[Server], plans: list[Plan], *, watched: bool = True, mixed: bool = False
) -> AsyncIterator[Contender]:
    """With `watched`, each class keeps its dashboard and its projector open.

    Each class is on one of the servers, or with `mixed` has its phones spread over them all.
    """
    async with AsyncExitStack() as stack:
        rooms = []
        for plan, home in zip(plans, cycle(servers)):
            others = [each for each in servers if mixed and each is not home]
            rooms.append(await stack.enter_async_context(started(home, plan, *others)))
        for room in () if watched else rooms:
            room.teacher.close()
            room.projector.close()
        yield Contender(servers, [table for room in rooms for table in tables_of(room)])
