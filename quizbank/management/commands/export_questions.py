import json
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError, CommandParser

from quizbank import formats
from quizbank.management.teachers import teacher_named
from quizbank.models import Question, QuestionSet


class Command(BaseCommand):
    help = "Writes every question, or those of one set or teacher, to standard output or a file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--format", choices=formats.EXPORT_FORMATS, default="json")
        parser.add_argument("--json", dest="format", action="store_const", const="json")
        parser.add_argument("--set", metavar="NAME", help="only the questions of this set")
        parser.add_argument("--teacher", metavar="USER", help="only this teacher's, or their set")
        parser.add_argument("--output", metavar="FILE", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        questions = Question.objects.select_related("image").order_by("id")
        teacher = teacher_named(options["teacher"])
        if name := options["set"]:
            members = questions.filter(memberships__question_set=self._set_named(name, teacher))
            questions = members.order_by("memberships__position", "id")
        elif teacher:
            questions = questions.filter(owner=teacher)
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

    def _set_named(self, name: str, teacher: User | None) -> QuestionSet:
        """Names can repeat. As in an import, the shared bank's set comes first, then the oldest."""
        sets = QuestionSet.objects.filter(name=name, questions__in=Question.objects.all())
        named = list((sets.filter(owner=teacher) if teacher else sets).distinct().order_by("pk"))
        if not named:
            raise CommandError(f"No set named “{name}” has any questions.")
        named = [each for each in named if each.owner_id is None] or named
        owners = sorted({str(each.owner) for each in named})
        if len(owners) > 1:
            ways = [f"  --teacher {owner}" for owner in owners]
            problem = f"Several teachers have a set named “{name}”. Add one of:"
            raise CommandError("\n".join([problem, *ways]))
        if len(named) > 1:
            self.stderr.write(f"{len(named)} sets are named “{name}”. This is the oldest.")
        return named[0]
