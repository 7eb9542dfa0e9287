"""The product's settings, with time sped up so that a lease runs out in seconds."""

from warledger.settings import *  # noqa: F403

SWEEP_SECONDS = 0.5
CELERY_BEAT_SCHEDULE["sweep"]["schedule"] = SWEEP_SECONDS  # noqa: F405
MOST_RUNS = 1000  # On a slow machine, leases this short also run out under living workers.
API_RATE = 10**6
