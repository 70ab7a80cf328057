"""Four classes playing by socket and by polling, and a ledger of what was acknowledged."""

import asyncio
import json
import time
from contextlib import asynccontextmanager
from copy import copy
from itertools import pairwise

from tests.faults.clocks import TOLERANCE_SECONDS
from tests.faults.phones import Phone, PollingPhone
from tests.faults.school import TURN_SECONDS
from tests.services import PATIENCE
from tests.stories.claims import wav

THINKING_SECONDS = 0.1
# Questions and stories can run out, so a slow machine must not use them up while it waits.
RATION = 4


class Load:
    def __init__(self, workers, classes):
        self.workers, self.classes = workers, classes
        self.ledger = {"moves": [], "answers": [], "stories": []}
        self.phones = {}
        self.rations = {}
        self.stopping = False
        self.players, self.connections = [], []
        self.teachers = {}

    def begin(self):
        signed_in = f"sessionid={self.workers[0].session_cookie()}"
        for name, room in self.classes.items():
            code = room["code"]
            self.teachers[name] = self._phone(f"/live/teacher/{code}/", signed_in)
            self.phones[code] = self._phone(f"/live/projector/{room['projector']}/")
            for student in room["students"]:
                phone = self._phone(f"/live/student/{code}/", student["cookie"])
                self.phones[f"p{student['id']}"] = phone
                if name == "race":
                    self._keep(self._step, phone)
                elif name == "quiz":
                    self._keep(self._answer, phone, set())
                elif name == "stories":
                    self._keep(self._tell, phone, code, iter(student["owed"]))
        self._keep(self._run_quiz, self.teachers["quiz"])

    def _phone(self, path, cookie=""):
        """Neighbours at a table start on different workers, and every third screen polls."""
        number = len(self.connections)
        kind = PollingPhone if number % 3 == 2 else Phone
        phone = kind(self.workers, path, cookie, first=number)
        self.connections.append(asyncio.create_task(phone.stay_connected()))
        return phone

    def _keep(self, act, phone, *arguments):
        async def play():
            while not self.stopping:
                if phone.view:
                    await act(phone, *arguments)
                await asyncio.sleep(THINKING_SECONDS)

        self.players.append(asyncio.create_task(play()))

    async def _move(self, phone, prompt=None, **move):
        ack = await phone.send(
            type="move", table=phone.view["table"]["id"], prompt=prompt, move=move
        )
        assert ack["ok"] or ack["code"] in ("stale", "not_your_turn"), ack
        if ack["ok"]:
            self.ledger["moves"].append(ack["id"])
        return ack["ok"]

    async def _step(self, phone):
        if prompt := phone.view["table"]["prompt"]:
            await self._move(phone, prompt["id"], type="advance")

    async def _answer(self, phone, done):
        table = phone.view["table"]
        if phone.view["mine"]["can_answer"] and (asking := table["question"]["number"]) not in done:
            done.add(asking)
            text = f"Secret answer {phone.view['me']['id']} to {asking}"
            ack = await phone.send(type="answer", table=table["id"], asking=asking, response=text)
            assert ack["ok"], ack
            self.ledger["answers"].append([ack["id"], asking, text])

    async def _run_quiz(self, console):
        game, students = console.view["table"]["game"], self.classes["quiz"]["students"]
        if game["stage"] == "asking":
            if console.view["answered"] == len(students):
                await self._move(console, type="reveal", step=game["step"])
        elif self.rations.get("questions") and await self._move(
            console, type="next", step=game["step"]
        ):
            self.rations["questions"] -= 1

    async def _tell(self, phone, code, owed):
        if not self.rations.get("stories"):
            return
        self.rations["stories"] -= 1
        table, claim = next(owed)
        text, audio = f"Secret story {claim}", wav(0.05) + b"%d" % claim if claim % 3 else b""
        way = {"way": "recorded", "audio": audio} if audio else {"way": "typed"}
        assert await phone.post(f"/play/{code}/stories/{table}/{claim}/", text=text, **way) == {
            "ok": True
        }
        self.ledger["stories"].append([claim, text, audio.hex()])
        await asyncio.sleep(3 * THINKING_SECONDS)

    async def wait(self, condition, what):
        """Also raises whatever has gone wrong on any phone."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            for task in (*self.players, *self.connections):
                if task.done():
                    task.result()
            assert time.monotonic() < deadline, f"Gave up waiting for {what}"
            await asyncio.sleep(0.02)

    def top_up(self):
        self.rations = {"questions": RATION, "stories": RATION}

    async def goes_on(self):
        """Wait for more of each kind to be acknowledged. Others are in flight on return."""
        before = {kind: len(entries) for kind, entries in self.ledger.items()}
        self.top_up()
        await self.wait(lambda: all(len(self.ledger[k]) > n for k, n in before.items()), "play")

    async def a_deadline_falls(self):
        watcher = self.phones[f"p{self.classes['timed']['students'][0]['id']}"]
        await self.wait(lambda: watcher.view, "a first view")
        turn = watcher.view["table"]["waiting_on"]
        await self.wait(lambda: watcher.view["table"]["waiting_on"] != turn, "a deadline")

    async def settle(self):
        """Stop playing, and hold what is stored against what was acknowledged and is shown."""
        await self.goes_on()
        await self.a_deadline_falls()
        pollers = [phone for phone in self.phones.values() if isinstance(phone, PollingPhone)]
        await self.wait(lambda: any(phone.stored for phone in pollers), "a polling phone to play")
        self.stopping = True
        await self.wait(lambda: all(task.done() for task in self.players), "the last requests")
        await asyncio.gather(*self.players)
        timers_off = {"type": "configure", "turn_seconds": 0}
        assert (await self.teachers["timed"].send(type="command", command=timers_off))["ok"]

        played_for = time.monotonic() - min(worker.first_started_at for worker in self.workers)

        stored = await in_server(self.workers[0], "read_back")
        for kind, acknowledged in self.ledger.items():
            assert sorted(stored[kind]) == sorted(acknowledged), kind
        assert stored["tellings"] == len(self.ledger["stories"])
        gaps = [later - earlier for earlier, later in pairwise(stored["deadlines"])]
        assert min(gaps, default=TURN_SECONDS) >= TURN_SECONDS - 0.001, "A deadline fired twice"
        assert sum(gaps) <= played_for + TOLERANCE_SECONDS, "Deadlines fell faster than time passed"
        for name, phone in self.phones.items():
            await self.wait(lambda: phone.view == stored["views"][name], f"{name} to converge")  # noqa: B023
        print({kind: len(stored[kind]) for kind in (*self.ledger, "deadlines")})
        self._check_logs()

    def _check_logs(self):
        secrets = ["Secret", self.workers[0].session_cookie()]
        for room in self.classes.values():
            secrets += [room["code"], room["projector"]]
            secrets += [student["cookie"].partition("=")[2] for student in room["students"]]
        for worker in self.workers:
            assert not [secret for secret in secrets if secret in worker.log]


async def in_server(server, function):
    code = f"from tests.faults import school; school.{function}()"
    reader = copy(server)
    reader.new_interpreter = True  # With a hash seed of its own, logs must still replay.
    return json.loads(await asyncio.to_thread(reader.python, code))


@asynccontextmanager
async def under_load(classes, *workers):
    """The block is entered once play is under way, and on leaving it the ledger is checked."""
    load = Load(list(workers), classes)
    load.begin()
    try:
        await load.goes_on()
        yield load
        await load.settle()
    finally:
        tasks = (*load.players, *load.connections)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def health_becomes(worker, *problems):
    """Wait until /healthz names exactly these problems."""
    async with asyncio.timeout(PATIENCE):
        while (reply := await asyncio.to_thread(worker.request, "/healthz")).json()[
            "problems"
        ] != list(problems):
            await asyncio.sleep(0.1)
    assert (reply.status, reply.json()["ok"]) == ((503, False) if problems else (200, True))
