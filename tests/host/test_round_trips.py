"""A campaign in the middle of play goes out and comes back the same."""

import pytest
from django.db import transaction

from campaign import simulating, store
from campaign.engine.registry import RULESETS

TURNS = 14


@pytest.fixture(scope="module", params=sorted(RULESETS))
def simulated(request, django_db_setup, django_db_blocker):
    """Each ruleset is played once, in a transaction that its tests' own are nested in."""
    with django_db_blocker.unblock(), transaction.atomic():
        campaign = simulating.start_simulation(RULESETS[request.param], seed=1)
        yield simulating.play(campaign, TURNS, seed=1)[0].pk
        transaction.set_rollback(True)


@pytest.fixture
def played(simulated, db):
    return store.fetch(simulated)
