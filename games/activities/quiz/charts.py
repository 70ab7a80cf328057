"""How the class answered one question, as bars."""

from collections import Counter
from collections.abc import Collection, Sequence

from games.live.snapshots import GivenAnswer
from games.reports.scores import percent
from games.rules.interface import View
from quizbank.questions.grading import read_quantity
from quizbank.questions.records import Kind, QuestionRecord

COMMON_NUMBERS = 4
CERTAIN = 3

Vote = Collection[GivenAnswer]


def chart(record: QuestionRecord, votes: Sequence[Vote]) -> View:
    """Each bar has a count for each vote. No word that a student typed is in it."""
    last = votes[-1]
    scored = [answer for answer in last if answer.correct is not None]
    totals = [len(vote) for vote in votes]
    right = [sum(bool(each.correct) for each in vote) for vote in votes]
    return {
        "totals": totals,
        "right": right if scored else None,
        "shares": [percent(*pair) for pair in zip(right, totals, strict=True)] if scored else None,
        "bars": _option_bars(record, votes) if record.options else _typed_bars(record, votes),
        "certain_and_wrong": sum(a.confidence == CERTAIN and not a.correct for a in scored),
        "confidence": [
            {"level": level, "count": len(verdicts), "right": sum(verdicts)}
            for level in range(1, CERTAIN + 1)
            if (verdicts := [bool(each.correct) for each in scored if each.confidence == level])
        ],
    }


def _option_bars(record: QuestionRecord, votes: Sequence[Vote]) -> list[View]:
    chosen = [Counter(pick for each in vote for pick in each.response or ()) for vote in votes]
    return [
        {
            "position": position,
            "text": text,
            "right": text in record.correct,
            "counts": [picks[position] for picks in chosen],
        }
        for position, text in enumerate(record.options)
    ]


def _typed_bars(record: QuestionRecord, votes: Sequence[Vote]) -> list[View]:
    """The right answer, the commonest wrong numbers, and all the rest under no text."""
    if not record.kind.is_scored:
        return []
    wrong = [Counter(_number(record, a) for a in vote if not a.correct) for vote in votes]
    everyone = sum(wrong, Counter[str]())
    del everyone[""]
    numbers = sorted(everyone, key=lambda text: (-everyone[text], text))[:COMMON_NUMBERS]
    right = [sum(bool(each.correct) for each in vote) for vote in votes]
    bars = [{"text": record.correct[0], "right": True, "counts": right}]
    for number in numbers:
        bars.append({"text": number, "right": False, "counts": [c.pop(number, 0) for c in wrong]})
    if any(wrong):
        bars.append({"text": "", "right": False, "counts": [rest.total() for rest in wrong]})
    return bars


def _number(record: QuestionRecord, answer: GivenAnswer) -> str:
    number = read_quantity(record, str(answer.response)) if record.kind is Kind.NUMERIC else None
    if number is None:
        return ""
    # A year has no separator.
    return format(float(number), ",.12g" if abs(number) >= 10_000 else ".12g")
