"""A small deck whose cards are easy to reason about, and a table to play it on."""

import json

import msgspec
import pytest

from games.rules.dice import Dice
from games.rules.moves import Actor, Refusal, Role
from games.rules.pathways import RULES, moves
from games.rules.pathways.content import (
    Content,
    Hue,
    Improvement,
    Milestone,
    Population,
    Resource,
    Symbol,
)
from games.rules.pathways.state import Claim, Phase, Stack

CAPITAL, RESEARCH, OUTREACH = Resource
COSTS = [(CAPITAL,), (RESEARCH,), (OUTREACH,), (CAPITAL, CAPITAL, RESEARCH)]
GIVES = [(0, 1), (1, 2), (2, 3), (0, 1, 2), (0, 3)]
NEEDS = [(0, 1), (0, 1, 2), (2, 3)]


def deck(*, copies=12, **changes):
    """Card number N, of any kind, has the Nth entry of that kind's list above, round and round."""
    text = {"title": "Card", "explanation": "Why.", "icon": "star"}
    symbol = Symbol(name="Symbol", icon="star", hue=Hue.BLUE)
    return Content(
        capabilities=(symbol,) * 4,
        resources=(symbol,) * 3,
        milestones=tuple(Milestone(**text, cost=cost) for cost in COSTS * copies),
        improvements=tuple(Improvement(**text, gives=gives) for gives in GIVES * copies),
        populations=tuple(Population(**text, needs=needs) for needs in NEEDS * copies),
        **changes,
    )


class Table:
    def __init__(self, seats=3, seed="seed", content=None):
        self.content = content or deck()
        self.state = RULES.set_up(self.content, seats, seed)

    def __getitem__(self, seat):
        return self.state.players[seat]

    def play(self, seat, move, role=Role.STUDENT):
        self.state, events = RULES.apply(self.content, self.state, Actor(role, seat), move)
        return events

    def teach(self, move):
        return self.play(None, move, Role.TEACHER)

    def refusal(self, seat, move):
        with pytest.raises(Refusal) as refused:
            self.play(seat, move)
        return refused.value.code

    def prompt(self, seat):
        return RULES.prompt(self.content, self.state, seat)

    def view(self, seat):
        return json.loads(msgspec.json.encode(RULES.view(self.content, self.state, seat)))

    def bot_move(self, seat):
        return RULES.bot_move(self.content, self.state, seat, Dice("bot"), 1)

    def hands(self):
        return [player.hand for player in self.state.players]

    def offer(self, seat, to, give, ask, counters=None):
        number = self.view(seat)["mine"]["next_offer"]
        self.play(seat, moves.OfferTrade(number, to, give, ask, counters))
        return number

    def give_improvements(self, seat, *improvements):
        """They are claims 101, 102 and so on."""
        self[seat].claimed = [
            Claim(number, 1, improvement, (0, 1, 2))
            for number, improvement in enumerate(improvements, 101)
        ]

    def claim(self, seat, role=Role.STUDENT):
        self[seat].stacks.append(Stack(99, 3, (2, 1, 0), done=2))
        self[seat].hand = (1, 0, 0)
        return self.play(seat, moves.CompleteMilestone(99, 2), role)[-1]

    def all_done(self):
        for seat in self.state.seats:
            if not self[seat].done:
                self.play(seat, moves.Done(anyway=True))


def table_in(phase, *hands, **options):
    """Each seat has one stack, number 1, that costs Capital, Research and Outreach in turn."""
    table = Table(len(hands), **options)
    table.state.phase = phase
    for player, hand in zip(table.state.players, hands, strict=True):
        player.hand, player.stacks, player.populations = hand, [Stack(1, 0, (0, 1, 2))], [1]
    return table


def acting(*hands, **options):
    return table_in(Phase.ACTION, *hands, **options)
