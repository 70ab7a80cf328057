"""Typed events and prompts, and the plain form in which they are stored and sent."""

import msgspec
import pytest

from games.rules.interface import Event, Facts, Prompt, Secret, Step
from games.rules.moves import Actor, Role


class DrewEvent(Facts, frozen=True):
    seat: int
    piles: tuple[int, ...]
    card: Secret[int] = msgspec.UNSET


class RedDotPrompt(Facts, frozen=True):
    may_swap: bool


@pytest.fixture
def step():
    return Step(None, None, Actor(Role.STUDENT, 0))


def test_a_typed_event_is_stored_like_an_untyped_one(step):
    step.tell(DrewEvent(0, (1, 2), card=7), to=[0])
    step.tell("drew", seat=0, piles=[1, 2], secret={"card": 7}, to=[0])

    typed, untyped = step.events
    assert typed == untyped
    assert typed.seen_by(1) == {"kind": "drew", "seat": 0, "piles": [1, 2]}
    assert untyped.read(DrewEvent) == DrewEvent(0, (1, 2), card=7)
    assert Event("rolled").read(DrewEvent) is None


class Pile(msgspec.Struct):
    under: "Pile | None" = None
    top: Secret[int] = msgspec.UNSET


class DealtEvent(Facts, frozen=True):
    seat: int
    piles: list[Pile]


def test_a_secret_nested_in_a_field_hides_that_field(step):
    step.tell(DealtEvent(0, [Pile(top=7)]), to=[0])

    [event] = step.events
    assert event.seen_by(1) == event.seen_by(None) == {"kind": "dealt", "seat": 0}
    assert event.seen_by(0)["piles"] == [{"under": None, "top": 7}]


def test_facts_beside_a_typed_event_are_not_dropped_in_silence(step):
    with pytest.raises(TypeError, match="DrewEvent"):
        step.tell(DrewEvent(0, ()), secret={"card": 7})


def test_a_typed_prompt_equals_an_untyped_one():
    prompt = Prompt.of("a", RedDotPrompt(may_swap=True), patience=2)

    assert prompt == Prompt("a", "red_dot", {"may_swap": True}, patience=2)
    assert prompt.read(RedDotPrompt) == RedDotPrompt(may_swap=True)
    assert Prompt("a", "roll").read(RedDotPrompt) is None
