"""The shape of every view. The scripts' types and the protocol's reference come from these.

A docstring under a field is published in the reference. After a change here, run the
`generate_protocol` command.
"""

from typing import NamedTuple


class Published(NamedTuple):
    area: str
    type: type
    documented: bool


published: list[Published] = []


def publish(area: str, *types: type, documented: bool = True) -> None:
    """Declare JSON that scripts get outside a view, such as the reply of an HTTP route.

    The types go into `types/AREA.d.ts` and, if `documented`, into `docs/protocol-AREA.md`.
    """
    published.extend(Published(area, each, documented) for each in types)
