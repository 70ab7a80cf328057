"""What each seat is asked to decide."""

from enum import StrEnum

from games.rules.interface import Prompt, View
from games.rules.pathways.state import Claim, Phase, Player, State
from games.rules.pathways.storytelling import may_put_off


class Task(StrEnum):
    SPLIT = "split"
    PICK = "pick"
    ABILITY = "ability"
    ACT = "act"
    STORY = "story"
    DISCARD = "discard"
    DONE = "done"  # May still trade, or take it back.
    OWED = "owed"  # Has only to wait, and could tell a story meanwhile.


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
    id, detail = f"{kind}:{state.round}:{player.decisions}", {}
    if kind is Task.STORY:
        claim = asked_claim(player)
        id = f"story:{claim.number}" if waited_for else f"last_story:{claim.number}"
        detail = {**claim_view(claim), "may_put_off": may_put_off(player)}
    patience = PATIENCE[kind] if waited_for else 0
    grace = STORY_GRACE_SECONDS if kind is Task.STORY else 0
    return Prompt(
        id, kind.value, detail, holds_up=waited_for, patience=patience, grace_seconds=grace
    )


def asked_claim(player: Player) -> Claim:
    return next((claim for claim in player.owed if claim.number == player.telling), player.owed[0])


def claim_view(claim: Claim) -> View:
    return {
        "claim": claim.number,
        "round": claim.round,
        "improvement": claim.improvement,
        "milestones": list(claim.milestones),
    }
