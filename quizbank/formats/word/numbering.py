"""Word's automatic numbers and letters, which are not in a paragraph's text."""

from typing import Any

from docx.oxml.ns import qn

_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]


def setting(element: Any, *path: str) -> str:
    """The value at a path such as pPr/numPr/numId, or nothing."""
    found = None if element is None else element.find("/".join(qn(f"w:{step}") for step in path))
    return "" if found is None else found.get(qn("w:val"), "")


class Numbering:
    """Returns a paragraph's label. Call it for every paragraph in order, since it counts them."""

    def __init__(self, definitions: Any) -> None:
        parts = [] if definitions is None else list(definitions)
        self.lists = {p.get(qn("w:numId")): p for p in parts if p.tag == qn("w:num")}
        self.levels = {
            (part.get(qn("w:abstractNumId")), level.get(qn("w:ilvl"))): level
            for part in parts
            for level in part.findall(qn("w:lvl"))
        }
        self.counts: dict[str, dict[int, int]] = {}  # Lists with one definition count together.
        self.begun: set[tuple[str, int]] = set()

    def label(self, list_id: str, depth: int) -> str:
        if list_id not in self.lists:
            return ""
        level, restart = self._level(list_id, depth)
        counts = self.counts.setdefault(setting(self.lists[list_id], "abstractNumId"), {})
        if restart and (list_id, depth) not in self.begun:
            counts[depth] = int(restart)
        else:
            counts[depth] = counts.get(depth, int(setting(level, "start") or 1) - 1) + 1
        self.begun.add((list_id, depth))
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]
        label = setting(level, "lvlText")[:40].strip()
        if setting(level, "numFmt") == "bullet":
            return "•" if label else ""  # A blank bullet only indents an item's later paragraphs.
        for outer in range(min(depth, 8) + 1):
            style = setting(self._level(list_id, outer)[0], "numFmt")
            label = label.replace(f"%{outer + 1}", _written(counts.get(outer, 1), style))
        return f"{label}." if label.isalnum() else label

    def _level(self, list_id: str, depth: int) -> tuple[Any, str]:
        """How the level is written, and the number at which this list begins it again, if any."""
        instance = self.lists[list_id]
        level = self.levels.get((setting(instance, "abstractNumId"), str(depth)))
        for override in instance[:10]:
            if override.get(qn("w:ilvl")) == str(depth):
                own = override.find(qn("w:lvl"))
                return level if own is None else own, setting(override, "startOverride")
        return level, ""


def _written(count: int, style: str) -> str:
    if style.endswith("Letter"):
        text = chr(ord("a") + (count - 1) % 26)
    elif style.endswith("Roman") and 0 < count <= len(_ROMAN):
        text = _ROMAN[count - 1]
    else:
        return "" if style == "none" else str(count)
    return text.upper() if style.startswith("upper") else text
