"""What the teacher puts before the class. Everything here runs on the writer."""

from games.models import Session
from games.rules.moves import Refusal
from stories.models import Ballot, Showing, Story
from stories.votes import poll_of, record_result

MOST_SHOWN = 4


def show(*, session: Session, story_ids: list[int]) -> None:
    """Replace what is shown, discarding an open vote. With no stories, the game comes back."""
    chosen = list(Story.objects.visible().filter(session=session, pk__in=story_ids))
    if len(chosen) != len(set(story_ids)):
        raise Refusal("no_such_story")
    showings = Showing.objects.filter(session=session, ended=False)
    Ballot.objects.filter(showing__in=showings.filter(vote=Showing.Vote.OPEN)).delete()
    showings.update(ended=True)
    if chosen and session.current:
        Showing.objects.create(session=session, activity=session.current).stories.set(chosen)


def finish_showing(session: Session) -> None:
    """The class is moving on, so an open vote is counted as it stands."""
    showings = Showing.objects.filter(session=session, ended=False)
    for showing in showings.filter(vote=Showing.Vote.OPEN):
        record_result(poll_of(showing))
    showings.update(ended=True)
