"""Our own columns, as they come from CSV, XLSX, JSON or a teacher's mapping."""

import json
import re

from django.utils.translation import gettext as _
from msgspec.structs import replace

from quizbank.formats import building, keys, limits
from quizbank.formats.collector import Collector
from quizbank.formats.columns import Columns, Row, words
from quizbank.formats.keys import Key, KeyReader, truth
from quizbank.formats.numbers import NumberReader, narrow, numeric_key
from quizbank.formats.results import BadItem
from quizbank.questions.records import Kind, Level, Picture, QuestionRecord
from quizbank.questions.validation import is_number, quoted

_KIND_NAMES = {
    Kind.SINGLE: "single singlechoice singleanswer multiplechoice multichoice choice mc mcq quiz",
    Kind.TRUE_FALSE: "truefalse trueorfalse tf boolean",
    Kind.MULTI: "multi multiselect multipleselect multipleanswers multipleresponse checkbox",
    Kind.NUMERIC: "numeric numerical number",
    Kind.SHORT: "short shortanswer text typed typing fillintheblank",
    Kind.POLL: "poll survey",
    Kind.OPEN: "open openended openanswer essay",
}
_LEVEL_NAMES = {
    Level.INTRO: "intro introductory easy beginner basic",
    Level.CORE: "core medium intermediate",
    Level.ADVANCED: "advanced hard difficult",
}
_KINDS = {name: kind for kind, names in _KIND_NAMES.items() for name in names.split()}
_LEVELS = {name: level for level, names in _LEVEL_NAMES.items() for name in names.split()}
_KEY_STYLES = {"letter": keys.LETTER, "position|number|#": keys.POSITION, "text": keys.TEXT}


def read(rows: list[Row], columns: Columns, out: Collector) -> None:
    if unknown := columns.unknown():
        out.note(_("These columns were not used: %s.") % ", ".join(map(quoted, unknown[:12])))
    headings = dict(enumerate(columns.headings))
    heading = words(headings.get(columns.roles.get("correct", [-1])[0], ""))
    style = next((style for word, style in _KEY_STYLES.items() if re.search(word, heading)), "")
    reader = RowReader(rows, out, key_style=style)
    for row in rows:
        with out.item(row.where, row.text):
            out.draft(row.one("prompt"), _options(row), explanation=row.one("explanation"))
            row.check_alignment()
            out.add(reader.record(row))


class RowReader:
    def __init__(
        self, rows: list[Row], out: Collector, *, key_style: str, may_count_from_zero: bool = False
    ) -> None:
        self.out = out
        others = ((_key(row), _options(row)) for row in rows)
        self.keys = KeyReader(out, key_style, others, may_count_from_zero=may_count_from_zero)
        typed = (row for row in rows if not (row.one("option") or row.one("options")))
        numbers = (text for row in typed for text in (*_answers(row), row.one("tolerance")))
        self.numbers = NumberReader(out, numbers)

    def record(self, row: Row) -> QuestionRecord:
        answers = self._answers(row)
        return replace(
            answers,
            prompt=row.one("prompt"),
            tolerance=answers.tolerance or float(self.numbers.text(row.one("tolerance") or "0")),
            category=row.one("category"),
            level=self._level(row.one("level")),
            explanation=row.one("explanation"),
            source_name=row.one("source_name"),
            source_url=row.one("source_url"),
            as_of=_year(row.one("as_of")),
            tags=tuple(split_list(row.one("tags"), "|\n;,")),
            image=self._picture(row),
            image_alt=row.one("image_alt"),
        )

    def _answers(self, row: Row) -> QuestionRecord:
        kind, options, answers = _kind(row.one("kind")), _options(row), _answers(row)
        if row.one("wrong"):
            wrong = [text for cell in row.all("wrong") for text in split_list(cell, "|")]
            options, right = building.shuffled(answers + wrong, row.one("prompt")), answers
        elif any(options) and (kind is None or kind.has_options):
            right = self.keys.right_options(_key(row), options)
        else:
            return self._typed(row, kind, [option for option in options if option], answers)
        options = [option for option in options if option]
        if kind is None and len(right) > 1:
            kind = Kind.MULTI
            self.out.note(_("Several options are right, so students must choose them all."))
        kind = kind or (Kind.TRUE_FALSE if building.is_true_false(options) else Kind.SINGLE)
        return QuestionRecord(kind=kind, prompt="", options=tuple(options), correct=tuple(right))

    def _typed(
        self, row: Row, kind: Kind | None, options: list[str], answers: list[str]
    ) -> QuestionRecord:
        if not answers:
            answers, options = options, []
        first = answers[0] if len(answers) == 1 else ""
        if kind is Kind.TRUE_FALSE or (kind is None and first.lower() in ("true", "false")):
            is_true = {"1": True, "0": False}.get(first, truth(first))
            if is_true is None:
                raise BadItem(_("The right answer must be True or False."))
            return building.true_false(is_true)
        if kind is None:
            are_numbers = answers and all(is_number(a.replace(",", ".", 1)) for a in answers)
            kind = Kind.NUMERIC if are_numbers or row.one("tolerance") else Kind.SHORT
        record = QuestionRecord(
            kind=kind, prompt="", options=tuple(options), correct=tuple(answers)
        )
        return self._numeric(record, row.one("tolerance")) if kind is Kind.NUMERIC else record

    def _numeric(self, record: QuestionRecord, tolerance: str) -> QuestionRecord:
        answers = [part for answer in record.correct for part in split_list(answer, ";")]
        if answers and (".." in answers[0] or re.search(r"[:±]|\+/-", "".join(answers))):
            correct, margin = numeric_key([self.numbers.span(a, tolerance) for a in answers])
            return replace(record, correct=correct, tolerance=margin)
        correct = tuple("..".join(map(self.numbers.text, a.split(".."))) for a in answers)
        return replace(record, correct=correct)

    def _level(self, written: str) -> Level:
        if written and words(written) not in _LEVELS:
            self.out.note(_("The level is not intro, core or advanced, so core was used."))
        return _LEVELS.get(words(written), Level.CORE)

    def _picture(self, row: Row) -> Picture | None:
        if link := "".join(row.all("image")):
            return self.out.picture(link, lambda _link: row.picture)
        return self.out.picture_from(row.picture) if row.picture else None


def split_list(cell: str, marks: str) -> list[str]:
    """A JSON list, or text split at the first of `marks` that it contains."""
    if (listed := _json_list(cell)) is not None:
        return listed
    mark = next((mark for mark in marks if mark in cell), marks[0])
    return [part for part in map(str.strip, cell.split(mark, 1000)) if part]


def _json_list(cell: str) -> list[str] | None:
    if not cell.startswith("[") or cell.count('"') > limits.MAX_ITEM_PARTS // 10:
        return None
    try:
        listed = json.loads(cell)
    except (ValueError, RecursionError):
        return None
    is_text = bool(listed) and all(isinstance(text, str) for text in listed)
    return [text.strip() for text in listed] if is_text else None


def _options(row: Row) -> list[str]:
    return row.all("option") if row.one("option") else split_list(row.one("options"), "|\n;")


def _key(row: Row) -> Key:
    cells = [cell for cell in row.all("correct") if cell]
    return (_json_list(cells[0]) or cells[0]) if len(cells) == 1 else cells


def _answers(row: Row) -> list[str]:
    return [text for cell in row.all("correct") for text in split_list(cell, "|")]


def _kind(written: str) -> Kind | None:
    if written and (name := words(written).replace(" ", "")) not in _KINDS:
        message = _("%(written)s is not a question type. Use one of: %(kinds)s.")
        raise BadItem(message % {"written": quoted(written), "kinds": ", ".join(Kind)})
    return _KINDS[name] if written else None


def _year(written: str) -> int | None:
    """From 2024, 2,024, 2024.0 or any date with the year in full."""
    if not written:
        return None
    digits = re.sub(r"^([12])[,.'\s]([0-9]{3})(?![0-9])", r"\1\2", narrow(written))
    if year := re.search(r"(?<![0-9])[0-9]{4}(?![0-9])", digits):
        return int(year[0])
    raise BadItem(_("“As of” must be a year, such as 2024, not %s.") % quoted(written))
