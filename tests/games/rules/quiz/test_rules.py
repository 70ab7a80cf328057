import pytest

from games.rules.moves import Actor, LastRound, Refusal, Role
from games.rules.quiz import RULES, scoring
from games.rules.quiz.moves import Close, Discuss, Extend, Next, Reveal, SetPace, VoteAgain
from games.rules.quiz.scoring import MarkedAnswer
from games.rules.quiz.state import Content

THREE = Content(questions=(7, 8, 9), seconds=20)


def after(*moves, content=THREE, at=0):
    """A class stands for its move at the current step. The last move is made `at`."""
    state = RULES.set_up(content, 0, "seed")
    for position, move in enumerate(moves, 1):
        actor = Actor(Role.TEACHER, None, at if position == len(moves) else 0)
        made = move(state.step) if isinstance(move, type) else move
        state, _ = RULES.apply(content, state, actor, made)
    return state


@pytest.mark.parametrize(
    ("moves", "stage", "is_open", "revealed"),
    [
        ([Next], "asking", True, False),
        ([Next, Close], "closed", False, False),
        ([Next, Close, Extend], "asking", True, False),
        ([Next, Discuss], "discussing", False, False),
        ([Next, Discuss, VoteAgain], "asking", True, False),
        ([Next, Discuss, Reveal], "revealed", False, True),
        ([Next, Reveal, Next], "leaderboard", False, True),
    ],
)
def test_the_stages_of_a_question(moves, stage, is_open, revealed):
    state = after(*moves)
    asking = RULES.asking(THREE, state)
    assert (state.stage, asking.open, asking.revealed) == (stage, is_open, revealed)
    assert asking.question == 7


@pytest.mark.parametrize(
    "moves",
    [
        [Reveal],
        [Next, Next],
        [Next, Reveal, Extend],
        [Next, Reveal, Discuss],
        [Next, Discuss, VoteAgain, Discuss],
    ],
)
def test_a_question_is_never_skipped_unrevealed_or_reopened_once_revealed(moves):
    after(*moves[:-1])
    with pytest.raises(Refusal):
        after(*moves)


@pytest.mark.parametrize(("at", "seconds"), [(5, 35), (50, 65)])
def test_more_time_counts_from_now_if_it_had_run_out(at, seconds):
    assert after(Next, Extend, at=at).seconds == seconds


def test_an_untimed_question_gets_a_minute_when_the_quiz_is_left_to_itself():
    untimed = Content(questions=(7,))
    assert RULES.timer(untimed, after(Next, content=untimed)) is None
    assert RULES.timer(untimed, after(Next, SetPace(True), content=untimed, at=100)).seconds == 160


@pytest.mark.parametrize(("moves", "left"), [([], [7]), ([Next], []), ([Next, Reveal], [8])])
def test_the_last_round_is_the_open_question_or_else_the_next(moves, left):
    assert after(*moves, LastRound()).to_come == left


@pytest.mark.parametrize(
    ("bonus", "correct", "seconds", "points"),
    [
        (False, True, 0, 100),
        (True, True, 0, 150),
        (True, True, 10, 125),
        (True, True, 35, 100),
        (True, False, 0, 0),
    ],
)
def test_points(bonus, correct, seconds, points):
    content = Content(questions=(7,), seconds=20, speed_bonus=bonus)
    assert scoring.points_for(content, MarkedAnswer(1, 7, correct, seconds)) == points


def test_equal_points_share_a_place():
    assert scoring.places({"a": 100, "b": 300, "c": 300, "d": 0}) == {
        "b": 1,
        "c": 1,
        "a": 3,
        "d": 4,
    }
