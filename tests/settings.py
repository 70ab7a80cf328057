"""The product's settings, cut off from any real installation that the environment names.

With ROUNDS_TEST_POSTGRES=1 the suite runs on a PostgreSQL and a Redis that `conftest.py` starts.
"""

import atexit
import os
import shutil
import tempfile

from tests.services import free_port, is_product_setting

ON_POSTGRES = os.environ.get("ROUNDS_TEST_POSTGRES") == "1"

for _name in [name for name in os.environ if is_product_setting(name)]:
    del os.environ[_name]
os.environ["ROUNDS_DATA_DIR"] = tempfile.mkdtemp(prefix="rounds-tests-")
os.environ["ROUNDS_TIME_ZONE"] = "UTC"
atexit.register(shutil.rmtree, os.environ["ROUNDS_DATA_DIR"], ignore_errors=True)
if ON_POSTGRES:
    os.environ["DATABASE_URL"] = f"postgres://postgres@127.0.0.1:{free_port()}/postgres"
    os.environ["REDIS_URL"] = f"redis://127.0.0.1:{free_port()}/0"

from config.settings import *  # noqa: E402, F403
from config.settings import BASE_DIR, DATA_DIR, DATABASES, LOGGING, TEMPLATES  # noqa: E402

if not ON_POSTGRES:
    # A file, so that threads lock and wait for each other as they do in a server.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

# For good, because changing this setting for one test would compile every template again.
TEMPLATES[0]["DIRS"].append(BASE_DIR / "tests/race/templates")
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
LOGGING["root"]["handlers"] = []  # pytest shows what a failing test logged.
