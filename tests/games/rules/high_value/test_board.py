"""The printed rules and our rulings, from the first roll to the standings."""

from collections import Counter

import pytest

from games.rules.high_value import RULES
from games.rules.high_value.content import Board
from games.rules.high_value.moves import Keep, PickFirst, Roll, Swap, Take, Target
from games.rules.high_value.rules import MEGAPHONE
from games.rules.interface import Ending, Result
from games.rules.moves import LastRound, Refusal, Skip, Stop
from tests.games.rules.high_value.game import Game, card, standard_content

FIVE_KINDS = [card(kind) for kind in range(1, 6)]


def test_two_to_six_seats():
    assert list(RULES.seat_range) == [2, 3, 4, 5, 6]


def test_the_last_to_join_begins():
    assert RULES.set_up(standard_content(), 4, "seed").turn == 3


def test_the_table_may_pick_who_begins_until_the_first_roll():
    game = Game()
    game.play(1, PickFirst(2))
    assert game.prompts() == ["pick_first", None, "roll"]
    game.roll(5)
    with pytest.raises(Refusal):
        game.play(0, PickFirst(0))


def test_each_seat_has_one_say_in_who_begins():
    game = Game()
    game.play(1, PickFirst(1))
    with pytest.raises(Refusal, match="not_now"):
        game.play(1, PickFirst(0))


def test_left_is_the_next_seat_and_right_the_previous():
    game = Game(seats=4)
    game.roll(1)
    assert game.view(None)["reader"] == 3
    game.answer(False)
    assert game.state.turn == 1


def test_the_die_has_six_equally_likely_faces():
    faces = Counter()
    for seed in range(900):
        game = Game(seed=str(seed), cards=standard_content().cards[::12])
        game.play(0, Roll())
        faces[game.state.die] += 1
    assert set(faces) == {MEGAPHONE, 1, 2, 3, 4, 5}
    assert all(115 < count < 185 for count in faces.values())


@pytest.mark.parametrize("seat", [1, 2])
def test_a_move_out_of_turn_is_refused(seat):
    with pytest.raises(Refusal, match="not_your_turn"):
        Game().play(seat, Roll())


def test_pieces_may_share_a_dot():
    game = Game()
    game.state.players[1].position = 3
    game.roll(3)
    assert [player["position"] for player in game.view(None)["players"]] == [3, 3, 0]


def test_another_board_has_its_own_red_dots_and_length():
    game = Game(board=Board(4, {2: 1}))
    game.roll(2)
    game.play(0, Keep())
    game.roll(5)
    assert (game.state.players[1].position, game.state.rapid) == (4, True)


def test_an_empty_deck_is_replaced_by_a_fresh_one():
    game = Game()
    game.state.deck.clear()
    game.roll(5)
    assert sorted(game.state.deck + game.hand(0)) == list(range(72))


def test_a_megaphone_draws_when_no_opponent_holds_a_card():
    game = Game()
    game.give(0, card(0))
    game.stack(card(1))
    game.roll(MEGAPHONE)
    assert game.hand(0) == [card(0), card(1)]
    assert (game.state.players[0].position, game.state.turn) == (0, 1)


@pytest.mark.parametrize("seat", [0, 3, 4, -2])
def test_only_an_opponent_with_cards_can_be_chosen(seat):
    game = Game(seats=4)
    for holder in (0, 1, 2):
        game.give(holder, card(holder))
    game.roll(MEGAPHONE)
    assert game.prompt(0).detail == {"seats": [1, 2]}
    with pytest.raises(Refusal, match="no_cards_to_take"):
        game.play(0, Target(seat))


def test_only_the_two_players_learn_which_card_was_taken():
    game = Game()
    game.give(1, card(4))
    game.roll(MEGAPHONE)
    game.play(0, Take(0))
    learnt = [game.told("took", seat)[0].get("card") for seat in (0, 1, 2, None)]
    assert learnt == [card(4), card(4), None, None]
    assert (game.hand(0), game.hand(1)) == ([card(4)], [])


def test_face_down_cards_are_shuffled_each_time():
    taken = set()
    for seed in range(30):
        game = Game(seed=str(seed))
        game.give(1, card(0), card(1), card(2))
        game.roll(MEGAPHONE)
        game.play(0, Take(0))
        taken.update(game.hand(0))
    assert taken == {card(0), card(1), card(2)}


def test_the_red_dot_swap_is_once_per_landing():
    game = Game()
    game.give(0, card(3))
    game.stack(card(0), card(0, 1))
    game.roll(5)
    game.play(0, Swap(card(3)))
    assert game.hand(0) == [card(0), card(0, 1)]
    assert (game.state.deck[0], game.state.turn) == (card(3), 1)


def test_a_card_of_another_kind_offers_no_swap_and_others_cannot_tell():
    matched, unmatched = Game(), Game()
    for game, kind in (matched, 0), (unmatched, 1):
        game.stack(card(kind))
        game.roll(5)
    assert matched.view(1) == unmatched.view(1)
    with pytest.raises(Refusal, match="no_swap"):
        unmatched.play(0, Swap(card(1)))


def test_a_swap_on_an_empty_deck_draws_from_a_fresh_one():
    game = Game()
    game.state.deck = [card(0)]
    game.roll(5)
    game.play(0, Swap(card(0)))
    assert (len(game.state.deck), game.state.deck[0]) == (72, card(0))


def test_the_win_is_checked_before_the_swap_is_offered():
    game = Game()
    game.give(0, *FIVE_KINDS)
    game.stack(card(0))
    game.roll(5)
    assert game.state.result == Result(Ending.WON, (0,))
    assert game.prompts() == [None] * 3


def test_the_short_game_needs_fewer_kinds():
    game = Game(kinds_to_win=3)
    game.give(0, card(0), card(1), card(1, 1))
    game.stack(card(2))
    game.roll(MEGAPHONE)
    assert game.state.result == Result(Ending.WON, (0,))


def test_passing_the_last_square_draws_a_card_and_starts_the_rapid_round_on_the_left():
    game = Game()
    game.state.player.position = 33
    game.roll(5)
    assert (game.state.players[0].position, len(game.hand(0))) == (35, 1)
    assert game.prompts() == ["play_along", "answer", "play_along"]


def test_a_wrong_rapid_round_answer_with_an_empty_hand_moves_nothing():
    game = Game()
    game.start_rapid_round()
    game.answer(False)
    assert [len(game.hand(seat)) for seat in range(3)] == [0, 0, 1]
    assert game.asking.seat == 1


def test_a_card_received_from_a_wrong_answer_wins_off_turn():
    game = Game()
    game.give(2, *FIVE_KINDS)
    game.give(0, card(0))
    game.start_rapid_round()
    game.answer(False)
    game.play(2, Take(0))
    assert game.state.result == Result(Ending.WON, (2,))


def test_the_last_round_is_played_out_so_that_all_have_equal_turns():
    game = Game()
    game.play(0, PickFirst(1))
    game.teacher(Skip(1))
    game.teacher(LastRound())
    game.teacher(Skip(2))
    assert game.state.result is None
    game.roll(MEGAPHONE)
    assert game.state.result == Result(Ending.ON_TIME, (0,))
    assert RULES.progress(game.content, game.state).round == 1


@pytest.mark.parametrize(("right_answers", "winners"), [((1, 2, 9), (1,)), ((2, 2, 9), (0, 1))])
def test_standings_go_by_kinds_then_right_answers_and_a_tie_is_shared(right_answers, winners):
    game = Game()
    game.give(0, card(0), card(1))
    game.give(1, card(2), card(3))
    game.give(2, card(4), card(4, 1), card(4, 2))
    for player, count in zip(game.state.players, right_answers, strict=True):
        player.right_answers = count
    game.teacher(Stop())
    assert game.state.result == Result(Ending.ON_TIME, winners)
    assert game.view(None)["standings"][-1] == {
        "seat": 2,
        "rank": 3,
        "kinds": [4],
        "right_answers": 9,
        "hand": game.hand(2),
    }
