"""Reads a number as people type it, and gives every value that they may have meant."""

import re
from decimal import Context, Decimal, DecimalException

from quizbank.questions.characters import unified

_UNITS = re.compile(r"[$€£¥₹]|dollars?|d[oó]lar(?:es)?|euros?")
_PERCENT = re.compile(r"%|per ?cent|por ?ciento")
_FRACTION = re.compile(r"(?:(?P<whole>\d+) )?(?P<top>[\d.,]+) ?/ ?(?P<bottom>-?[\d.,]+)")
_EXPONENT = r"\(?(?P<exponent>[-+]?\d{1,3})\)?"
_SCIENTIFIC = re.compile(rf"(?P<factor>[\d.,]+)(?:e| ?[*x] ?10 ?\^ ?){_EXPONENT}")
_POWER = re.compile(rf"(?P<base>[\d.,]+) ?\^ ?{_EXPONENT}")
# Each way of writing digits: what separates the thousands, and then what marks the decimals.
_CONVENTIONS = [(",", "."), (".", ","), (" ", "."), (" ", ","), ("'", "."), ("'", ",")]
# A fraction such as 1/3 is cut short in the same way whether it is the key or the answer.
_QUOTIENTS = Context(prec=12)


def readings(text: str) -> list[Decimal]:
    """Every value that the text may mean, the likeliest first. `3,125` is 3125 or 3.125."""
    text = _PERCENT.sub("", _cleaned(text)).strip()
    sign = -1 if text.startswith("-") else 1
    try:
        values = [sign * value for value in _unsigned(re.sub(r"^[-+] ?", "", text))]
    except DecimalException:  # Such as a division by zero.
        return []
    return [value for value in dict.fromkeys(values) if value.is_finite()]


def is_fraction(text: str) -> bool:
    return "/" in _cleaned(text)


def mentions_percent(text: str) -> bool:
    return bool(re.search("%|per ?cent|por ?c[ie]+nt|pour ?cent|prozent", text.casefold()))


def plain_readings(digits: str) -> list[Decimal]:
    """The values that a text of only digits and separators may mean."""
    values = []
    for thousands, point in _CONVENTIONS:
        gap, mark = re.escape(thousands), re.escape(point)
        # India groups in twos before the last three.
        grouped = rf"(?!0)(?:\d{{1,3}}(?:{gap}\d{{3}})+|\d\d?(?:{gap}\d\d)+{gap}\d{{3}})"
        if re.fullmatch(rf"(?:\d+|{grouped})(?:{mark}\d*)?|{mark}\d+", digits):
            values.append(Decimal(digits.replace(thousands, "").replace(point, ".")))
    return values


def _cleaned(text: str) -> str:
    text = unified(text).casefold().replace("٫", ".").replace("٬", ",")
    return " ".join(_UNITS.sub(" ", text).split())


def _unsigned(text: str) -> list[Decimal]:
    if match := _FRACTION.fullmatch(text):
        whole, bottom = Decimal(match["whole"] or 0), match["bottom"]
        sign = -1 if bottom.startswith("-") else 1
        return [
            _QUOTIENTS.divide(whole * under + over, sign * under)
            for over in plain_readings(match["top"])
            for under in plain_readings(bottom.removeprefix("-"))
        ]
    if match := _SCIENTIFIC.fullmatch(text):
        return [each.scaleb(int(match["exponent"])) for each in plain_readings(match["factor"])]
    if match := _POWER.fullmatch(text):
        return [each ** int(match["exponent"]) for each in plain_readings(match["base"])]
    return plain_readings(text)
