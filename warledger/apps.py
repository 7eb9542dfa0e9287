import gc
import logging

from django.apps import AppConfig, apps
from django.db.models.signals import pre_migrate

from warledger.copies import before_migrating
from warledger.logs import without_secrets


class WarledgerConfig(AppConfig):
    name = "warledger"

    def ready(self) -> None:
        # It is sent once for each app that has models, whichever command migrates.
        pre_migrate.connect(before_migrating, sender=apps.get_app_config("campaign"))
        logging.setLogRecordFactory(without_secrets)
        # A forecast makes thousands of objects that live until it ends. At Python's usual
        # threshold the collector walks them over and over, for a tenth of the request's time.
        gc.set_threshold(20_000)
        gc.freeze()  # The code stays for good, so no collection need look at it.
