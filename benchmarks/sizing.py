"""What a campus needs, worked out from the processor time that the `workers` part measures."""

from math import ceil

from benchmarks.figures import Figures
from benchmarks.scenarios.workers import BY_SESSION

HEADINGS = ("Students at once", "Moves a second", "Workers", "Their cores", "PostgreSQL's cores")
CAMPUSES = (1_000, 5_000, 20_000, 50_000)
MOVES_A_STUDENT = 1 / 16  # A table of four moves every four seconds.
STUDENTS_A_WORKER = 2_000  # The most whose memory is measured.
HEADROOM = 2  # No core should be more than half busy.


def rows(figures: Figures) -> list[list[str]]:
    """The cost is that at 100 moves a second. A busier worker shares more of its commits."""
    measured = figures["workers"]["paced"][BY_SESSION]
    worker_ms = measured["worker_1_cpu_ms"] + measured["worker_2_cpu_ms"]
    found = []
    for students in CAMPUSES:
        rate = students * MOVES_A_STUDENT
        cores, database_cores = (
            max(1, ceil(HEADROOM * rate * ms / 1000))
            for ms in (worker_ms, measured["postgres_cpu_ms"])
        )
        workers = max(cores, ceil(students / STUDENTS_A_WORKER))  # A worker uses one core.
        found.append([f"{n:,.0f}" for n in (students, rate, workers, cores, database_cores)])
    return found
