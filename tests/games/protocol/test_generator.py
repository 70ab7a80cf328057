"""The declarations and the reference that are generated from the Python types."""

import re
from enum import StrEnum
from typing import Annotated

import msgspec
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from games.live.viewers import Audience
from games.management.protocol.areas import Area, find_areas
from games.management.protocol.reference import reference_page
from games.management.protocol.typescript import declarations
from games.rules.interface import Facts, Secret
from games.rules.moves import Move
from tests import declared_types
from tests.servers import ROOT


class Side(StrEnum):
    HEADS = "heads"
    TAILS = "tails"


class CoinView(msgspec.Struct):
    tosses: list[Side | None] = []
    """Oldest first."""
    call: Side | msgspec.UnsetType = msgspec.UNSET


class CallPrompt(Facts, frozen=True):
    stake: int


class TossedEvent(Facts, frozen=True):
    """The coin came down."""

    side: Secret[Side] = msgspec.UNSET


class Call(Move, frozen=True):
    stake: Annotated[int, msgspec.Meta(ge=1, le=5, description="In coins.")] = 1


COIN = Area(
    "coin",
    "Coin",
    view=CoinView,
    prompts=[CallPrompt],
    events=[TossedEvent],
    moves={Call: [Audience.STUDENT]},
)


@pytest.fixture(scope="module")
def areas():
    return find_areas()


def test_the_committed_files_are_up_to_date():
    call_command("generate_protocol", "--check")


def test_checking_names_edited_and_leftover_files_and_writing_mends_them(tmp_path):
    with pytest.raises(CommandError, match="no docs folder"):
        call_command("generate_protocol", root=tmp_path)
    (tmp_path / "docs").mkdir()
    call_command("generate_protocol", root=tmp_path)
    edited, leftover = tmp_path / "types/live.d.ts", tmp_path / "docs/protocol-coin.md"
    original = edited.read_text("utf-8")
    edited.write_text(original.replace("waiting_on", "waiting"), "utf-8")
    leftover.touch()

    with pytest.raises(CommandError, match=r"date: docs/protocol-coin.md, types/live.d.ts\. "):
        call_command("generate_protocol", "--check", root=tmp_path)
    assert leftover.exists()

    call_command("generate_protocol", root=tmp_path)
    assert edited.read_text("utf-8") == original and not leftover.exists()


def test_declarations_say_what_may_be_absent(areas):
    text = declarations(COIN, areas[0], [])

    assert '  /** Oldest first. */\n  tosses: ("heads" | "tails" | null)[];' in text
    assert '  call?: "heads" | "tails";' in text
    assert 'live.PromptOf<"call", CallPrompt>' in text
    assert "type CallPrompt = {\n  stake: number;\n}" in text
    assert 'interface TossedEvent {\n  kind: "tossed";\n  id: number;\n  side?: ' in text
    assert '  type: "call";\n  /** In coins. */\n  stake?: number;' in text


def test_the_reference_gives_senders_limits_and_secrets(areas):
    page = reference_page(COIN, areas[0], [])

    assert "| `call` | Student |  | `stake`? (integer from 1 to 5): In coins. |" in page
    assert '| `tossed` | The coin came down. | `side`? (`"heads"`, `"tails"`, secret) |' in page


def test_two_types_of_one_name_are_refused(areas):
    twin = msgspec.defstruct("CoinView", [("face", int)], module=__name__)

    with pytest.raises(ImproperlyConfigured, match="coin's types are named CoinView"):
        declarations(Area("coin", "Coin", view=CoinView, extras=[twin]), areas[0], [])


def test_every_game_declares_its_types(areas):
    games = [area for area in areas if area.name in ("high_value", "pathways", "quiz")]

    assert [bool(game.view and game.prompts and game.events) for game in games] == [True] * 3


def test_the_reference_says_what_everything_that_is_sent_means(areas):
    unexplained = [
        cls.__name__
        for area in areas
        for cls in (*area.moves, *area.commands, *area.prompts, *area.events)
        if not cls.__doc__
    ]
    assert unexplained == []


def test_the_guide_links_to_every_page_of_the_reference(areas):
    linked = re.findall(
        r"\((protocol-[\w-]+\.md)\)", (ROOT / "docs/protocol.md").read_text("utf-8")
    )

    assert set(linked) == {area.page for area in areas if area.is_documented}


@pytest.mark.parametrize("sent", [{"tosses": ["edge"]}, {"tosses": [], "bet": 1}, {}])
def test_a_wrong_extra_or_missing_field_fails_the_check_of_what_is_sent(sent):
    with pytest.raises((AssertionError, msgspec.ValidationError)):
        declared_types.check_value(sent, CoinView)
