"""What a player or a teacher may do. Each move names what it acts on, so a repeat is refused."""

from typing import Annotated

import msgspec

from games.rules.moves import Move
from games.rules.pathways.content import Resource

Count = Annotated[int, msgspec.Meta(ge=0, le=99)]
Counts = tuple[Count, Count, Count]


class MoveCard(Move, frozen=True):
    """At the `split` prompt: move a card to another pile. No pile may be left empty."""

    card: int
    """The `card` of one of `piles[].cards`."""
    from_pile: int
    """The index in `piles` of the pile that holds it."""
    to_pile: int


class FinishSplit(Move, frozen=True):
    """At the `split` prompt: offer the piles as they stand."""


class TakePile(Move, frozen=True):
    """At the `pick` prompt: take a pile that nobody has taken."""

    pile: int
    """An index into `piles`."""


class ShowResource(Move, frozen=True):
    """At the `ability` prompt: show a Resource from the hand, keep it, and use its ability."""

    resource: Resource


class CompleteMilestone(Move, frozen=True):
    """At the `act` prompt: pay for the face-up Milestone of one of the seat's stacks."""

    stack: int
    """The `stack` of one of the seat's `players[].stacks`."""
    step: int
    """How many of that stack's Milestones are already completed."""


class MeetPopulation(Move, frozen=True):
    """At the `act` prompt: spend claimed Improvements to meet a Target Population in the hand."""

    population: int
    """The `population` of one of `mine.populations`."""
    claims: Annotated[tuple[int, ...], msgspec.Meta(max_length=20)]
    """One of that Population's `ways`."""


class OfferTrade(Move, frozen=True):
    """At the `act` or `done` prompt: offer a trade, replacing any open offer to the same seat."""

    offer: int
    """The view's `mine.next_offer`."""
    to: int
    """The seat that gets the offer."""
    give: Counts
    """How many of each Resource to give. Either this or `ask` may be all zeros, but not both."""
    ask: Counts
    """How many of each Resource to get."""
    counters: int | None = None
    """The number of an offer from `to`, which this one declines."""


class AcceptTrade(Move, frozen=True):
    """At the `act` or `done` prompt: accept an offer. Both seats then return to `act`."""

    offer: int
    """The `offer` of one of `mine.offers` that was made to this seat."""


class DeclineTrade(Move, frozen=True):
    """At the `act` or `done` prompt: decline an offer."""

    offer: int
    """The `offer` of one of `mine.offers` that was made to this seat."""


class WithdrawTrade(Move, frozen=True):
    """At the `act` or `done` prompt: take an offer back."""

    offer: int
    """The `offer` of one of `mine.offers` that this seat made."""


class Done(Move, frozen=True):
    """At the `act` prompt: finish acting. The round ends when every seat has."""

    anyway: bool = False
    """While `mine.can_play` is true, the move is refused with `can_still_play` without this."""


class KeepPlaying(Move, frozen=True):
    """At the `done` prompt: go back to acting."""


class Discard(Move, frozen=True):
    """At the `discard` prompt: discard down to the hand limit."""

    resources: Counts
    """How many of each Resource to discard. They must add up to `mine.excess`."""


class TellStory(Move, frozen=True):
    """At any prompt, even after the game: tell an owed story, once `save_story` has stored it."""

    claim: int
    """The `claim` of one of `mine.owed`."""


class TellLater(Move, frozen=True):
    """At a `story` prompt with `may_put_off`: play on, and go on owing the story."""

    claim: int
    """The prompt's `claim`."""


class WaiveStory(Move, frozen=True):
    """The teacher excuses a seat from a story that it owes."""

    claim: int
    """One of that seat's `players[].owes`."""


SEAT_MOVES = (
    MoveCard,
    FinishSplit,
    TakePile,
    ShowResource,
    CompleteMilestone,
    MeetPopulation,
    OfferTrade,
    AcceptTrade,
    DeclineTrade,
    WithdrawTrade,
    Done,
    KeepPlaying,
    Discard,
    TellStory,
    TellLater,
)
