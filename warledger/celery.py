import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warledger.settings")

app = Celery("warledger")
app.config_from_object("django.conf:settings", namespace="CELERY")
# Redis gives out the lowest number first, and other tasks have 0. So the sweep never waits behind
# a queue of turns, nor a GM at the desk behind all the deadlines of an evening.
app.add_defaults(
    lambda: {
        "task_routes": {
            "campaign.tasks.resolve": {"priority": 3},
            "campaign.tasks.resolve_unattended": {"priority": 6},
        },
        "worker_prefetch_multiplier": 1,
    }
)
app.autodiscover_tasks()
