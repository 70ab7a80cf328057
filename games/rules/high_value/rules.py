"""The game, in the shape that every game shares."""

from games.rules.dice import Dice
from games.rules.high_value import bots, cards, moves, play, prompts, views
from games.rules.high_value.content import Content
from games.rules.high_value.state import Play, Player, State
from games.rules.interface import Asking, Progress, Prompt, Result, Rules, Timer, View
from games.rules.moves import LiftLastRound, Move


class HighValue(Rules[Content, State]):
    key = "high-value"
    seat_range = range(2, 7)
    content_type = Content
    state_type = State
    seat_moves = moves.SEAT_MOVES
    teacher_moves = (moves.Overrule,)
    server_moves = (LiftLastRound,)

    def set_up(self, content: Content, seats: int, seed: str) -> State:
        state = State(dice=Dice(seed), players=[Player() for _ in range(seats)], turn=seats - 1)
        cards.add_deck(content, state)
        return state

    def prompt(self, content: Content, state: State, seat: int) -> Prompt | None:
        return prompts.prompt(content, state, seat)

    def play(self, step: Play, move: Move) -> None:
        play.play(step, move)

    def view(self, content: Content, state: State, seat: int | None) -> View:
        return views.view(content, state, seat)

    def bot_move(
        self, content: Content, state: State, seat: int, dice: Dice, accuracy: float
    ) -> Move | None:
        return bots.bot_move(content, state, seat, dice, accuracy)

    def progress(self, content: Content, state: State) -> Progress:
        return views.progress(content, state)

    def result(self, content: Content, state: State) -> Result | None:
        return state.result

    def timer(self, content: Content, state: State) -> Timer | None:
        return prompts.timer(state)

    def asking(self, content: Content, state: State) -> Asking | None:
        return views.asking(state)

    def catalog(self, content: Content) -> View:
        return views.catalog(content)

    def statistics(self, content: Content, state: State) -> dict[str, float]:
        return {"rapid_share": float(state.rapid), "mean_questions": state.askings}
