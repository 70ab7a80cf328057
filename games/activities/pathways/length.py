"""How long a deck takes to play, going by the games that bots play with it."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from games.estimates.durations import SIMULATED_GAMES, Pace
from games.estimates.trials import play_trial
from games.rules.pathways import RULES
from games.rules.pathways.content import DEALT, Content
from games.rules.simulation import Simulation

# The launch page simulates the same games, so the two estimates agree.
GAMES = SIMULATED_GAMES
CLASS_MINUTES = 45
LEAST_WON_SHARE = 0.95

PLOT_WIDTH = 300
PLOT_HEIGHT = 110


@dataclass(frozen=True)
class Bar:
    """The games that took this many rounds, and where the plot draws them."""

    rounds: int
    games: int
    minutes: int
    x: int
    width: int
    height: int

    @property
    def y(self) -> int:
        return PLOT_HEIGHT - self.height

    @property
    def middle(self) -> int:
        return self.x + self.width // 2

    @property
    def too_long(self) -> bool:
        return self.minutes > CLASS_MINUTES


@dataclass(frozen=True)
class Length:
    seats: int
    games: int
    unwon: int
    median_rounds: int
    p95_rounds: int
    median_minutes: int
    p95_minutes: int
    stories: int
    bars: list[Bar]

    @property
    def fits_a_class(self) -> bool:
        most_unwon = self.games * (1 - LEAST_WON_SHARE)
        return self.p95_minutes <= CLASS_MINUTES and self.unwon <= most_unwon


def lengths(content: Content, pace: Pace) -> list[Length]:
    """Return the games' lengths at each table size, on the same axes. Raises `TrialFailed`."""
    simulations = play_trial(RULES, content, seats=tuple(DEALT), games=GAMES)
    tallies = [Counter(game.length for game in simulation.games) for simulation in simulations]
    longest = max(max(tally) for tally in tallies)
    tallest = max(max(tally.values()) for tally in tallies)
    return [
        _length(simulation, pace, _bars(tally, pace, longest, tallest))
        for simulation, tally in zip(simulations, tallies, strict=True)
    ]


def _bars(games: Counter[int], pace: Pace, longest: int, tallest: int) -> list[Bar]:
    step = PLOT_WIDTH // longest
    return [
        Bar(
            rounds=rounds,
            games=games[rounds],
            minutes=pace.minutes(rounds),
            x=(rounds - 1) * step + 1,
            width=step - 2,
            height=ceil(PLOT_HEIGHT * games[rounds] / tallest),
        )
        for rounds in range(1, longest + 1)
    ]


def _length(simulation: Simulation, pace: Pace, bars: list[Bar]) -> Length:
    figures = simulation.figures()
    return Length(
        seats=simulation.seats,
        games=figures["games"],
        unwon=figures["ended_early"],
        median_rounds=figures["median_length"],
        p95_rounds=figures["p95_length"],
        median_minutes=pace.minutes(figures["median_length"]),
        p95_minutes=pace.minutes(figures["p95_length"]),
        stories=round(figures["stories"]),
        bars=bars,
    )
