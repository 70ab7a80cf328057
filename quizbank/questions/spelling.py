"""Whether a short answer says what its key says. Words are forgiven their punctuation."""

import re
from functools import lru_cache

from quizbank.questions.characters import unified, without_accents
from quizbank.questions.numbers import plain_readings
from quizbank.questions.typesetting import as_plain

_LETTER = r"[^\W\d_]"
# A key with any of these is a formula or code, in which every symbol counts.
_SYMBOLS = re.compile(
    r"[=+^*<>√_\\|`{}\[\]]|[\w)]\(| - |::|[:;]$|[a-z]{2}\.[a-z]{2}|^[a-z]\.[a-z]$"
)
# Two letters make a word only with a vowel, which tells “co-op” from “ad-bc”.
_WORD = re.compile(rf"{_LETTER}{{3,}}|{_LETTER}{{2}}(?<![a-z])")
_SYLLABLE = re.compile(r"[aeiou][a-z]|[a-z][aeiou]")
# IL-6, B12 and W-2 are names. N-1 and X-10 begin with a usual variable, and so are formulas.
_CODE_NAME = re.compile(r"[A-Z]{2,}[- ]?\d|[A-MO-W]-?\d|[A-Z] ?\d\d|[A-Z]-\d+[A-Z]")
# Most keyboards have no ², so a unit such as kg/m² is typed as kg/m2.
_UNIT_POWER = re.compile(r"(?<![^\W\d])([ckm]?m|ft|s(?<=/s))\^(?=[23](?!\d))")
# Words in brackets after a word, as in “Medicare (Part A)”.
_ASIDE = re.compile(rf"(?<={_LETTER}{{2}}) ?\(({_LETTER}(?:{_LETTER}|[ .']){{1,60}})\)")
_PUNCTUATION = re.compile(
    rf"""
      (?<={_LETTER}{{2}}) \ ?-\ ? (?=\w) | (?<=\w) \ ?-\ ? (?={_LETTER}{{2}})  # Not as in x-y.
    | (?<={_LETTER}{{2}}) \ ?!+ (?!=)  # Not as in n!.
    | (?<={_LETTER}{{2}}) ' | ' (?=\w)  # Not as in f'.
    | (?<=\w) [.,;:] (?!\d) | (?<={_LETTER}) [.,;:]  # Not as in 1.5.
    | \.+$ | [?¿¡"。、]
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=4096)
def matches(key: str, typed: str, *, exact: bool = False) -> bool:
    """A key in LaTeX or backticks may also be typed as it reads: `x^2`, `3/4`."""
    spellings = {key, as_plain(key)}
    if exact:
        return _exact_form(typed) in map(_exact_form, spellings)
    form = _symbol_form if _is_symbolic(key) else plain_form
    if _is_name(key):
        spellings, typed = set(map(_name_joined, spellings)), _name_joined(typed)
    return form(typed) in map(form, spellings) or _is_same_number(key, typed)


def form_as_key(text: str, *, exact: bool = False) -> str:
    """The normalised form that an answer must have to match `text` as a key."""
    if exact:
        return _exact_form(text)
    return _symbol_form(text) if _is_symbolic(text) else plain_form(text)


def plain_form(text: str) -> str:
    """Text without its case, accents, spacing, or the punctuation of its words."""
    folded = _folded(text)
    if not any(map(str.isalnum, folded)):
        return _closed_up(folded)
    return _closed_up(_PUNCTUATION.sub(" ", _ASIDE.sub(r" \1", folded)))


def _symbol_form(text: str) -> str:
    """Text without its case, accents, spacing, or a full stop at its end."""
    return _closed_up(re.sub(r"(?<=[\w)!])\.$", "", _folded(text)))


def _exact_form(text: str) -> str:
    return re.sub(r" (?!\w)|(?<!\w) ", "", unified(text))


@lru_cache(maxsize=1024)
def _folded(text: str) -> str:
    return without_accents(_UNIT_POWER.sub(r"\1", unified(text).casefold().replace("i\u0307", "i")))


def _closed_up(text: str) -> str:
    """Removes spaces, except between two numbers: `1 1/2` is not `11/2`."""
    text = re.sub(r"(?<=\d)[ ,](?=\d{3}(?!\d))", "", text)
    return re.sub(r"(?<=\d) +(?=\d)", ",", text).replace(" ", "")


@lru_cache(maxsize=1024)
def _is_symbolic(key: str) -> bool:
    if _SYMBOLS.search(unified(key)):
        return True
    folded = _folded(key)
    if "-" not in folded or _is_name(key) or _WORD.search(folded):
        return False
    return not all(map(_SYLLABLE.search, folded.split("-")))


def _is_name(key: str) -> bool:
    """In a formula such as `(R-1)(C-1)`, a hyphen after a capital is a minus."""
    return bool(_CODE_NAME.search(unified(key))) and not _SYMBOLS.search(unified(key))


def _name_joined(text: str) -> str:
    return re.sub(rf"(?<={_LETTER}) ?- ?(?=\d)", "", unified(text))


def _is_same_number(key: str, typed: str) -> bool:
    """The same digits in either convention. `7` is not `007`, and `3.1` is not `3.10`."""
    key, typed = unified(key), unified(typed)
    if key.startswith("-") and typed.startswith("-"):
        key, typed = key[1:], typed[1:]
    if key.isdigit() and typed.isdigit():
        return False
    return any(str(each) in map(str, plain_readings(typed)) for each in plain_readings(key)[:1])
