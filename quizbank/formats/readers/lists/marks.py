"""Finds the options that are marked as right: by a star, a tick, bold or a highlight."""

import re
from collections import Counter
from typing import NamedTuple

from django.utils.translation import gettext as _

from quizbank.formats.collector import Collector
from quizbank.formats.readers.lists.items import Item
from quizbank.formats.readers.lists.lines import Style
from quizbank.formats.results import BadItem
from quizbank.questions.validation import quoted

_SAID = r"[✓✔✅☑]\ufe0f?|[(\[](?:correct[ao]?|correct answer|right|correcte|richtig|correta)[)\]]"
_PLAIN_SIGN = re.compile(
    rf"^(?:{_SAID}|\[x\] )\s*+|(?:{_SAID}|(?<= )\[x\]|(?:<-+|←) ?correct)$", re.I
)
_WRONG_SIGN = re.compile(
    r"^[❌✗✘]\s*+|(?:[❌✗✘]|[(\[](?:incorrect[aoe]?|wrong|falsch|incorreta)[)\]])$", re.I
)
# “SELECT *” and “*args” have stars of their own.
_STARS = {"leading": re.compile(r"^\*(?=[^*]++$) ?"), "trailing": re.compile(r"(?<=[^*])\*$")}
_SURE_STYLES = (Style.HIGHLIGHT, Style.BOLD)


class Marked(NamedTuple):
    texts: list[str]  # The options, without their marks.
    right: list[int]


class MarkReader:
    """A mark that could be mere text or decoration counts only if it is the file's habit."""

    def __init__(self, items: list[Item], out: Collector) -> None:
        self.out = out
        choices = [item for item in items if item.options]
        keyless = [item for item in choices if not (item.keys or _signed(item) or _styled(item))]
        seen = Counter(name for item in keyless for name in _doubtful_marks(item))
        self.is_alone = seen.total() == 1
        if seen["trailing"]:  # The star may take turns with “(correct)” or a tick.
            seen["trailing"] += sum(_is_signed_in_text(item) for item in choices)
        self.habits = {name for name, n in seen.items() if n > 1 and n * 2 > len(keyless)}
        emphasised = [
            item for item in choices if not (item.keys or _signed(item)) and _styled(item)
        ]
        with_lines = sum(bool(item.keys) for item in choices)
        self.is_emphasis_stray = len(emphasised) == 1 and with_lines == len(choices) - 1 > 2
        self.may_emphasise_wrong = len(emphasised) > 1 and all(
            1 < len(_styled(item)[0]) == len(item.options) - 1 for item in emphasised
        )

    def read(self, item: Item, texts: list[str]) -> Marked:
        signed, styled = _signed(item), _styled(item)
        if len({tuple(right) for right in (signed, *styled) if right}) > 1:
            raise BadItem(_("Different options are marked as right in different ways."))
        if signed:
            bare = (_WRONG_SIGN.sub("", _PLAIN_SIGN.sub("", text)) for text in texts)
            return Marked([text.rstrip() for text in bare], signed)
        if styled and not item.keys:
            return Marked(texts, self._by_emphasis(styled[0], texts))
        if styled or item.keys:
            return Marked(texts, styled[0] if styled else [])
        return self._by_habit(item, texts)

    def _by_emphasis(self, emphasised: list[int], texts: list[str]) -> list[int]:
        if self.may_emphasise_wrong:
            why = _("All the options but one are in bold or highlighted. Which are right?")
            choices = {"plain": _("The one that is not"), "emphasised": _("All those that are")}
            if self.out.ask("emphasis", why, choices) == "plain":
                return [index for index in range(len(texts)) if index not in emphasised]
        why = _("%s is in bold or highlighted. Does that mark the right answer?")
        if self.is_emphasis_stray and not self._says_yes(why % quoted(texts[emphasised[0]])):
            return []
        self.out.note(_("An option in bold or highlighted was taken as right."))
        if len(emphasised) > 1:
            self.out.note(_("Several options are right, so students must choose them all."))
        return emphasised

    def _by_habit(self, item: Item, texts: list[str]) -> Marked:
        marks = _doubtful_marks(item)
        for name, right in marks.items():
            if name in self.habits or (self.is_alone and self._is_confirmed(name, texts[right[0]])):
                self.out.note(
                    _("An option with a star, a colour or an underline was taken as right.")
                )
                star = _STARS.get(name)
                return Marked([star.sub("", t).rstrip() if star else t for t in texts], right)
        for right in marks.values():
            message = _(
                "No option is clearly marked as right: the star, colour or underline of %s may "
                "mean something else. Add an “ANSWER:” line."
            )
            raise BadItem(message % quoted(texts[right[0]]))
        return Marked(texts, [])

    def _is_confirmed(self, name: str, text: str) -> bool:
        if name == "trailing" and text.endswith(" *"):
            return False
        why = _("%s has a star, a colour or an underline. Does that mark the right answer?")
        return self._says_yes(why % quoted(text))

    def _says_yes(self, why: str) -> bool:
        choices = {"yes": _("Yes, it is the right answer"), "no": _("No, leave the question out")}
        return self.out.ask("mark", why, choices) == "yes"


def _signed(item: Item) -> list[int]:
    """A star before every option's letter is only a bullet."""
    are_bullets = len(item.options) > 1 and all(o.label.text[:2] == "* " for o in item.options)
    counts_ticks = item.is_checklist or not are_bullets
    return [
        index
        for index, option in enumerate(item.options)
        if (option.is_ticked and counts_ticks)
        or any(_PLAIN_SIGN.search(line.text[:1100]) for line in option.lines if not line.is_code)
    ]


def _is_signed_in_text(item: Item) -> bool:
    return any(not item.options[index].is_ticked for index in _signed(item))


def _styled(item: Item) -> list[list[int]]:
    return [right for style in _SURE_STYLES if (right := _with_style(item, style))]


def _with_style(item: Item, style: Style) -> list[int]:
    """The options whose text, or else whose letter, has an emphasis that the others lack."""
    texts = [option.lines[0] for option in item.options]
    for parts in (texts, [option.label for option in item.options]):
        right = [index for index, part in enumerate(parts) if part.styles and style in part.style]
        if 0 < len(right) < len(parts):
            return right
    return []


def _doubtful_marks(item: Item) -> dict[str, list[int]]:
    marks = {
        name: [i for i, option in enumerate(item.options) if star.search(option.lines[0].text)]
        for name, star in _STARS.items()
    }
    for name, style in (("colour", Style.COLOUR), ("underline", Style.UNDERLINE)):
        # Several in colour could as well be the wrong ones.
        marks[name] = right if len(right := _with_style(item, style)) == 1 else []
    return {name: right for name, right in marks.items() if 0 < len(right) < len(item.options)}
