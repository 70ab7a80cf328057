"""The rows behind a quiz's views. Only what its stage can show is read."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from games.activities.quiz.homework import Homework
from games.activities.quiz.standings import Sheets, load_sheets
from games.activities.quiz.teams import stored_teams
from games.live.snapshots import GivenAnswer, StoredTable
from games.live.storage import store
from games.models import Answer, Correction
from games.rules.quiz.state import Stage, State
from quizbank.questions.records import Kind

MOST_OPEN_ANSWERS = 200


class OpenAnswer(NamedTuple):
    id: int
    participant: int
    text: str
    approved: bool


@dataclass
class Rows:
    teams: dict[int, int]
    # None until the reveal, so that opening a question reads no scores and can't leak one.
    sheets: Sheets | None = None
    first_vote: dict[int, GivenAnswer] | None = None
    open_answers: list[OpenAnswer] = field(default_factory=list)
    next_prompt: str = ""
    corrected: bool = False
    homework: Homework | None = None
    # What has been worked out from these rows, kept for the next listener.
    memo: Any = field(default=None, compare=False)


def load_rows(table: StoredTable) -> Rows:
    state: State = table.state.game
    rows = Rows(stored_teams(table))
    if table.self_paced:
        rows.homework = Homework(table)
    if state.stage.shows_key or state.stage is Stage.FINISHED:
        rows.sheets = load_sheets(table)
    if state.to_come and not state.stage.hides_key:
        rows.next_prompt = store.load_question(table.activity_id, state.to_come[0]).record.prompt
    if asking := table.asking:
        if asking.revealed:
            corrections = Correction.objects.filter(activity=table.activity_id)
            rows.corrected = corrections.filter(question=asking.question).exists()
        if state.second_vote:
            rows.first_vote = store.load_answers(table.id, asking.number - 1)
        if store.load_question(table.activity_id, asking.question).record.kind is Kind.OPEN:
            rows.open_answers = _open_answers(table.id, asking.number)
    return rows


def _open_answers(table_id: int, asking: int) -> list[OpenAnswer]:
    first = Answer.objects.filter(table=table_id, asking=asking).order_by("id")[:MOST_OPEN_ANSWERS]
    return [
        OpenAnswer(pk, participant, msgspec.json.decode(response), approval is not None)
        for pk, participant, response, approval in first.values_list(
            "pk", "participant", "response", "approval"
        )
    ]
