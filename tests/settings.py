"""The product's settings, kept away from any real home, mail server and queue."""

import os
import tempfile

_home = tempfile.TemporaryDirectory(prefix="warledger-tests-", ignore_cleanup_errors=True)
os.environ["WARLEDGER_HOME"] = _home.name
for name in ("EMAIL_URL", "WARLEDGER_URL"):
    os.environ.pop(name, None)

from warledger.settings import *  # noqa: E402, F403
from warledger.settings import DATABASES, HOME  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, since threads must lock each other out as they do in a real server.
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
MAIL_CONFIGURED = True
API_RATE = 10**6
CELERY_BROKER_URL = "memory://"
CELERY_TASK_ALWAYS_EAGER = CELERY_TASK_EAGER_PROPAGATES = True
WHITENOISE_AUTOREFRESH = True  # Or every new client would list all the static files.
