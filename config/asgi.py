"""The ASGI application. `serve` runs it under Daphne; run `setup` before any other server."""

import os

import django

from config.gateway import behind_proxy, with_bounded_body
from config.handler import PooledHandler
from config.static_files import StaticFiles

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)
pages = PooledHandler()

from games.live.serving.routing import with_live_routes  # noqa: E402 (needs Django set up)

application = StaticFiles(behind_proxy(with_bounded_body(with_live_routes(pages))))
