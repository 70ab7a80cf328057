"""Two workers on PostgreSQL and Redis, beside one on SQLite."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from dataclasses import replace

from benchmarks import high_value
from benchmarks.figures import Figures
from benchmarks.processes import Program
from benchmarks.product import Installation, Plan, new_installation
from benchmarks.scenarios import moves
from benchmarks.scenarios.moves import Contender
from benchmarks.sizes import Sizes
from tests.services import Postgres, Redis

# The shipped proxy sends each session to one worker. Another may spread its phones over both.
SQLITE, BY_SESSION, SPREAD = "sqlite", "by_session", "spread"
COUNTING_SECONDS = 0.5


async def measure(installation: Installation, sizes: Sizes) -> Figures:
    classes = high_value.class_sizes(sizes.tables, fewest=2)
    async with AsyncExitStack() as stack:
        postgres = Postgres(options={})  # Its defaults, which wait for the disk at each commit.
        stack.callback(postgres.remove)
        template = postgres.start().new_database()
        campus = stack.enter_context(new_installation(DATABASE_URL=template))
        plans = campus.plan(high_value.GAME, classes)
        urls = {name: postgres.new_database(template) for name in (BY_SESSION, SPREAD)}
        entrants = {SQLITE: high_value.served(installation, classes, watched=False)}
        for name, url in urls.items():
            entrants[name] = _two_workers(campus, plans, postgres, url, mixed=name == SPREAD)
        contenders = {n: await stack.enter_async_context(each) for n, each in entrants.items()}

        most = dict.fromkeys(urls, 0)
        stack.callback(asyncio.create_task(_count_connections(postgres, urls, most)).cancel)
        paced = {name: _thinned(contenders[name], sizes.paced_tables) for name in urls}
        turns, seconds = sizes.turns, sizes.seconds
        return {
            "paced": await moves.compare(
                paced, moves.a_move_a_second, turns=turns, seconds=seconds
            ),
            "flat_out": await moves.compare(
                contenders, moves.flat_out, turns=turns, seconds=seconds
            ),
            "most_connections": most,
            "worker_memory_mb": max(each.memory_mb for each in contenders[SPREAD].servers),
        }


@asynccontextmanager
async def _two_workers(
    campus: Installation, plans: list[Plan], postgres: Postgres, url: str, *, mixed: bool
) -> AsyncIterator[Contender]:
    with ExitStack() as stack:
        redis = Redis(campus.data_dir.parent)
        stack.callback(redis.start().stop)
        fresh = stack.enter_context(campus.copy(DATABASE_URL=url, REDIS_URL=redis.url))
        async with (
            fresh.serve() as first,
            fresh.serve() as second,
            high_value.seated([first, second], plans, watched=False, mixed=mixed) as contender,
        ):
            services = {"postgres": postgres, "redis": redis}
            programs = {name: Program(each.process.pid) for name, each in services.items()}
            yield replace(contender, services=programs)


def _thinned(contender: Contender, count: int) -> Contender:
    """Only `count` of its tables play, picked evenly from all its classes."""
    tables = contender.tables
    return replace(contender, tables=[tables[n * len(tables) // count] for n in range(count)])


async def _count_connections(
    postgres: Postgres, urls: dict[str, str], most: dict[str, int]
) -> None:
    import psycopg

    query = "SELECT numbackends FROM pg_stat_database WHERE datname = %s"
    async with await psycopg.AsyncConnection.connect(postgres.url(), autocommit=True) as watcher:
        while True:
            for name, url in urls.items():
                rows = await watcher.execute(query, [url.rpartition("/")[2]])
                [(connections,)] = await rows.fetchall()
                most[name] = max(most[name], connections)
            await asyncio.sleep(COUNTING_SECONDS)
