import pytest


@pytest.fixture
def finished(classroom):
    """The three students of a table that the first of them has won, beside one still playing."""
    classroom.start("race", students=6, table_size=3, options={"length": 2})
    players = [each for each in classroom.students if each.table["number"] == 1]
    assert players[0].move("advance", by=2).ok
    return players


def play_again(student):
    assert student.command("play_again", table=student.table["id"]).ok


def names(table):
    return [seat["name"] for seat in table["seats"]]


def test_one_students_rematch_leaves_the_result_on_the_other_phones(finished):
    winner, second, third = finished
    before = third.table
    play_again(winner)
    assert (winner.view["phase"], winner.table["number"]) == ("playing", 1)
    assert [seat["bot"] for seat in winner.table["seats"]] == [False, True, True]
    assert (third.view["phase"], third.view["rematch"]) == ("finished", True)
    assert third.table == second.table | {"seat": 2, "game": before["game"]} == before


def test_the_others_follow_to_their_own_seats_and_asking_twice_does_nothing(classroom, finished):
    first_game, before = finished[0].table["id"], names(finished[0].table)
    for student in (*finished, *finished):
        assert student.command("play_again", table=first_game).ok
    assert len(classroom.tables) == 2
    assert names(finished[0].table) == before
    assert classroom.tables[0].state.bots == ()


def test_the_room_keeps_the_first_games_winner(classroom, finished):
    winner = finished[0]
    play_again(finished[1])
    play_again(winner)
    classroom.teacher.command("stop_now")
    view = classroom.projector.view
    [first] = view["earlier_games"]
    assert [seat["name"] for seat in first["seats"] if seat["won"]] == [winner.row.name]
    assert [table["number"] for table in view["tables"]] == [1, 2]


def test_a_winner_who_is_seated_elsewhere_keeps_their_win(classroom, finished):
    winner = finished[0]
    classroom.teacher.command("seat", participant=winner.id, table=classroom.tables[1].id, seat=0)
    assert names(classroom.projector.view["tables"][0])[0] == winner.row.name


def test_a_follower_is_not_shown_the_hand_of_a_latecomer_in_their_seat(classroom, finished):
    play_again(finished[0])
    late = classroom.join()
    assert late.table["seat"] == 1
    play_again(finished[1])
    assert (finished[1].table["id"], finished[1].table["seat"]) == (late.table["id"], 2)
    play_again(finished[2])
    assert (finished[2].view["phase"], finished[2].table["number"]) == ("playing", 3)


def test_the_teachers_rematch_moves_the_whole_table_once(classroom, finished):
    first_game = finished[0].table["id"]
    for _ in range(2):
        assert classroom.teacher.command("rematch", table=first_game).ok
    assert {each.table["id"] for each in finished} == {classroom.tables[0].id} != {first_game}
    assert len(classroom.projector.view["earlier_games"]) == 1
