"""Completing Milestones, claiming Improvements, meeting Populations and being done."""

from games.rules.moves import Refusal, Role
from games.rules.pathways import events, reach
from games.rules.pathways.hands import cards_in, holds, minus
from games.rules.pathways.moves import CompleteMilestone, MeetPopulation
from games.rules.pathways.round_end import end_actions
from games.rules.pathways.state import Claim, Play, Stack
from games.rules.pathways.trades import lapse_offers


def complete_milestone(step: Play, seat: int, move: CompleteMilestone) -> None:
    player = step.state.players[seat]
    stack = next((stack for stack in player.stacks if stack.number == move.stack), None)
    if stack is None or stack.done != move.step:
        raise Refusal("milestone_gone")
    cost = reach.cost(step.content, stack)
    if not holds(player.hand, cost):
        raise Refusal("not_in_hand")
    player.hand = minus(player.hand, cost)
    step.state.resources.discards += cards_in(cost)
    step.tell(events.CompletedEvent(seat, milestone=stack.face_up, improvement=stack.improvement))
    lapse_offers(step, seat, cost)
    stack.done += 1
    player.milestones_completed += 1
    if stack.done == len(stack.milestones):
        _claim(step, seat, stack)


def _claim(step: Play, seat: int, stack: Stack) -> None:
    state, player = step.state, step.state.players[seat]
    state.claims_made += 1
    by_bot = step.actor.role is Role.BOT
    claim = Claim(state.claims_made, state.round, stack.improvement, stack.milestones, by_bot)
    player.stacks.remove(stack)
    state.milestones.discards += stack.milestones
    player.claimed.append(claim)
    player.claims_made += 1
    player.owed.append(claim)
    player.telling = claim.number
    player.decisions += 1
    step.tell(
        events.ClaimedEvent(
            claim=claim.number,
            seat=seat,
            round=claim.round,
            improvement=claim.improvement,
            milestones=claim.milestones,
        )
    )


def meet_population(step: Play, seat: int, move: MeetPopulation) -> None:
    player = step.state.players[seat]
    if move.population not in player.populations:
        raise Refusal("not_in_hand")
    spent = [claim for claim in player.claimed if claim.number in move.claims]
    if len(spent) != len(move.claims):
        raise Refusal("improvement_gone")
    if reach.missing(step.content, move.population, spent):
        raise Refusal("needs_unmet")
    if not reach.each_is_needed(step.content, move.population, spent):
        raise Refusal("spare_improvement")
    improvements = [claim.improvement for claim in spent]
    player.claimed = [claim for claim in player.claimed if claim not in spent]
    step.state.improvements.discards += improvements
    player.populations.remove(move.population)
    player.met.append(move.population)
    step.tell(events.MetEvent(seat, move.population, improvements))


def be_done(step: Play, seat: int, *, anyway: bool) -> None:
    player = step.state.players[seat]
    # Checked here, not on the phone: a trade may have settled while the tap was on its way.
    if not anyway and reach.can_play(step.content, player):
        raise Refusal("can_still_play")
    player.done = True
    player.decisions += 1
    if all(player.done for player in step.state.players):
        end_actions(step)


def keep_playing(step: Play, seat: int) -> None:
    player = step.state.players[seat]
    player.done = False
    player.decisions += 1
