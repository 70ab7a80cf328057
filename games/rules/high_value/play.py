"""Checks each move against its seat's prompt and hands it to the rule that deals with it."""

from games.rules.high_value import answers, cards, moves, prompts, questions, turns
from games.rules.high_value.state import Outcome, Phase, Play
from games.rules.moves import (
    Answered,
    LastRound,
    LiftLastRound,
    Move,
    Refusal,
    Role,
    Skip,
    Stop,
    Timeout,
)


def play(step: Play, move: Move) -> None:
    if step.state.result:
        raise Refusal("game_over")
    if step.actor.seat is not None:
        _seat_move(step, step.actor.seat, move)
        return
    match move:
        case Timeout():
            _time_out(step)
        case Skip(seat):
            _skip(step, seat)
        case moves.Overrule(asking, correct):
            answers.overrule(step, asking, correct)
        case LastRound():
            step.state.last_round = True
            step.tell("last_round")
        case LiftLastRound():
            step.state.last_round = False
        case Stop():
            cards.end_on_standings(step)
        case _:
            raise Refusal("not_now")


def _seat_move(step: Play, seat: int, move: Move) -> None:
    prompt = prompts.prompt(step.content, step.state, seat)
    if prompt is None:
        raise Refusal("not_your_turn")
    match prompt.kind, move:
        case "continue", moves.Continue():
            answers.read(step, seat)
        case "roll", moves.Roll():
            turns.roll(step)
        case "answer", Answered(correct):
            answers.answer(step, answers.outcome_of(correct))
        case "answer" | "speak", moves.Pass():
            answers.answer(step, Outcome.PASSED)
        case "play_along", Answered() | moves.Pass():
            answers.play_along(step, seat)
        case "target", moves.Target(victim):
            turns.target(step, victim)
        case "take", moves.Take(place):
            turns.take(step, place)
        case "red_dot", moves.Keep():
            turns.end_turn(step)
        case "red_dot", moves.Swap(card):
            turns.swap(step, card)
        # Not for people: a reader who heard a right answer could have the question changed.
        case "mark" | "speak", moves.AskOnPhone() if step.actor.role is Role.BOT:
            questions.ask_on_phone(step)
        case "mark", moves.Mark(correct):
            answers.answer(step, answers.outcome_of(correct))
        case "accept" | "disputed", moves.Accept():
            answers.accept(step)
        case "accept", moves.Dispute():
            answers.dispute(step)
        case "roll" | "pick_first", moves.PickFirst(first):
            turns.pick_first(step, seat, first)
        case "pick_first", _:
            raise Refusal("not_your_turn")
        case _:
            raise Refusal("not_now")


def _skip(step: Play, seat: int) -> None:
    prompt = prompts.prompt(step.content, step.state, seat)
    if prompt is None or not prompt.holds_up:
        raise Refusal("nothing_to_skip")
    match prompt.kind:
        case "roll":
            step.tell("skipped", seat=seat)
            turns.end_turn(step)
        case "target":
            turns.target(step, step.state.dice.choice(turns.largest_hands(step.state)))
            turns.take(step, 0)
        case "take":
            turns.take(step, 0)
        case "red_dot":
            turns.end_turn(step)
        case "answer" | "speak":
            answers.answer(step, Outcome.SKIPPED)
        case "mark" | "disputed":
            questions.ask_on_phone(step)
        case "accept":
            answers.accept(step)
        case "continue":
            answers.read(step, seat)


def _time_out(step: Play) -> None:
    if prompts.timer(step.state) is None:
        raise Refusal("not_now")
    match step.state.phase:
        case Phase.PLAY_ALONG:
            answers.reveal(step)
        case Phase.REVEAL:
            answers.settle(step)
        case Phase.DISPUTE:
            questions.ask_on_phone(step)
