import pytest
from msgspec.structs import replace

from games.activities.pathways import length
from games.activities.pathways.decks import bundled_content
from games.activities.pathways.faults import faults, warnings
from games.estimates.durations import Pace
from games.estimates.trials import TrialFailed, play_trial
from games.rules.pathways import RULES
from games.rules.pathways.content import Resource
from games.rules.simulation import simulate

DECK = bundled_content()
NO_DATA = tuple(replace(card, gives=(0, 1, 3, 4)) for card in DECK.improvements)
FREE = (replace(DECK.milestones[0], cost=()), *DECK.milestones[1:])


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        (
            {"milestones": DECK.milestones[:35]},
            "Milestones: the deck has 35, and 4 players need 36",
        ),
        ({"improvements": DECK.improvements[:11]}, "Too few Improvements: the deck has 11"),
        ({"populations": DECK.populations[:7]}, "Too few Target Populations: the deck has 7"),
        ({"resource_counts": (3, 3, 3)}, "Too few Resources: the deck has 9"),
        ({"resource_counts": (20, 0, 20)}, "no Research cards"),
        ({"resource_counts": (1, 20, 20)}, "only 1 Capital, too few to pay for “Pool insurers’"),
        ({"improvements": NO_DATA}, "No Improvement gives Data, which is needed by “People on"),
        ({"milestones": FREE}, "no cost or capability on “Win a seed grant”"),
    ],
)
def test_a_fault_is_named(changes, fault):
    [found] = faults(replace(DECK, **changes))
    assert fault in found


def test_the_smallest_deck_without_faults_can_be_won_by_four():
    smallest = replace(
        DECK,
        resource_counts=(4, 3, 3),
        milestones=DECK.milestones[:36],
        improvements=DECK.improvements[::2],
        populations=DECK.populations[:8],
    )
    assert faults(smallest) == []
    assert simulate(RULES, smallest, seats=4, games=5, accuracy=1, seed=0).figures()["won"] == 5


def test_cards_and_symbols_that_could_be_confused_are_warned_of():
    twin = replace(DECK.capabilities[0], hue="slate")
    deck = replace(
        DECK, capabilities=(*DECK.capabilities, twin), milestones=DECK.milestones[:1] * 2
    )
    assert warnings(deck) == [
        "No Target Population needs Access, so that symbol is wasted.",
        "More than one card is called “Win a seed grant”.",
        "More than one symbol is called “Access”.",
        "More than one symbol has the icon “door-open”, so they look alike.",
    ]


@pytest.mark.django_db
def test_a_trial_plays_the_same_games_as_a_simulation_and_only_once(monkeypatch):
    expected = simulate(RULES, DECK, seats=2, games=3, accuracy=0.65, seed=0)
    assert play_trial(RULES, DECK, seats=(2,), games=3) == [expected]
    monkeypatch.setattr(type(RULES), "play", None)
    assert play_trial(RULES, DECK, seats=(2,), games=3) == [expected]


@pytest.mark.django_db
def test_a_trial_that_fails_says_why():
    with pytest.raises(TrialFailed, match="2 to 4 seats, not 9"):
        play_trial(RULES, DECK, seats=(9,), games=1)


@pytest.mark.django_db
def test_a_trial_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr("jobs.worker.run", lambda lease: lease.fail("too_slow", TimeoutError))
    with pytest.raises(TrialFailed, match="had not finished"):
        play_trial(RULES, DECK, seats=(4,), games=100_000)


@pytest.mark.django_db
def test_dear_milestones_make_a_deck_too_long_for_a_class(monkeypatch):
    monkeypatch.setattr(length, "GAMES", 4)
    cost = (Resource.CAPITAL, Resource.CAPITAL, Resource.RESEARCH, Resource.OUTREACH)
    dear = replace(DECK, milestones=tuple(replace(card, cost=cost) for card in DECK.milestones))
    short = length.lengths(replace(DECK, populations_to_win=1), Pace(240))
    long = length.lengths(dear, Pace(240))
    assert short[-1].fits_a_class
    assert not long[-1].fits_a_class
    assert [sum(bar.games for bar in each.bars) for each in long] == [4, 4, 4]
