"""What must hold of a frozen campaign, whether it came from the database or from a backup."""

import json
from pathlib import Path

from django.test import Client
from django.test.utils import setup_test_environment

from campaign import simulating, store, verifying
from campaign.management.base import migrate
from campaign.models import Campaign
from tests.cast import words
from tests.frozen.digests import changed_tables

DATABASE, RECORD = "sqlite.sql.xz", "record.json"
PASSWORD, VETO = "kept on ice", "Not in this weather"


def record_in(folder):
    return json.loads(Path(folder, RECORD).read_text("utf-8"))


def faults(campaign):
    return [*verifying.ledger_faults(campaign), *verifying.dice_faults(campaign)]


def check_and_play_on(campaign, frozen, player):
    assert (changed := changed_tables(campaign, frozen["tables"])) == [], changed
    assert (campaign.date, faults(campaign)) == (frozen["date"], [])
    own, turn = f"/campaigns/{campaign.slug}/nations/{frozen['nation']}/", campaign.stage.turn
    for page in ("orders/", "ledger/", "reports/1/"):
        assert player.get(own + page).status_code == 200, page

    campaign, result = simulating.resolve_and_publish(campaign)
    statuses = [outcome["status"] for outcome in result["outcomes"][frozen["nation"]]]
    assert len(statuses) == frozen["lines"] and "done" in statuses, statuses
    assert VETO in words(player.get(f"{own}reports/{turn}/1/"))
    if campaign.stage.turn == turn:
        campaign, _ = simulating.play(campaign, 1, seed=1)
    assert (campaign.stage.turn, faults(campaign)) == (turn + 1, [])


def open_site(folder):
    """Runs in a process whose home holds the frozen database."""
    setup_test_environment()
    migrate()
    player = Client()
    assert player.post("/sign-in/", {"username": "player", "password": PASSWORD}).status_code == 302
    for name, frozen in record_in(folder).items():
        check_and_play_on(store.fetch(Campaign.objects.get(slug=name).pk), frozen, player)
        print(name)
