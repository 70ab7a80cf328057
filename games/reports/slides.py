"""The slides of a debrief. They name no student but a story's teller, and are all public."""

from dataclasses import asdict
from typing import NamedTuple

from django.urls import reverse

from games.live.registry import activity_type
from games.live.views.question import image_url
from games.models import Session
from games.reports.questions import QuestionStats, before_and_after, most_missed
from games.reports.results import ActivityResults, SessionResults
from games.reports.scores import Score, by_category, category_label
from games.reports.story_sources import stories_told
from games.rules.interface import View
from quizbank.questions.records import Kind
from quizbank.questions.typesetting import typeset
from quizbank.questions.wording import answer_text

MISSED_SLIDES = 5
MOST_KINDS = 8
CHANGES_A_SLIDE = 5


class AnswerSummary(NamedTuple):
    """What the answers say. `missed` holds every missed question, the most missed first."""

    slides: list[View]
    missed: list[int]
    activities: list[int]


def lessons(results: SessionResults, activity_id: int) -> AnswerSummary:
    (activity,) = results.activities_among([activity_id])
    activities = _with_answers(results, activity)
    missed = most_missed(activities)
    slides = _change_slides(results, activity)
    if kinds := by_category(activities):
        slides.append(_kinds_slide(kinds, activities))
    slides += [_missed_slide(each, rank) for rank, each in enumerate(missed[:MISSED_SLIDES], 1)]
    return AnswerSummary(slides, [each.id for each in missed], [each.row.pk for each in activities])


def story_slides(session: Session) -> list[View]:
    return [
        {
            "kind": "story",
            "title": story.title,
            "steps": story.steps,
            "text": story.text,
            "audio": story.audio,
            "class_choice": story.class_choice,
            "names": story.names if story.names_shown else None,
        }
        for story in stories_told(session, starred=True)
    ]


def prompt_slides(game: str) -> list[View]:
    return [{"kind": "prompt", "title": str(t)} for t in activity_type(game).discussion_prompts]


def _with_answers(results: SessionResults, activity: ActivityResults) -> list[ActivityResults]:
    """After a game that asks no questions, the debrief looks back at those asked before it."""
    if activity.questions:
        return [activity]
    return [each for each in results.activities if each.counted_answers and not each.followed_ids]


def _score(score: Score) -> View:
    return {**asdict(score), "wrong": score.wrong, "percent": score.percent}


def _change_slides(results: SessionResults, activity: ActivityResults) -> list[View]:
    rows: list[View] = [
        {"prompt": change.prompt, "before": _score(change.before), "after": _score(change.after)}
        for change in before_and_after(results, activity)
    ]
    each = rows[:-1]
    pages = (
        each[start : start + CHANGES_A_SLIDE] for start in range(0, len(each), CHANGES_A_SLIDE)
    )
    return [
        {
            "kind": "change",
            "rows": page,
            "total": rows[-1],
            "typeset": typeset(row["prompt"] for row in page),
        }
        for page in pages
    ]


def _kinds_slide(kinds: dict[str, Score], activities: list[ActivityResults]) -> View:
    busiest = sorted(kinds, key=lambda key: -kinds[key].marked)[:MOST_KINDS]
    best_first = sorted(busiest, key=lambda key: -(kinds[key].percent or 0))
    return {
        "kind": "kinds",
        "about": [activity.title for activity in activities],
        "total": _score(sum(kinds.values(), Score())),
        "rows": [{"name": category_label(key), **_score(kinds[key])} for key in best_first],
    }


def _missed_slide(question: QuestionStats, rank: int) -> View:
    """`typed` is in a student's own words, so only the teacher is sent it unasked."""
    record, wrong = question.record, question.commonest_wrong
    activity = question.activity.row
    is_words = record.kind is Kind.SHORT
    chosen = [wrong.text] if wrong and record.options else []
    return {
        "kind": "missed",
        "rank": rank,
        "title": record.prompt,
        "category": record.category and question.category,
        "image": question.asked.image and image_url(question.asked.image),
        "image_alt": record.image_alt,
        "score": _score(question.score),
        "answer": answer_text(record),
        "wrong": wrong and {"text": None if is_words else wrong.text, "times": wrong.times},
        "typed": wrong.text if wrong and is_words else None,
        "suspect": bool(question.suspect_answer),
        "corrected": question.asked.corrected,
        "old_explanation": question.asked.old_explanation,
        "correct_url": reverse(
            "correct-question", args=[activity.session.code, activity.pk, question.id]
        ),
        "explanation": record.explanation,
        "source": record.source_name or record.source_url,
        "typeset": typeset([record.prompt, answer_text(record), record.explanation, *chosen]),
    }
