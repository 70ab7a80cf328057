import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from quizbank import formats
from quizbank.models import Question


class Command(BaseCommand):
    help = "Writes every question, or those of one set, to standard output or a file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--format", choices=formats.EXPORT_FORMATS, default="json")
        parser.add_argument("--json", dest="format", action="store_const", const="json")
        parser.add_argument("--set", metavar="NAME", help="only the questions of this set")
        parser.add_argument("--output", metavar="FILE", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        questions = Question.objects.select_related("image").order_by("id")
        if name := options["set"]:
            questions = questions.filter(sets__name=name).order_by("memberships__position", "id")
            if not questions.exists():
                raise CommandError(f"No set named “{name}” has any questions.")
        records = (question.record() for question in questions.iterator())
        export = formats.write_questions(records, options["format"], title=name or "")
        if path := options["output"]:
            try:
                path.write_bytes(export.data)
            except OSError as error:
                raise CommandError(f"Can't write {path}: {error.strerror}.") from error
        elif options["format"] == "json":
            # Escaped to ASCII, which survives any console's encoding.
            self.stdout.write(json.dumps(json.loads(export.data), indent=2))
        elif self.stdout.isatty() or not hasattr(self.stdout, "buffer"):
            raise CommandError("Give --output FILE for this format.")
        else:
            self.stdout.buffer.write(export.data)
        for loss in export.losses:
            self.stderr.write(loss)
