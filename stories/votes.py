"""A class vote on the stories shown. Every tally comes from `Poll`. Writes run on the writer."""

from collections import Counter
from dataclasses import dataclass

from games.models import Session
from games.rules.moves import Refusal
from stories.models import Ballot, Showing, Story, VoteResult


@dataclass(frozen=True)
class Poll:
    """A showing as it stands, without the stories and voters that have left it."""

    showing: Showing
    stories: list[Story]
    vote: str
    # The story that each voter chose.
    ballots: dict[int, int]
    tally: Counter[int]
    # Empty until the vote closes. Stories that tie all win.
    winners: list[int]


def current_poll(session: Session) -> Poll | None:
    showing = Showing.objects.current(session)
    return poll_of(showing) if showing else None


def poll_of(showing: Showing) -> Poll:
    shown = Story.objects.visible().filter(showings=showing).order_by("id")
    stories = list(shown.select_related("teller").prefetch_related("teammates"))
    # There is no vote unless at least two stories are left.
    if len(stories) <= 1 or showing.vote == Showing.Vote.NONE:
        return Poll(showing, stories, Showing.Vote.NONE, {}, Counter(), [])
    valid = showing.ballots.filter(story__in=stories, voter__removed=False)
    ballots = dict(valid.values_list("voter", "story"))
    if showing.vote == Showing.Vote.OPEN:
        return Poll(showing, stories, showing.vote, ballots, Counter(ballots.values()), [])
    results = showing.results.filter(story__in=stories).order_by("story")
    tally = Counter({result.story_id: result.votes for result in results})
    winners = [result.story_id for result in results if result.won]
    return Poll(showing, stories, showing.vote, ballots, tally, winners)


def open_vote(session: Session) -> None:
    """Opening a closed vote again takes its result back and keeps its ballots."""
    poll = current_poll(session)
    if not poll or len(poll.stories) <= 1:
        raise Refusal("vote_needs_two")
    poll.showing.results.all().delete()
    poll.showing.vote = Showing.Vote.OPEN
    poll.showing.save()


def close_vote(session: Session) -> None:
    poll = current_poll(session)
    if not poll or poll.vote == Showing.Vote.NONE:
        raise Refusal("vote_not_open")
    record_result(poll)


def record_result(poll: Poll) -> None:
    """Close an open vote. Its result is stored, so that no later removal can change the winner."""
    if poll.vote != Showing.Vote.OPEN:
        return
    poll.showing.vote = Showing.Vote.CLOSED
    poll.showing.save()
    if not poll.ballots:
        return
    _forget_earlier_votes_between(poll)
    most = max(poll.tally.values())
    VoteResult.objects.bulk_create(
        VoteResult(
            showing=poll.showing,
            story=story,
            votes=poll.tally[story.pk],
            won=poll.tally[story.pk] == most,
        )
        for story in poll.stories
    )


def _forget_earlier_votes_between(poll: Poll) -> None:
    """A second vote between the very same stories replaces the first."""
    contenders = {story.pk for story in poll.stories}
    earlier = Showing.objects.filter(results__story=poll.stories[0]).prefetch_related("results")
    for showing in earlier:
        if {result.story_id for result in showing.results.all()} == contenders:
            showing.results.all().delete()


def cast_vote(*, session: Session, voter_id: int, showing_id: int, story_id: int) -> None:
    """A student has one vote, and may change it while the vote is open."""
    current = Showing.objects.current(session)
    if not current or current.pk != showing_id or current.vote != Showing.Vote.OPEN:
        raise Refusal("vote_not_open")
    # This reads no ballots, since a whole class votes at once.
    contenders = list(Story.objects.visible().filter(showings=current).values_list("pk", flat=True))
    if len(contenders) <= 1 or session.status == Session.Status.SUSPENDED:
        raise Refusal("vote_not_open")
    if story_id not in contenders:
        raise Refusal("no_such_story")
    Ballot.objects.update_or_create(
        showing=current, voter_id=voter_id, defaults={"story_id": story_id}
    )
