"""Keyboards offer several characters for one meaning. This settles on one of each."""

import re
import unicodedata

_SAME = {
    **dict.fromkeys("‐‑‒–—―−﹘﹣－⁃˗➖", "-"),
    **dict.fromkeys("‘’‚‛ʼ′´", "'"),
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("×·⋅∗", "*"),
    **dict.fromkeys("÷⁄∕", "/"),
    # Copied text may hold a soft hyphen, a space of no width, or a mark of direction.
    **dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", ""),
    **{"≠": "!=", "≤": "<=", "≥": ">=", "″": "''"},
}
_TABLE = str.maketrans(_SAME)
# A sign at the end makes it an ion's charge, as in Ca²⁺, which is typed without a caret.
_EXPONENT = re.compile("[⁺⁻]?[⁰¹²³⁴-⁹ⁿ]+(?![⁰¹²³⁴-⁹⁺⁻])")
_MIXED_NUMBER = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")


def unified(text: str) -> str:
    """Unicode's own folding would read 10² as 102 and 1½ as 11/2, so those are kept apart."""
    text = _MIXED_NUMBER.sub(" ", _EXPONENT.sub(r"^\g<0>", text)).translate(_TABLE)
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TABLE).split())


def without_accents(text: str) -> str:
    """Marks stay where they make another letter, as in Thai, or another symbol, as in x̄."""
    return "".join(map(_base_letter, unicodedata.normalize("NFC", text)))


def _base_letter(letter: str) -> str:
    is_accented = unicodedata.name(letter, "").startswith(("LATIN", "GREEK")) or letter == "ё"
    return unicodedata.normalize("NFD", letter)[0] if is_accented else letter
