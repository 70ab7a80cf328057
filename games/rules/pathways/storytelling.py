"""Which stories are owed. Their words and recordings are kept outside the game."""

from games.rules.moves import Refusal, Role
from games.rules.pathways import events
from games.rules.pathways.state import Claim, Play, Player


def may_put_off(player: Player) -> bool:
    return player.telling is not None and len(player.owed) == 1


def tell_story(step: Play, seat: int, number: int) -> None:
    player = step.state.players[seat]
    claim = _owed(player, number)
    by_bot = step.actor.role is Role.BOT
    if by_bot and not claim.by_bot:
        # A bot that covers for a student leaves the student's story for them to tell.
        leave_owed(step, seat)
        return
    _settle(player, claim)
    step.tell(events.StoryToldEvent(number, seat, claim.improvement, by_bot))


def tell_later(step: Play, seat: int, number: int) -> None:
    player = step.state.players[seat]
    if player.telling != number:
        raise Refusal("story_not_asked")
    if not may_put_off(player):
        raise Refusal("story_owed")
    leave_owed(step, seat)


def leave_owed(step: Play, seat: int) -> None:
    player = step.state.players[seat]
    if player.telling is None:
        raise Refusal("story_not_asked")
    step.tell(events.StoryPutOffEvent(claim=player.telling, seat=seat))
    player.telling = None


def waive_story(step: Play, number: int) -> None:
    for seat, player in enumerate(step.state.players):
        if any(claim.number == number for claim in player.owed):
            _settle(player, _owed(player, number))
            step.tell(events.StoryWaivedEvent(claim=number, seat=seat))
            return
    raise Refusal("story_not_owed")


def _owed(player: Player, number: int) -> Claim:
    for claim in player.owed:
        if claim.number == number:
            return claim
    raise Refusal("story_not_owed")


def _settle(player: Player, claim: Claim) -> None:
    player.owed.remove(claim)
    if player.telling == claim.number:
        player.telling = None
