"""What students and teachers may ask about stories. `docs/protocol.md` lists these."""

from typing import Annotated, ClassVar

from msgspec import Meta

from games.live.commands import Command, StudentCommand, command, participant_in
from games.live.messages import Id
from games.live.storage import changes
from games.live.viewers import Viewer
from games.models import Session
from games.rules.moves import Refusal
from stories import choices, showing, telling, votes
from stories.models import LONGEST_COMMENT, Applause, Story, StoryQuerySet, Way

Criterion = Annotated[str, Meta(max_length=60)]


def _story_among(stories: StoryQuerySet, session: Session, story: int) -> Story:
    if found := stories.filter(session=session, pk=story).first():
        return found
    raise Refusal("no_such_story")


def _publish(story: Story) -> None:
    story.revise()
    changes.table_changed(story.session_id, story.table_id)


@command
class SaveStory(StudentCommand, frozen=True):
    """For a program with a story that fits in a request. It then makes the `tell_story` move."""

    changes_session: ClassVar[bool] = False

    table: Id
    claim: Id
    text: str
    way: Way = Way.TYPED

    def run(self, session: Session, sender: Viewer) -> None:
        telling.save_story(
            session=session,
            participant_id=sender.participant_id or 0,
            table_id=self.table,
            claim=self.claim,
            way=self.way,
            text=self.text,
        )


@command
class Applaud(StudentCommand, frozen=True):
    changes_session: ClassVar[bool] = False

    story: Id

    def run(self, session: Session, sender: Viewer) -> None:
        person = participant_in(session, sender.participant_id)
        heard = Story.objects.visible().filter(table__sittings__participant=person)
        story = _story_among(heard, session, self.story)
        if person in story.team:
            raise Refusal("own_story")
        _, is_new = Applause.objects.get_or_create(story=story, participant=person)
        if is_new:
            _publish(story)


@command
class VoteForStory(StudentCommand, frozen=True):
    showing: Id
    story: Id

    def run(self, session: Session, sender: Viewer) -> None:
        votes.cast_vote(
            session=session,
            voter=sender.participant_id or 0,
            showing=self.showing,
            story=self.story,
        )


@command
class ReviewStory(Command, frozen=True):
    """Fields that are left out stay as they are."""

    story: Id
    hidden: bool | None = None
    starred: bool | None = None
    comment: Annotated[str, Meta(max_length=LONGEST_COMMENT)] | None = None

    def run(self, session: Session, sender: Viewer) -> None:
        story = _story_among(Story.objects.told(), session, self.story)
        if self.hidden is not None:
            story.hidden = self.hidden
        if self.starred is not None:
            story.starred = self.starred
        if self.comment is not None:
            story.comment = telling.clean_text(self.comment)
        if story.hidden:
            # Showing it to its table again must not put it back on the projector.
            story.showings.clear()
        _publish(story)


@command
class ScoreStory(Command, frozen=True):
    """`criterion` is a place in the rubric, from 0. A null `score` takes it back."""

    story: Id
    criterion: Id
    score: Annotated[int, Meta(ge=1, le=choices.TOP_SCORE)] | None

    def run(self, session: Session, sender: Viewer) -> None:
        story, place = _story_among(Story.objects.told(), session, self.story), str(self.criterion)
        if place not in choices.configure(session=session).criteria:
            raise Refusal("no_such_criterion")
        scores = {**story.scores, place: self.score}
        story.scores = {key: score for key, score in scores.items() if score}
        story.revise()


@command
class ConfigureStories(Command, frozen=True):
    ways: list[Way] | None = None
    rubric: Annotated[list[Criterion], Meta(max_length=choices.MOST_CRITERIA)] | None = None
    names_shown: bool | None = None

    def run(self, session: Session, sender: Viewer) -> None:
        choices.configure(
            session=session, ways=self.ways, rubric=self.rubric, names_shown=self.names_shown
        )


@command
class ShowStories(Command, frozen=True):
    stories: Annotated[list[Id], Meta(max_length=showing.MOST_SHOWN)]

    def run(self, session: Session, sender: Viewer) -> None:
        showing.show(session=session, stories=self.stories)


@command
class SetStoryVote(Command, frozen=True):
    open: bool

    def run(self, session: Session, sender: Viewer) -> None:
        if self.open:
            votes.open_vote(session)
        else:
            votes.close_vote(session)
