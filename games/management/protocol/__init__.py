"""Writes the scripts' type declarations and the protocol's reference from the Python types."""

from django.utils import translation

from games.management.protocol.areas import find_areas
from games.management.protocol.reference import reference_page
from games.management.protocol.typescript import declarations

# Every file that matches one of these is generated.
PATTERNS = ("types/*.d.ts", "docs/protocol-*.md")


def generated_files() -> dict[str, str]:
    """The text of each file, by its path from the root of the repository."""
    with translation.override("en"):
        live, *others = areas = find_areas()
        files = {f"types/{area.name}.d.ts": declarations(area, live, others) for area in areas}
        for area in areas:
            if area.is_documented:
                files[f"docs/{area.page}"] = reference_page(area, live, others)
        return files
