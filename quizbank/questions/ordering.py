"""The order of options, for files that list the right answer first."""

import hashlib
import re
from collections.abc import Iterable
from unicodedata import normalize

# In English, Spanish, French, German and Portuguese.
_ALL_OR_NONE = (
    "all|none|both|neither|any|either|two|more than one|tod[ao]s|ningun[ao]|amb[ao]s"
    "|toute?s|tous|aucune?|alle|keine[rs]?|beide|nenhuma?"
)
_THE_OTHERS = (
    "above|preceding|previous|foregoing|these|those|them|options|answers|choices|listed"
    "|anteriores|est[ao]s|ell[ao]s|opciones|respuestas|correct[ao]s?"
    "|ci-dessus|précédentes|ces|réponses|oben|obigen|genannten|davon|antworten"
    "|acima|dest[ao]s|alternativas|opções"
)
_FILLER = (
    "of|the|are|is|correct|true|right|apply|mentioned|other|statements|both|all|false|incorrect"
    "|de|las|los|la|son|es|les|des|sont"
    "|correctes|bonnes|der|sind|ist|richtig|das|dos|as|os|são|estão|corret[ao]s?"
)
_SUMS_UP = re.compile(
    rf"(?:{_ALL_OR_NONE})(?: (?:{_FILLER}|{_THE_OTHERS}))* (?:{_THE_OTHERS}|correct|true)"
    rf"(?: (?:{_FILLER}))*|both|neither|amb[ao]s|beide"
)
_JOINS = "and|or|nor|but|not|y|o|ni|et|ou|und|oder|noch|e|nem|como"
_EXCEPT = "except|but|excepto|salvo|menos|sauf|außer|exceto"
_LETTER = r"\(?[A-L]\)?"
_NAMES_LETTERS = re.compile(
    rf"(?:(?:{_ALL_OR_NONE}|only|solo|sólo|tanto|ni|weder|options?|answers?|choices?|las?) )*"
    rf"{_LETTER}(?:(?:,? (?:(?:{_JOINS}) )+(?:la )?|, ?| ?& ?){_LETTER})+"
    rf"(?: (?:{_FILLER}|{_THE_OTHERS}|only))*"
    rf"|(?:{_ALL_OR_NONE})(?: (?:{_FILLER}|{_THE_OTHERS}))*,? (?:{_EXCEPT}) {_LETTER}",
    re.IGNORECASE,
)


def shuffled(options: Iterable[str], prompt: str) -> list[str]:
    """Shuffles the options. The same question always gets the same order.

    “All of the above” and its like go last. If an option names others by letter, as “Both A
    and B” does, the others keep their order, since moving them would change what it means.
    """

    def rank(option: str) -> bytes:
        return hashlib.sha256(normalize("NFKC", prompt + option).encode(errors="replace")).digest()

    given = list(options)
    last = [option for option in given if sums_up(option)]
    # “All of the above” would be untrue below “None of the above”.
    last.sort(key=lambda option: bool(re.match("n|aucun|kein", _words(option).casefold())))
    others = [option for option in given if option not in last]
    if not any(map(names_letters, others)):
        return sorted(others, key=rank) + last
    # “Both A and B” is listed first when it is right, but it can't be its own option A.
    is_misplaced = names_letters(others[0]) and not all(map(names_letters, others))
    return (others[1:] + others[:1] if is_misplaced else others) + last


def sums_up(option: str) -> bool:
    return bool(_SUMS_UP.fullmatch(_words(option).casefold()))


def names_letters(option: str) -> bool:
    return bool(_NAMES_LETTERS.fullmatch(_words(option)))


def _words(option: str) -> str:
    return " ".join(normalize("NFC", option).split()).rstrip(".!")
