"""Everyone shows one Resource, keeps it, and uses its ability."""

from games.rules.moves import Refusal
from games.rules.pathways import events
from games.rules.pathways.content import Resource
from games.rules.pathways.dealing import draw_population, draw_resource, draw_stack
from games.rules.pathways.hands import counted, plus
from games.rules.pathways.state import Phase, Play


def show_resource(step: Play, seat: int, resource: Resource) -> None:
    content, state = step.content, step.state
    player = state.players[seat]
    if not player.hand[resource]:
        raise Refusal("not_in_hand")
    if resource == Resource.CAPITAL:
        drawn = draw_resource(content, state)
        player.hand = plus(player.hand, counted([drawn]))
        step.tell(events.DrewResourceEvent(seat, drawn), to=[seat])
    elif resource == Resource.RESEARCH:
        population = draw_population(content, state)
        player.populations.append(population)
        step.tell(events.DrewPopulationEvent(seat, population), to=[seat])
    else:
        stack = draw_stack(content, state)
        player.stacks.append(stack)
        step.tell(events.DrewStackEvent(seat, stack.improvement))
    player.shown = resource
    player.decisions += 1
    if all(player.shown is not None for player in state.players):
        state.phase = Phase.ACTION
