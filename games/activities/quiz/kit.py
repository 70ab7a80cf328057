"""The printable kit for a quiz: rules, question cards and answer sheets."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.printing.kits import Kit
from games.printing.questions import QuestionsForm, question_sheets
from games.printing.sheets import Grid, Sheet, card_sheets


class QuestionsKitForm(QuestionsForm):
    part_names = {
        "rules": _("Rules for a team quiz"),
        "questions": _("Question cards"),
        "scorecards": _("Answer sheets"),
    }


class QuestionsKit(Kit):
    key = "questions"
    title = _("Question cards")
    blurb = _("Any question set, for a team quiz or for revision in pairs.")
    icon = "message-circle-question-mark"
    hue = "blue"
    form = QuestionsKitForm

    def sheets(self, chosen: dict[str, Any]) -> list[Sheet]:
        sheets = []
        if "rules" in chosen["parts"]:
            sheets.append(Sheet(gettext("Rules"), "print/quiz_rules.html"))
        if "questions" in chosen["parts"]:
            sheets += question_sheets(chosen, scored_only=False)
        if "scorecards" in chosen["parts"]:
            rows = [range(1, 13)] * Grid.QUARTER.per_sheet
            title = gettext("Answer sheets")
            sheets += card_sheets(title, "print/answer_sheet.html", rows, Grid.QUARTER)
        return sheets
