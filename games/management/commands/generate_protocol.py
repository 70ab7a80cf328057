from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand, CommandError, CommandParser

import games
from games.management.protocol import PATTERNS, generated_files

CHECKOUT = Path(games.__file__).parent.parent


class Command(BaseCommand):
    help = "Write the scripts' type declarations and the protocol's reference, for maintainers."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--check", action="store_true", help="Write nothing, and fail if a file is out of date."
        )
        parser.add_argument(
            "--root", type=Path, default=CHECKOUT, help="The checkout to write in or to check."
        )

    def handle(self, *args: Any, check: bool, root: Path, **options: Any) -> None:
        if not (root / "docs").is_dir():
            raise CommandError(f"{root} has no docs folder. Pass a checkout as --root.")
        try:
            wanted = {root / name: text for name, text in generated_files().items()}
        except ImproperlyConfigured as error:
            raise CommandError(error) from error
        found = {path: path.read_text("utf-8") for each in PATTERNS for path in root.glob(each)}
        stale = sorted(path for path in wanted | found if wanted.get(path) != found.get(path))
        if check and stale:
            names = ", ".join(path.relative_to(root).as_posix() for path in stale)
            raise CommandError(f"Out of date: {names}. Run `python3 run.py generate_protocol`.")
        for path in stale:
            if path in wanted:
                path.parent.mkdir(exist_ok=True)
                path.write_text(wanted[path], "utf-8", newline="\n")
            else:
                path.unlink()
            self.stdout.write(f"Updated {path.relative_to(root).as_posix()}")
