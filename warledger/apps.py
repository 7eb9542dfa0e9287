import gc
import logging

from django.apps import AppConfig

from warledger.logs import without_secrets


class WarledgerConfig(AppConfig):
    name = "warledger"

    def ready(self) -> None:
        logging.setLogRecordFactory(without_secrets)
        # A forecast makes thousands of objects that live until it ends. At Python's usual
        # threshold the collector walks them over and over, for a tenth of the request's time.
        gc.set_threshold(20_000)
