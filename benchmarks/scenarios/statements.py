"""What the database is sent for one roll of the die, from the tap until four phones show it."""

import asyncio
import json
from statistics import median_high

from benchmarks import high_value
from benchmarks.figures import Figures, summary
from benchmarks.processes import PATIENCE
from benchmarks.product import Installation, started
from benchmarks.sizes import Sizes

# The server's timers send statements too, and now and then these fall within a roll. A turn takes
# the median of several rolls, which leaves those out.
ROLLS_A_TURN = 5
QUIET_SECONDS = 0.03
SHOWN_CHARACTERS = 100


async def measure(installation: Installation, sizes: Sizes) -> Figures:
    rolls: list[list[str]] = []
    with installation.copy(DJANGO_SETTINGS_MODULE="benchmarks.tracing_settings") as fresh:
        [plan] = fresh.plan(high_value.GAME, [high_value.SEATS])
        async with fresh.serve() as server, started(server, plan) as room:
            room.teacher.close()
            room.projector.close()
            [table] = high_value.tables_of(room)
            with (fresh.data_dir / "statements.log").open() as log:
                async with asyncio.timeout(PATIENCE):
                    while len(rolls) < sizes.turns * ROLLS_A_TURN:
                        log.read()
                        is_roll = table.is_waiting_for_a_roll
                        await table.play()
                        await asyncio.sleep(QUIET_SECONDS)
                        sent = [s for pid, s in map(json.loads, log) if pid == server.process.pid]
                        if is_roll:
                            rolls.append(sent)
    counts = [len(roll) for roll in rolls]
    turns = [median_high(counts[turn :: sizes.turns]) for turn in range(sizes.turns)]
    typical = rolls[counts.index(median_high(counts))]
    return {
        **summary([{"statements": count} for count in turns]),
        "each_roll": counts,
        "typical_roll": [" ".join(each.split())[:SHOWN_CHARACTERS] for each in typical],
    }
