"""A third party's game from before there were bundles, with a script of its own."""

from django.apps import AppConfig


class CoinConfig(AppConfig):
    name = "tests.coin"

    def ready(self):
        from games.live.registry import Screen, register_activity
        from tests.race.game import RaceActivity
        from tests.race.rules import RaceRules

        class CoinRules(RaceRules):
            key = "coin"

        class CoinActivity(RaceActivity):
            rules = CoinRules()
            title = "Coin"
            screens = {
                "student": Screen("coin/screen.html", ("coin/screen.js",), ("coin/screen.css",))
            }

        register_activity(CoinActivity())
