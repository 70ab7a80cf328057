"""QTI 1.2 packages and course cartridges, as Canvas and other tools write them."""

import posixpath
from collections.abc import Iterable

from django.utils.translation import gettext as _

from quizbank.formats.archives import Archive, Files
from quizbank.formats.collector import Collector, question_place
from quizbank.formats.readers import qti_items
from quizbank.formats.safe_xml import BrokenXml, elements, root_name, text_at

ROOT = "questestinterop"


def roots_of(archive: Archive) -> dict[str, str]:
    """Each XML file's root. Quizzes are found by it, since manifests are often wrong or missing."""
    roots = {}
    for name in archive.names:
        if name.lower().endswith((".xml", ".qti", ".dat")):
            head = next(archive.chunks(name), b"")
            try:
                roots[name] = root_name(head)
            except BrokenXml:
                if ROOT.encode() in head or b"assessmentItem" in head:
                    raise
    return roots


def documents(roots: dict[str, str]) -> list[str]:
    names = [name for name, root in roots.items() if root == ROOT]
    # A cartridge has each quiz twice: whole in non_cc_assessments, and a subset elsewhere.
    whole = {posixpath.basename(name) for name in names if "non_cc_assessments/" in name}
    return [
        name
        for name in names
        if not name.endswith("/assessment_qti.xml") or f"{name.split('/')[-2]}.xml.qti" not in whole
    ]


def read(sources: Iterable[Iterable[bytes]], out: Collector, archive: Archive | None) -> None:
    find_file = Files(archive).find if archive else None
    first_seen: dict[tuple[str, int], int] = {}
    banks: set[str] = set()
    banks_used: set[str] = set()
    number = 0
    for document, chunks in enumerate(sources):
        for part in elements(chunks, ("item", "objectbank", "sourcebank_ref", "bankentry_item")):
            if part.tag == "objectbank":
                banks.add(part.get("ident", ""))
            elif part.tag != "item":
                banks_used.add(part.get("sourcebank_ref") or text_at(part, "."))
            else:
                identity = (part.get("ident", ""), hash(text_at(part, "presentation")))
                if first_seen.setdefault(identity, document) != document:
                    continue
                number += 1
                with out.item(question_place(number, part.get("title", ""))):
                    out.add(qti_items.record(part, out, find_file))
    if banks_used - banks:
        out.note(
            _(
                "The quiz draws on question banks that are not in this file. Export the whole "
                "course to include them."
            )
        )
