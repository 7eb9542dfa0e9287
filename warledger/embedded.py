"""A Celery worker and the sweep's clock, as threads of the server, for a host with no Redis."""

import threading
import time

from django.conf import settings

from campaign.tasks import sweep
from warledger.celery import app


def _tick() -> None:
    while True:
        sweep.delay()
        time.sleep(settings.SWEEP_SECONDS)


def start_worker() -> None:
    worker = app.WorkController(
        pool_cls="solo",
        concurrency=1,
        without_mingle=True,
        without_gossip=True,
        without_heartbeat=True,
    )
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    threading.Thread(target=_tick, name="sweep", daemon=True).start()
