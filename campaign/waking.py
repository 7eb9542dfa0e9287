"""Wakes a worker. The database says what is to be done, so a lost wake-up only costs time."""

import datetime
import logging

from celery import current_app
from django.conf import settings
from django.db import transaction
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)

SWEEP = datetime.timedelta(seconds=settings.SWEEP_SECONDS)
"""Leases and waits are counted in sweeps, since it is a sweep that finds them over."""


def wake(task: str, *args: int) -> None:
    """Queue one of `campaign.tasks`, once the current transaction has committed."""

    def send() -> None:
        try:
            current_app.tasks[f"campaign.tasks.{task}"].delay(*args)
        except OperationalError as error:
            logger.warning("The queue is out of reach, so %s waits for the sweep: %s", task, error)

    transaction.on_commit(send)
