"""Wakes a worker. The database says what is to be done, so a lost wake-up only costs time."""

import logging

from celery import current_app
from django.db import transaction
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


def wake(task: str, *args: int) -> None:
    """Queue one of `campaign.tasks`, once the current transaction has committed."""

    def send() -> None:
        try:
            current_app.tasks[f"campaign.tasks.{task}"].delay(*args)
        except OperationalError as error:
            logger.warning("The queue is out of reach, so %s waits for the sweep: %s", task, error)

    transaction.on_commit(send)
