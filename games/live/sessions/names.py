"""Names and other short lines that students type."""

import secrets
import unicodedata

from django.db.models import Max
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import Participant

# Joiners shape Persian, Indic scripts and emoji. Other invisible characters only mislead.
JOINERS = "\u200c\u200d"
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"

ADJECTIVES = _(
    "Bold Brave Bright Calm Clever Curious Eager Fair Gentle Happy Honest Jolly Keen Kind Lively "
    "Lucky Merry Nimble Patient Quick Steady Sunny Swift Wise"
)
ANIMALS = _(
    "Badger Bison Crane Dolphin Falcon Finch Fox Gecko Heron Ibis Koala Lemur Lynx Marten Moose "
    "Otter Owl Panda Puffin Robin Seal Tiger Turtle Wren"
)


def clean_line(text: str) -> str:
    """One line of visible text, in any script. Empty if nothing in it can be seen."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = "".join(
        character
        for character in spaced
        if character in JOINERS
        or not (character in BLANK_LETTERS or unicodedata.category(character) in ("Cc", "Cf", "Cs"))
    ).strip()
    return kept if any(unicodedata.category(each)[0] in "LNSP" for each in kept) else ""


def generated_name() -> str:
    """Make up a name in the joining phone's language. It is not translated afterwards."""
    adjective, animal = (secrets.choice(str(words).split()) for words in (ADJECTIVES, ANIMALS))
    return gettext("%(adjective)s %(animal)s") % {"adjective": adjective, "animal": animal}


def next_namesake(session_id: int, name: str) -> int:
    """Return the number that tells this student from others of the same name, as in "Sam (2)"."""
    same = Participant.objects.filter(session=session_id, name__iexact=name)
    number = (same.aggregate(last=Max("namesake"))["last"] or 0) + 1
    # Someone may have typed "Sam (2)" themselves, or may be typing it now.
    while _is_shown(session_id, name, number):
        number += 1
    return number


def _is_shown(session_id: int, name: str, number: int) -> bool:
    def is_taken(name: str, namesake: int) -> bool:
        return Participant.objects.filter(session=session_id, name=name, namesake=namesake).exists()

    if number > 1:
        return is_taken(f"{name} ({number})", 1)
    stem, _, suffix = name.removesuffix(")").rpartition(" (")
    return suffix.isdecimal() and len(suffix) < 6 and is_taken(stem, int(suffix))
