"""Sends the mail from a thread beside the worker, so that a slow mail server holds up no turn."""

import logging
import threading

from celery import current_app
from django.db import connection

from campaign import outbox

logger = logging.getLogger(__name__)


class Postman:
    """However often it is called during a round, it makes one more."""

    def __init__(self) -> None:
        self._called, self._hired = threading.Event(), threading.Lock()

    def call(self) -> None:
        if current_app.conf.task_always_eager:
            outbox.send_due()
            return
        self._called.set()
        # Not started on import: a thread would not survive the fork that makes a worker.
        if self._hired.acquire(blocking=False):
            threading.Thread(target=self._rounds, name="mail", daemon=True).start()

    def _rounds(self) -> None:
        while self._called.wait():
            self._called.clear()
            try:
                outbox.send_due()
            except Exception:
                logger.exception("Sending the mail failed")
            finally:
                connection.close()


POSTMAN = Postman()
