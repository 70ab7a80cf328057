import pkgutil
from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import pgettext_lazy


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = pgettext_lazy("the admin’s section", "Games")

    def ready(self) -> None:
        """Import whatever registers itself: extensions, commands and activities."""
        import_module("games.live.sessions.rehearsal")
        for package in ("games.live.commands", "games.activities"):
            for module in pkgutil.iter_modules(import_module(package).__path__):
                import_module(f"{package}.{module.name}")
        import_module("games.reports.debrief")
        import_module("games.reports.question_performance")
        import_module("games.reports.stored_files")
