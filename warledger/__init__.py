# Loading the Celery app with the project makes it the one that the apps' tasks are sent through.
from warledger.celery import app as celery_app

__all__ = ["celery_app"]
