"""What a table is told has happened. Cards are named by their index in the catalog."""

import msgspec

from games.rules.interface import Facts, Secret
from games.rules.pathways.content import Resource
from games.rules.pathways.hands import Hand


class SeatEvent(Facts, frozen=True):
    seat: int


class RoundBeganEvent(Facts, frozen=True):
    """A round after the first has begun."""

    round: int
    seat: int
    """The new dealer."""


class SplitEvent(SeatEvent, frozen=True):
    """The dealer has finished splitting the Resources into piles."""


class PileTakenEvent(SeatEvent, frozen=True):
    """A seat took a pile, or the dealer was left the last one."""

    resources: Hand
    """How many of each Resource the pile held."""


class DrewResourceEvent(SeatEvent, frozen=True):
    """A seat showed Resource 0 and drew a Resource. Only that seat learns which."""

    resource: Secret[Resource] = msgspec.UNSET


class DrewPopulationEvent(SeatEvent, frozen=True):
    """A seat showed Resource 1 and drew a Target Population. Only that seat learns which."""

    population: Secret[int] = msgspec.UNSET
    """An index into the catalog's `populations`."""


class DrewStackEvent(SeatEvent, frozen=True):
    """A seat showed Resource 2 and took a new Improvement with its three Milestones."""

    improvement: int
    """An index into the catalog's `improvements`."""


class CompletedEvent(SeatEvent, frozen=True):
    """A seat paid for a Milestone."""

    milestone: int
    """An index into the catalog's `milestones`."""
    improvement: int
    """The Improvement under it, as an index into the catalog's `improvements`."""


class ClaimedEvent(Facts, frozen=True):
    """A seat completed a stack's last Milestone. It gains the Improvement, and owes its story."""

    claim: int
    """Identifies the claimed card and its story. It never repeats at a table."""
    seat: int
    round: int
    improvement: int
    """An index into the catalog's `improvements`."""
    milestones: tuple[int, ...]
    """Indexes into the catalog's `milestones`, in the order in which they were completed."""


class MetEvent(SeatEvent, frozen=True):
    """A seat met a Target Population's needs."""

    population: int
    """An index into the catalog's `populations`."""
    improvements: list[int]
    """The Improvements that were spent, as indexes into the catalog's `improvements`."""


class StoryToldEvent(Facts, frozen=True):
    """A seat told the story of a claim."""

    claim: int
    seat: int
    improvement: int
    """An index into the catalog's `improvements`."""
    by_bot: bool


class StoryPutOffEvent(Facts, frozen=True):
    """Play goes on, and the seat still owes this story."""

    claim: int
    seat: int


class StoryWaivedEvent(Facts, frozen=True):
    """The teacher excused a seat from this story."""

    claim: int
    seat: int


class TradeEvent(SeatEvent, frozen=True):
    other: int
    """The other seat in the trade."""


class OfferedEvent(TradeEvent, frozen=True):
    """`seat` offered `other` a trade. Its terms are in those two seats' `mine.offers`."""


class CounteredEvent(TradeEvent, frozen=True):
    """`seat` declined an offer from `other` by making one of its own."""


class TradedEvent(TradeEvent, frozen=True):
    """`other` accepted an offer from `seat`. Its terms are now public."""

    gave: Hand
    """How many of each Resource went from `seat` to `other`."""
    got: Hand
    """How many of each Resource went from `other` to `seat`."""


class DeclinedEvent(TradeEvent, frozen=True):
    """`seat` declined an offer from `other`."""


class WithdrewEvent(TradeEvent, frozen=True):
    """`seat` withdrew its offer to `other`."""


class LapsedEvent(TradeEvent, frozen=True):
    """An offer to `other` ended, because `seat` parted with a kind of Resource that it offered."""


class DiscardedEvent(SeatEvent, frozen=True):
    """A seat discarded down to the hand limit."""

    count: int


class SkippedEvent(SeatEvent, frozen=True):
    """The teacher or a timer moved play on without waiting for this seat."""


class LastRoundEvent(Facts, frozen=True):
    """The game will end with this round."""


class EndedEvent(Facts, frozen=True):
    """The game is over. Stories that are owed may still be told."""

    winners: tuple[int, ...]
    """The winning seats."""


EVENT_TYPES: tuple[type[Facts], ...] = (
    *(RoundBeganEvent, SplitEvent, PileTakenEvent),
    *(DrewResourceEvent, DrewPopulationEvent, DrewStackEvent),
    *(CompletedEvent, ClaimedEvent, MetEvent),
    *(StoryToldEvent, StoryPutOffEvent, StoryWaivedEvent),
    *(OfferedEvent, CounteredEvent, TradedEvent, DeclinedEvent, WithdrewEvent, LapsedEvent),
    *(DiscardedEvent, SkippedEvent, LastRoundEvent, EndedEvent),
)
