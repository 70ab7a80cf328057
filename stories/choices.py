"""What a teacher chooses about a session's stories: the open ways, the rubric, and names."""

from django.utils.translation import gettext as _

from games.live.sessions.names import clean_line
from games.models import Session
from games.rules.moves import Refusal
from stories.models import Story, StorySettings, Way

MOST_CRITERIA = 5
TOP_SCORE = 4


def settings_of(session: Session) -> StorySettings:
    """Until a session has settings of its own, it follows its teacher's latest rubric."""
    if own := StorySettings.objects.filter(session=session).first():
        return own
    earlier = StorySettings.objects.filter(session__teacher=session.teacher_id or 0).last()
    usual = [_("Uses all three Milestones"), _("Shows cause and effect"), _("Could really happen")]
    return StorySettings(
        session_id=session.pk, ways=Way.values, rubric=earlier.rubric if earlier else usual
    )


def configure(
    *,
    session: Session,
    ways: list[Way] | None = None,
    rubric: list[str] | None = None,
    names_shown: bool | None = None,
) -> StorySettings:
    """Save the session's own settings. An argument that is left out keeps its value."""
    settings = settings_of(session)
    if ways is not None:
        if not ways:
            raise Refusal("no_way_open")
        settings.ways = [way for way in Way.values if way in ways]
    if rubric is not None:
        settings.rubric = [clean_line(label) for label in rubric]
        _drop_other_scores(session, settings.criteria)
    if names_shown is not None:
        settings.names_shown = names_shown
    settings.save()
    return settings


def _drop_other_scores(session: Session, criteria: dict[str, str]) -> None:
    """Otherwise a new criterion would inherit the scores of the one that had its place."""
    scored = list(Story.objects.filter(session=session).exclude(scores={}).only("scores"))
    for story in scored:
        story.scores = {place: score for place, score in story.scores.items() if place in criteria}
    Story.objects.bulk_update(scored, ["scores"], batch_size=200)
