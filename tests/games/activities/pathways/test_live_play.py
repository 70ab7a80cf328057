"""Pathways through the real dispatch, database and clock."""

import asyncio
import re
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

import games.rules.pathways
from games.activities.pathways.refusals import REFUSALS
from games.pages.refusals import REFUSALS as SHARED_REFUSALS
from tests.sockets import Socket, join

NONE = [0, 0, 0]


def mine(view):
    return view["table"]["game"]["mine"]


async def play_to_actions(phone):
    answered = None

    def is_new(view):
        return view["table"] and view["table"]["prompt"] not in (None, answered)

    while (answered := (await phone.until(is_new))["table"]["prompt"])["kind"] != "act":
        if answered["kind"] == "split":
            await phone.move("finish_split")
        elif answered["kind"] == "pick":
            takers = [pile["taken_by"] for pile in phone.view["table"]["game"]["piles"]]
            await phone.move("take_pile", pile=takers.index(None))
        else:
            hand = mine(phone.view)["hand"]
            await phone.move("show_resource", resource=hand.index(max(hand)))


@pytest.mark.asyncio
async def test_two_acceptances_racing_for_the_same_cards_neither_copy_nor_lose_one(server):
    code = server.json("new_session", "pathways", "--start-at", "3")["code"]
    cookies = [join(server, code, name) for name in ("Ana", "Ben", "Cleo")]
    async with AsyncExitStack() as stack:
        giver, *takers = phones = [
            await stack.enter_async_context(Socket(server, f"/live/student/{code}/", cookie))
            for cookie in cookies
        ]
        await asyncio.gather(*map(play_to_actions, phones))
        cards, *before = (mine(phone.view)["hand"] for phone in phones)
        offers = []
        for taker in takers:
            offers.append(mine(giver.view)["next_offer"])
            terms = {"to": taker.view["table"]["seat"], "give": cards, "ask": NONE}
            assert (await giver.move("offer_trade", offer=offers[-1], **terms))["ok"]
            await giver.until(lambda view: len(mine(view)["offers"]) == len(offers))
            await taker.until(lambda view: mine(view)["offers"])

        acks = await asyncio.gather(
            *(each.move("accept_trade", offer=n) for each, n in zip(takers, offers, strict=True))
        )

        assert sorted(ack.get("code", "") for ack in acks) == ["", "offer_gone"]
        for phone in phones:
            await phone.until(lambda view: not mine(view)["offers"])
        assert mine(giver.view)["hand"] == NONE
        for taker, held, ack in zip(takers, before, acks, strict=True):
            gained = [now - then for now, then in zip(mine(taker.view)["hand"], held, strict=True)]
            assert gained == (cards if ack["ok"] else NONE)


def test_a_bot_that_is_done_answers_an_offer_and_lets_the_round_end(classroom, deck):
    classroom.start("pathways", students=2)
    student = classroom.students[0]
    while (table := student.table)["game"]["phase"] != "action":
        assert classroom.teacher.move("skip", table=table["id"], seat=table["waiting_on"][0]).ok
    bot = 1 - table["seat"]
    classroom.teacher.move("set_bot", table=table["id"], seat=bot, bot=True)
    classroom.wait(20)
    assert student.table["waiting_on"] == [table["seat"]]

    own = mine(student.view)
    assert student.move(
        "offer_trade", offer=own["next_offer"], to=bot, give=own["hand"], ask=NONE
    ).ok
    classroom.wait(20)
    assert mine(student.view)["hand"] == NONE
    assert student.move("done").ok
    assert student.table["game"]["round"] == 2


def test_every_refusal_has_words():
    source = "".join(
        path.read_text("utf-8") for path in Path(games.rules.pathways.__file__).parent.glob("*.py")
    )
    codes = set(re.findall(r'Refusal\("(\w+)"', source))
    assert codes - SHARED_REFUSALS.keys() <= REFUSALS.keys() <= codes
