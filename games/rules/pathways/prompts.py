"""What each seat is asked to decide."""

from enum import StrEnum

from games.rules.interface import Facts, Prompt
from games.rules.pathways.state import Claim, Phase, Player, State
from games.rules.pathways.storytelling import may_put_off


class Task(StrEnum):
    SPLIT = "split"
    PICK = "pick"
    ABILITY = "ability"
    ACT = "act"
    STORY = "story"
    DISCARD = "discard"
    DONE = "done"
    OWED = "owed"


class SplitPrompt(Facts, frozen=True):
    """The seat deals. Send `move_card` any number of times, and then `finish_split`."""


class PickPrompt(Facts, frozen=True):
    """It is the seat's turn to choose a pile. Send `take_pile`."""


class AbilityPrompt(Facts, frozen=True):
    """The seat uses one Resource's ability. Send `show_resource`."""


class ActPrompt(Facts, frozen=True):
    """Seats act at once. Send `complete_milestone`, `meet_population` or a trade, or `done`."""


class StoryPrompt(Facts, frozen=True, kw_only=True):
    """The seat has claimed an Improvement, or owes a story at the end. Send `tell_story`."""

    claim: int
    """Identifies the story."""
    round: int
    """The round in which the Improvement was claimed."""
    improvement: int
    """An index into the catalog's `improvements`."""
    milestones: tuple[int, ...]
    """Indexes into the catalog's `milestones`, in the order in which they were completed."""
    may_put_off: bool
    """Whether it may send `tell_later` instead. It may if it owes no other story."""


class DiscardPrompt(Facts, frozen=True):
    """The seat holds too many Resources at the end of the round. Send `discard`."""


class DonePrompt(Facts, frozen=True):
    """The seat has finished acting. It may still trade, or send `keep_playing`. Nobody waits."""


class OwedPrompt(Facts, frozen=True):
    """The seat has nothing to decide, and may send `tell_story` for a story that it owes."""


WITHOUT_DETAIL: dict[Task, type[Facts]] = {
    Task.SPLIT: SplitPrompt,
    Task.PICK: PickPrompt,
    Task.ABILITY: AbilityPrompt,
    Task.ACT: ActPrompt,
    Task.DISCARD: DiscardPrompt,
    Task.DONE: DonePrompt,
    Task.OWED: OwedPrompt,
}
PROMPT_TYPES: tuple[type[Facts], ...] = (*WITHOUT_DETAIL.values(), StoryPrompt)
# The tasks that the table waits for, and how many turn timers each is given.
PATIENCE = {
    Task.SPLIT: 1.5,
    Task.PICK: 1,
    Task.ABILITY: 1,
    Task.ACT: 3,
    Task.STORY: 6,
    Task.DISCARD: 1,
}
# A phone goes offline while its own voice recorder is open.
STORY_GRACE_SECONDS = 5 * 60


def task(state: State, seat: int) -> Task | None:
    player = state.players[seat]
    match state.phase:
        case Phase.SPLIT if seat == state.dealer:
            return Task.SPLIT
        case Phase.PICK if seat == state.picker:
            return Task.PICK
        case Phase.ABILITY if player.shown is None:
            return Task.ABILITY
        case Phase.ACTION if player.telling is not None:
            return Task.STORY
        case Phase.ACTION:
            return Task.DONE if player.done else Task.ACT
        case Phase.DISCARD if player.excess:
            return Task.DISCARD
        case Phase.OVER if player.owed:
            return Task.STORY
    return Task.OWED if player.owed else None


def holds_up(state: State, seat: int) -> bool:
    return state.phase is not Phase.OVER and task(state, seat) in PATIENCE


def prompt(state: State, seat: int) -> Prompt | None:
    kind, player = task(state, seat), state.players[seat]
    if kind is None:
        return None
    waited_for = holds_up(state, seat)
    patience = PATIENCE[kind] if waited_for else 0
    if kind is not Task.STORY:
        id = f"{kind}:{state.round}:{player.decisions}"
        return Prompt.of(id, WITHOUT_DETAIL[kind](), holds_up=waited_for, patience=patience)
    claim = asked_claim(player)
    story = StoryPrompt(
        claim=claim.number,
        round=claim.round,
        improvement=claim.improvement,
        milestones=claim.milestones,
        may_put_off=may_put_off(player),
    )
    id = f"story:{claim.number}" if waited_for else f"last_story:{claim.number}"
    return Prompt.of(
        id, story, holds_up=waited_for, patience=patience, grace_seconds=STORY_GRACE_SECONDS
    )


def asked_claim(player: Player) -> Claim:
    return next((claim for claim in player.owed if claim.number == player.telling), player.owed[0])
