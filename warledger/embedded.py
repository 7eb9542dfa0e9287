"""A Celery worker and the sweep's clock, as threads of the server, for a host with no Redis."""

import logging
import threading
import time

from django.conf import settings
from django.db import close_old_connections

from campaign.tasks import sweep
from warledger.celery import app

logger = logging.getLogger(__name__)


def _tick() -> None:
    """The queue in memory has no priorities, so a sweep sent through it would wait behind turns."""
    while True:
        try:
            sweep()
        except Exception:
            logger.exception("The sweep failed")
        close_old_connections()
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
