"""Settings for Python's garbage collector, which stops every thread while it runs."""

import atexit
import gc


def start_and_exit_quickly() -> None:
    """Collecting while modules load, and again at exit, takes a quarter of a short command."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def collect_sparingly() -> None:
    """Call once the application is loaded. Later collections skip all that exists by then."""
    gc.freeze()
    # With the usual thresholds, one question to a full hall can set off a full collection.
    gc.set_threshold(20_000, 3, 8)
