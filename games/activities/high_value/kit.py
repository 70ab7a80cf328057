"""High-Value Healthcare on paper."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.activities.high_value import library
from games.activities.high_value.activity import HighValueActivity
from games.activities.high_value.paper_board import lay_out
from games.live.registry import Unplayable
from games.models.high_value import Board, VictoryDeck
from games.printing.kits import Kit
from games.printing.questions import QuestionsForm, question_sheets
from games.printing.sheets import Back, Grid, Sheet, card_sheets

# Each piece has its own shape, so that they can be told apart when printed in grey.
PIECES = {
    "star": "orange",
    "heart": "rose",
    "diamond": "blue",
    "clover": "green",
    "moon": "purple",
    "triangle": "teal",
}
FOLDER = "print/high_value"


class HighValueKitForm(QuestionsForm):
    part_names = {
        "rules": _("Rules"),
        "board": _("Board, pieces and die"),
        "cards": _("Victory cards"),
        "questions": _("Question cards"),
        "scorecards": _("Scorecards"),
    }
    field_order = ["board", "deck"]

    board = forms.ModelChoiceField(Board.objects.all(), label=_("Board"), empty_label=None)
    deck = forms.ModelChoiceField(
        VictoryDeck.objects.all(), label=_("Victory deck"), empty_label=None
    )


class HighValueKit(Kit):
    key = HighValueActivity.rules.key
    title = HighValueActivity.title
    blurb = _("The whole board game, for a table of 2 to 6.")
    icon = HighValueActivity.icon
    hue = HighValueActivity.hue
    form = HighValueKitForm
    styles = ("games/print/high_value.css",)

    def sheets(self, chosen: dict[str, Any]) -> list[Sheet]:
        board, deck, parts = chosen["board"], chosen["deck"], chosen["parts"]
        if faults := board.faults() + deck.faults():
            raise Unplayable(gettext("This game can’t be played. %s") % " ".join(faults))
        content = library.freeze(board=board, deck=deck)
        kinds = {"kinds": content.kinds}
        sheets = []
        if "rules" in parts:
            sheets.append(Sheet(_("Rules"), f"{FOLDER}/rules.html", context=kinds))
        if "board" in parts:
            sheets += [
                Sheet(board.name, f"{FOLDER}/board.html", [lay_out(content)], context=kinds),
                Sheet(_("Pieces and die"), f"{FOLDER}/pieces.html", [list(PIECES.items())]),
            ]
        if "cards" in parts:
            cards = [{"card": card, "kind": content.kinds[card.kind]} for card in content.cards]
            back = Back(_("Victory"), "trophy", "orange")
            sheets += card_sheets(deck.name, f"{FOLDER}/card.html", cards, Grid.SMALL, back)
        if "questions" in parts:
            sheets += question_sheets(chosen, scored_only=True)
        if "scorecards" in parts:
            template = f"{FOLDER}/scorecard.html"
            players = [content.kinds] * len(PIECES)
            sheets += card_sheets(_("Scorecards"), template, players, Grid.SIXTH)
        return sheets
