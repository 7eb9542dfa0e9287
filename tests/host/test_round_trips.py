"""A campaign in the middle of play goes out and comes back the same."""

from random import Random

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from campaign import simulating, store
from campaign.backups.writing import backup_of
from campaign.engine.registry import RULESETS
from campaign.models import Campaign
from campaign.stages import start_campaign
from campaign.verifying import digest, ledger_faults
from tests.host.test_backups import history
from tests.workbooks import position_in


@pytest.fixture(scope="module", params=[1, pytest.param(14, marks=pytest.mark.long)])
def turns(request):
    return request.param


@pytest.fixture(scope="module", params=sorted(RULESETS))
def simulated(request, turns, django_db_setup, django_db_blocker):
    """Each ruleset is played once, in a transaction that its tests' own are nested in."""
    with django_db_blocker.unblock(), transaction.atomic():
        campaign = simulating.start_simulation(RULESETS[request.param], seed=1)
        yield simulating.play(campaign, turns, seed=1)[0].pk
        transaction.set_rollback(True)


@pytest.fixture
def played(simulated, db):
    return store.fetch(simulated)


def orders_of(campaign):
    sheets = campaign.stage.sheets.values_list("nation", "lines")
    return {key: [(x["type"], x["values"]) for x in lines] for key, lines in sheets if lines}


def through_a_workbook(campaign, command, file):
    assert command("export_campaign", campaign.slug, file) == digest(campaign)
    copy = start_campaign(position_in(file.read_bytes()), None, slug=file.stem, name="Copy")
    assert digest(copy) == digest(campaign)
    assert (copy.date, copy.stage.name) == (campaign.date, campaign.stage.name)
    assert orders_of(copy) == orders_of(campaign)
    return copy


def test_a_workbook_comes_back_the_same_at_every_stage_and_plays_on(played, command, tmp_path):
    campaign, chance, turn = played, Random(1), played.stage.turn
    while campaign.stage.turn == turn:
        if campaign.plan.caretaker:
            campaign = simulating.give_all_orders(campaign, chance)
        campaign = through_a_workbook(campaign, command, tmp_path / f"copy-{campaign.pk}.xlsx")
        simulating.umpire(campaign, chance)
        campaign, _ = simulating.resolve_and_publish(store.fetch(campaign.pk))
        assert list(ledger_faults(campaign)) == []


def test_a_backup_comes_back_the_same_and_plays_the_same_next_turn(
    played, turns, command, tmp_path
):
    file = tmp_path / "war.zip"
    assert command("export_campaign", played.slug, file) == digest(played)
    assert command("import_campaign", file, "--slug", "again") == digest(played)
    both = [played, store.fetch(Campaign.objects.get(slug="again").pk)]
    with time_machine.travel(timezone.now(), tick=False):  # Sheets and rulings hold their times.
        original, restored = (simulating.play(one, 1, seed=2)[0] for one in both)
    assert restored.stage.turn == turns + 2
    assert digest(restored) == digest(original) != digest(played)
    one, other = (history(backup_of(campaign)) for campaign in (restored, original))
    assert one.keys() == other.keys()
    for name in one:  # Row by row: pytest would take hours to lay out a difference of the whole.
        for row, same in zip(one[name], other[name], strict=True):
            assert row == same, name
