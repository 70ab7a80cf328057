"""Icons that a screen picks at run time, as plain shapes that it can draw without any markup."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from defusedxml.ElementTree import fromstring

from games.icons import icon_names, icon_svg

Shapes = list[tuple[str, dict[str, str]]]


def icon_shapes(names: Iterable[str]) -> dict[str, Shapes]:
    return {name: _shapes(name) for name in names}


def icons_named_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        if isinstance(value.get("icon"), str):
            yield value["icon"]
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from icons_named_in(item)


@cache
def _shapes(name: str) -> Shapes:
    # Frozen content may name an icon that Lucide has since removed.
    drawing = fromstring(icon_svg(name if name in icon_names() else "circle"))
    return [(shape.tag, shape.attrib) for shape in drawing]
