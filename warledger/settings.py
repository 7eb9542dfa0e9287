"""Settings. docs/hosting.md lists the environment variables that they read."""

import datetime
import os
from importlib.metadata import entry_points
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONCE, NONE, SELF

from warledger import environment
from warledger.home import IS_CHECKOUT, PACKAGE, find_home, secret_key, sqlite_file

django_stubs_ext.monkeypatch()

HOME = find_home()
ASSETS = PACKAGE.parent if IS_CHECKOUT else PACKAGE

DEBUG = False
SECRET_KEY = os.environ.get("SECRET_KEY") or secret_key(HOME)

PORT = environment.read("PORT", environment.port_number, "a number from 1 to 65535") or 8000
PUBLIC_URL = environment.read(
    "WARLEDGER_URL", environment.origin, "like https://war.example.org, with no path"
)
SITE_URL = PUBLIC_URL or f"http://127.0.0.1:{PORT}"
ALLOWED_HOSTS = [*environment.LOOPBACK, urlsplit(SITE_URL).hostname]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if SITE_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]  # It is asked from behind the proxy.
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains, and preloading, would bind the host's other sites too.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "warledger",
    "rulesets.grand_strategy",
    "rulesets.eastern_front",
    "rulesets.weltkrieg",
    "rulesets.island_war",
    *sorted(added.module for added in entry_points(group="warledger.rulesets")),
    "diplomacy",
    "military",
    "economy",
    "campaign",
    "campaign.apps.DeskConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaign.accounts.own_time_zone",
    "campaign.views.problems.refuse_large_bodies",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "warledger.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates" / "desk"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    },
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates" / "site"],
        "OPTIONS": {"environment": "campaign.templating.environment"},
    },
]
DATA_UPLOAD_MAX_NUMBER_FILES = 200  # An import may be a CSV file for each of as many tables.
STATIC_URL = "static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "style-src": [SELF, NONCE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, dict[str, Any]] = {
    "default": {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
    | (
        environment.read(
            "DATABASE_URL", environment.database, "like postgres://user:password@host:5432/name"
        )
        or {"ENGINE": "django.db.backends.sqlite3", "NAME": sqlite_file(HOME)}
    )
}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # IMMEDIATE makes each transaction take the write lock first, which is the campaign's lock here.
    DATABASES["default"]["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
    }

LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "campaign.accounts.WithProfile"]
# Behind a proxy everyone has one IP address, so it must never lock anyone out by itself.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = datetime.timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_CALLABLE = "campaign.views.account.locked_out"
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

_mail = environment.read(
    "EMAIL_URL",
    environment.mail_server,
    "like smtp+tls://user:password@host (STARTTLS), smtp+ssl://... (TLS) or smtp://host,"
    " with the user and password percent-encoded",
)
MAIL_CONFIGURED = bool(_mail)
vars().update(_mail or {})
EMAIL_TIMEOUT = 30
DEFAULT_FROM_EMAIL = os.environ.get("EMAIL_FROM") or "Warledger <warledger@localhost>"

WEBHOOK_NETWORKS = (
    environment.read("WEBHOOK_NETWORKS", environment.networks, "like 192.168.1.0/24,127.0.0.1")
    or []
)

REDIS_URL = environment.read("REDIS_URL", environment.redis, "like redis://host:6379/0")
REDIS_PREFIX = os.environ.get("REDIS_PREFIX") or "warledger:"
SWEEP_SECONDS = 10
MOST_RUNS = 3  # Of one draft, so that a position that kills its worker cannot stop the others.
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    {
        "socket_connect_timeout": 2,
        "max_retries": 0,
        "global_keyprefix": REDIS_PREFIX,
        # With it, a worker that holds a wake-up when Redis stops dies trying to hand it back.
        "ack_emulation": False,
    }
    if REDIS_URL
    else {"polling_interval": 0.05}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # A worker waits for Redis, however long it is away.
# A wake-up that is lost is made good by the sweep, so a request never waits to send one again.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULE = {"sweep": {"task": "campaign.tasks.sweep", "schedule": SWEEP_SECONDS}}
CELERY_BEAT_SCHEDULE_FILENAME = str(HOME / "beat-schedule")
CELERY_BEAT_SYNC_EVERY = 1  # The file's age then tells a health check that beat is alive.

API_RATE = environment.read("WARLEDGER_API_RATE", environment.count, "a number above 0") or 600
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["campaign.api.tokens.SeatToken"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["campaign.api.rendering.Json"],
    "DEFAULT_PARSER_CLASSES": ["campaign.api.rendering.JsonBody"],
    "DEFAULT_SCHEMA_CLASS": "campaign.api.describing.Conventions",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Warledger",
    "DESCRIPTION": "All that one seat can see and do in its campaign. To try a request, make a"
    " token under **World → API** and give it to **Authorize**. A write is real.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}, "waitress.queue": {"level": "ERROR"}},
}
