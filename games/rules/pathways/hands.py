"""Resources are counted, not numbered, so that no card can be followed into a hand."""

from collections.abc import Iterable, Sequence

from games.rules.pathways.content import Resource

# How many of each `Resource`, in its order.
Hand = tuple[int, int, int]
EMPTY: Hand = (0, 0, 0)


def counted(cards: Iterable[int]) -> Hand:
    counts = [0, 0, 0]
    for card in cards:
        counts[card] += 1
    return counts[0], counts[1], counts[2]


def cards_in(hand: Hand) -> list[Resource]:
    return [resource for resource in Resource for _ in range(hand[resource])]


def plus(hand: Hand, more: Hand) -> Hand:
    return hand[0] + more[0], hand[1] + more[1], hand[2] + more[2]


def minus(hand: Hand, less: Hand) -> Hand:
    return hand[0] - less[0], hand[1] - less[1], hand[2] - less[2]


def shortfall(hand: Hand, cost: Hand) -> Hand:
    return max(0, cost[0] - hand[0]), max(0, cost[1] - hand[1]), max(0, cost[2] - hand[2])


def holds(hand: Hand, wanted: Sequence[int]) -> bool:
    return all(0 <= count <= held for held, count in zip(hand, wanted, strict=True))


def share_a_kind(one: Hand, other: Hand) -> bool:
    return any(first and second for first, second in zip(one, other, strict=True))
