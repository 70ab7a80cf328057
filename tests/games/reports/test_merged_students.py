from tests.games.reports.playing import board_game_move
from tests.games.reports.test_attendance import answer_rightly, figures, leave


def test_a_merged_student_is_not_charged_with_two_tables_questions(
    classroom, desk, start_game, seed_tables
):
    seed_tables(1)
    start_game(2)
    stayer, first = classroom.students
    answer_rightly(classroom, [stayer, first], 1)
    leave(classroom, first)
    answer_rightly(classroom, [stayer], 3)
    again = classroom.join()
    again.command("play_with_bots")
    answered = 0
    for _ in range(100):
        if answered == 2:
            break
        if again.view["mine"]["can_answer"]:
            answered += again.answer([0]).ok
        elif move := board_game_move(again.table):
            again.move(move.pop("type"), **move)
        classroom.wait(2, step=2)
    assert classroom.teacher.command("merge", participant=first.id, into=again.id).ok
    assert figures(desk, classroom, again) == [(3, 3, 3, 3, 0)]
