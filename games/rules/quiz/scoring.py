"""Points and places, which are computed from the answers so that they follow any correction."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from statistics import fmean
from typing import NamedTuple, TypeVar

from games.rules.quiz.state import Content

RIGHT_POINTS = 100
MOST_BONUS = 50
# With no time limit, the speed bonus falls to nothing over this many seconds.
BONUS_SECONDS = 30

Competitor = TypeVar("Competitor")


class MarkedAnswer(NamedTuple):
    participant_id: int
    question_id: int
    correct: bool
    seconds: float


def points_for(content: Content, answer: MarkedAnswer) -> int:
    if not answer.correct:
        return 0
    time_left = max(0, 1 - answer.seconds / (content.seconds or BONUS_SECONDS))
    return RIGHT_POINTS + (round(MOST_BONUS * time_left) if content.speed_bonus else 0)


def score_sheets(content: Content, answers: Iterable[MarkedAnswer]) -> dict[int, dict[int, int]]:
    """Each student's points, by question id.

    `answers` must be oldest first, so that a second vote replaces the first.
    """
    sheets: dict[int, dict[int, int]] = {}
    for answer in answers:
        sheet = sheets.setdefault(answer.participant_id, {})
        sheet[answer.question_id] = points_for(content, answer)
    return sheets


def streak(sheet: Mapping[int, int], questions: Sequence[int]) -> int:
    """How many of the latest `questions` in a row were right. A streak earns no points."""
    return len(list(takewhile(sheet.get, reversed(questions))))


def team_points(points: Mapping[int, int], teams: Mapping[int, int]) -> dict[int, int]:
    """Each team's mean over its members in `points`, so that a larger team has no advantage."""
    members: dict[int, list[int]] = {}
    for participant_id, scored in points.items():
        members.setdefault(teams[participant_id], []).append(scored)
    return {team: round(fmean(scores)) for team, scores in members.items()}


def places(points: Mapping[Competitor, int]) -> dict[Competitor, int]:
    """Each competitor's place, best first. Ties share a place and skip the next: 1, 1, 3."""
    ranked = sorted(points, key=points.__getitem__, reverse=True)
    first_with: dict[int, int] = {}
    return {
        each: first_with.setdefault(points[each], place) for place, each in enumerate(ranked, 1)
    }
