"""A table that a test can arrange and then play, one move at a time."""

import json

import msgspec

from games.rules.dice import Dice
from games.rules.high_value import RULES
from games.rules.high_value.content import Board, Card, Content, Kind
from games.rules.high_value.moves import Continue, Roll
from games.rules.high_value.rules import FACES
from games.rules.moves import Actor, Answered, Role, Timeout


def standard_content(**changes):
    standard = {
        "kinds": tuple(Kind(f"kind-{n}", f"Kind {n}", "star", "blue") for n in range(6)),
        "board": Board(35, {5 * (kind + 1): kind for kind in range(6)}),
        "cards": tuple(Card(number // 12, f"Card {number}") for number in range(72)),
        "questions": tuple(range(100, 300)),
    }
    return Content(**standard | changes)


def card(kind, copy=0):
    return 12 * kind + copy


class Game:
    """It is seat 0's turn, so seat 1 is on the left and the last seat reads."""

    def __init__(self, seats=3, seed="test", **changes):
        self.content = standard_content(**changes)
        self.state = RULES.set_up(self.content, seats, seed)
        self.state.turn = 0
        self.events = []

    def give(self, seat, *cards):
        for number in cards:
            self.state.deck.remove(number)
            self.hand(seat).append(number)

    def stack(self, *cards):
        """Put these on top of the deck, the first uppermost."""
        self.state.deck = [c for c in self.state.deck if c not in cards] + list(reversed(cards))

    def play(self, seat, move, role=Role.STUDENT):
        self.state, events = RULES.apply(self.content, self.state, Actor(role, seat), move)
        self.events += events

    def teacher(self, move):
        self.play(None, move, Role.TEACHER)

    def time_out(self):
        self.play(None, Timeout(), Role.CLOCK)

    def roll(self, face):
        dice = self.state.dice
        while Dice(dice.seed, dice.thrown).choice(FACES) != face:
            dice.thrown += 1
        self.play(self.state.turn, Roll())

    def answer(self, correct):
        """Answer on the phone, and let the table read the reveal."""
        self.play(self.state.turn, Answered(correct))
        self.time_out()
        self.all_continue()

    def all_continue(self):
        for seat in list(self.state.question.waiting):
            self.play(seat, Continue())

    def start_rapid_round(self):
        """The last seat reaches the last square and draws a card of kind 5; seat 0 is asked."""
        self.state.turn = len(self.state.players) - 1
        self.state.player.position = 34
        self.stack(card(5, 11))
        self.roll(1)

    def hand(self, seat):
        return self.state.players[seat].hand

    def prompt(self, seat):
        return RULES.prompt(self.content, self.state, seat)

    def prompts(self):
        prompts = map(self.prompt, range(len(self.state.players)))
        return [prompt and prompt.kind for prompt in prompts]

    def view(self, seat):
        return json.loads(msgspec.json.encode(RULES.view(self.content, self.state, seat)))

    def told(self, kind, seat=None):
        return [event.seen_by(seat) for event in self.events if event.kind == kind]

    @property
    def asking(self):
        return RULES.asking(self.content, self.state)

    @property
    def timer(self):
        return RULES.timer(self.content, self.state)
