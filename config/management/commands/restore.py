from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from config import preparation
from config.backups.restoring import keep_present_data, read_manifest, restore_backup
from config.progress import say
from games.network.servers import running_servers


class Command(BaseCommand):
    help = "Replace all data with a backup's. Stop every server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--noinput", "--no-input", action="store_true", help="do not ask first")

    def handle(self, *, file: Path, noinput: bool, **options: Any) -> None:
        manifest = read_manifest(file)
        # A server holds games in memory, and would write them over the restored ones.
        if servers := running_servers(settings.DATA_DIR):
            raise CommandError(f"Stop the server on port {servers[0].port} before restoring.")
        preparation.refuse_read_only_files()
        has_data = holds_data()
        if has_data and not noinput and not confirmed(manifest.created[:10]):
            raise CommandError(
                "Nothing was restored. Add --noinput to restore without being asked."
            )
        with preparation.one_at_a_time():
            if has_data:
                say(f"Saved the present data first: {keep_present_data()}")
            restore_backup(path=file, manifest=manifest)
        preparation.prepare(back_up=False)
        self.stdout.write(f"Restored {file}.")


def holds_data() -> bool:
    try:
        return not preparation.is_new()
    except DatabaseError:  # A damaged database is the usual reason for a restore.
        return True


def confirmed(date: str) -> bool:
    try:
        answer = input(f"Replace all data with the backup of {date}? Type yes to go on: ")
    except EOFError:
        return False
    return answer.strip().lower() == "yes"
