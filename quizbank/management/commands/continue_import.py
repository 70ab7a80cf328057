from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from django.utils import translation

from quizbank.importing.steps import work
from quizbank.models import Import


class Command(BaseCommand):
    help = "Reads, saves or undoes an import now, without waiting for the background worker."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", type=int)
        parser.add_argument("language")

    def handle(self, *args: Any, **options: Any) -> None:
        with translation.override(options["language"]):
            for import_ in Import.objects.filter(pk=options["id"]):
                work(import_)
