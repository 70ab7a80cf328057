"""A teacher's import through the pages, large enough that the background worker saves it."""

import json
import time
from urllib.parse import urlencode

from tests.faults.phones import CSRF, multipart
from tests.services import PATIENCE, wait_until

QUESTIONS = 2000
COUNT_KILLED_AND_SAVED = """
    from jobs.models import Job
    from quizbank.models import Question, QuestionSet
    print([
        Job.objects.filter(interruptions=1).count(),
        Question.with_staged.filter(prompt__startswith="Imported").count(),
        *(each.memberships.count() for each in QuestionSet.objects.filter(name__startswith="Big")),
    ])
"""


class Import:
    def __init__(self, server):
        self.server = server
        rows = (f"Imported question {n}?,Right {n},Wrong {n}" for n in range(QUESTIONS))
        file = "\n".join(["question,correct,wrong", *rows]).encode()
        body, kind = multipart({"file": file}), "multipart/form-data; boundary=part"
        self.path = self._request("/teach/questions/import/", body, kind).headers["Location"]
        wait_until(lambda: self._progress()["state"] == "preview", "the preview")

    def kill_its_worker_half_way(self):
        """Some questions have been written by then, and the rest have not."""
        self._request(self.path, urlencode({"step": "save", "set_name": "Big"}).encode())
        deadline = time.monotonic() + PATIENCE
        while not (seen := self._progress())["progress"] and time.monotonic() < deadline:
            time.sleep(0.01)
        workers = self.server.background_workers
        for worker in workers:
            worker.kill()
        assert workers and seen["state"] == "saving" and 0 < seen["progress"] < QUESTIONS, seen

    def assert_saved_once(self):
        wait_until(lambda: self._progress()["state"] != "saving", "the import to end")
        assert self._progress()["state"] == "saved"
        assert json.loads(self.server.python(COUNT_KILLED_AND_SAVED)) == [1, QUESTIONS, QUESTIONS]

    def _progress(self):
        return self._request(f"{self.path}progress/").json()

    def _request(self, path, body=None, kind="application/x-www-form-urlencoded"):
        cookie = f"sessionid={self.server.session_cookie()}; csrftoken={CSRF}"
        headers = {"Cookie": cookie, "X-CSRFToken": CSRF, "Content-Type": kind}
        reply = self.server.request(
            path, method="POST" if body else "GET", body=body, headers=headers
        )
        assert reply.status in (200, 302), reply.text
        return reply
