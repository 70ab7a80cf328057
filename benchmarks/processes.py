"""A server under measurement: a process of its own, on loopback."""

import asyncio
import socket
import sys
import time
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import Popen
from tempfile import NamedTemporaryFile

import psutil

ROOT = Path(__file__).resolve().parent.parent
CLOCK_TICK = 0.01  # The system counts another process's time no more finely.
HOST = "127.0.0.1"
PATIENCE = 60  # Seconds. Only something broken takes this long.


class BenchmarkError(Exception):
    """The run can't go on. The message says why."""


def say(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)


class Program:
    """A process together with its children, such as a server and its background worker."""

    def __init__(self, pid: int) -> None:
        self.process = psutil.Process(pid)

    @property
    def processes(self) -> list[psutil.Process]:
        with suppress(psutil.NoSuchProcess):
            return [self.process, *self.process.children(recursive=True)]
        return []

    @property
    def cpu_seconds(self) -> float:
        total = 0.0
        for process in self.processes:
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                total += times.user + times.system + times.children_user + times.children_system
        return total

    @property
    def memory_mb(self) -> float:
        """Of the main process alone."""
        return round(self.process.memory_info().rss / 1e6, 1)

    @property
    def children_memory_mb(self) -> float:
        return round(sum(child.memory_info().rss for child in self.processes[1:]) / 1e6, 1)


class Server(Program):
    def __init__(self, pid: int, port: int) -> None:
        super().__init__(pid)
        self.address = f"{HOST}:{port}"


@dataclass
class Usage:
    """What a stretch of load took, in seconds."""

    elapsed: float = 0
    generator_cpu: float = 0
    cpu: dict[str, float] = field(default_factory=dict)

    @property
    def server_cpu(self) -> float:
        return max(sum(self.cpu.values()), CLOCK_TICK)


@contextmanager
def metered(**programs: Program) -> Iterator[Usage]:
    """The usage is filled in when the block ends."""
    usage, before = Usage(), {name: each.cpu_seconds for name, each in programs.items()}
    began, ours = time.perf_counter(), time.process_time()
    yield usage
    usage.elapsed = time.perf_counter() - began
    usage.generator_cpu = time.process_time() - ours
    usage.cpu = {name: each.cpu_seconds - before[name] for name, each in programs.items()}


@asynccontextmanager
async def serving(
    command: Sequence[str | Path], environment: Mapping[str, str]
) -> AsyncIterator[Server]:
    """Run `command --port N`. What it wrote is shown if the run fails."""
    port = _free_port()
    with NamedTemporaryFile("w+", errors="replace") as log:
        process = Popen(
            [*command, "--port", str(port)], cwd=ROOT, env=environment, stdout=log, stderr=log
        )
        server = Server(process.pid, port)
        try:
            await _until_listening(process, port)
            yield server
        except Exception:
            log.seek(0)
            say(log.read()[-4000:])
            raise
        finally:
            for each in server.processes:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            process.wait()


@contextmanager
def frozen(servers: Iterable[Server]) -> Iterator[None]:
    """While one server is measured, the others' timers must take none of its processor."""
    processes = [process for server in servers for process in server.processes]
    try:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


def _free_port() -> int:
    with socket.create_server((HOST, 0)) as trial:
        return trial.getsockname()[1]


async def _until_listening(process: Popen[bytes], port: int) -> None:
    def listens() -> bool:
        sockets = psutil.Process(process.pid).net_connections("tcp")
        return any(s.status == psutil.CONN_LISTEN and s.laddr.port == port for s in sockets)

    async with asyncio.timeout(PATIENCE):
        while process.poll() is None and not listens():
            await asyncio.sleep(0.05)
    if process.returncode is not None:
        raise BenchmarkError(f"A server ended as it started, with status {process.returncode}.")
