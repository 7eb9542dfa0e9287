"""The fault drill. DRILL_TURNS asks for a longer one, and DRILL_SEED for another."""

import os
import random
import re
from collections import defaultdict
from contextlib import ExitStack

import pytest

from tests.processes.drill.playing import STEPS, Table
from tests.processes.drill.sites import SLUG, Composed, Embedded

pytestmark = [pytest.mark.services, pytest.mark.long]

WORST_STEP = {
    "site killed": "running",
    "worker killed": "running",
    "beat killed": "ordering",
    "server killed": "publishing",
    "database crashed": "publishing",
    "Redis killed": "closing",
    "Redis wiped": "resolving",
    "SMTP dropped": "ordering",
}


def schedule(faults, chance):
    """Each fault once, where it hurts most. Every third further turn has any, at any step."""
    first = [(fault, WORST_STEP[fault]) for fault in chance.sample(faults, len(faults))]
    further = int(os.environ.get("DRILL_TURNS") or 0) - len(first)
    return first + [
        (chance.choice(faults) if n % 3 == 2 else None, chance.choice(STEPS))
        for n in range(further)
    ]


def orders_reported(messages):
    """By reader, the orders in each report. A mailbox shows a letter that came twice as one."""
    found = defaultdict(list)
    for letter in {one["Message-ID"]: one for one in messages}.values():
        if "Report for" in letter["Subject"]:
            text = letter.get_body(["plain"]).get_content()
            found[letter["To"]].append(re.findall(r"Ask the GM:\s+“(order-[\w-]+)”", text))
    return {reader: sorted(reports) for reader, reports in found.items()}


@pytest.mark.parametrize("hosting", [Composed, Embedded], ids=["composed", "embedded"])
def test_turns_survive_faults(tmp_path, hosting):
    chance = random.Random(int(os.environ.get("DRILL_SEED") or 1))
    with ExitStack() as running:
        site = hosting(tmp_path, running)
        table, faults = Table(site, chance), schedule(list(site.faults), chance)
        for turn, (fault, step) in enumerate(faults, 1):
            table.play(turn, fault, step)
        site.wait_for(lambda: not site.unsent())
        assert site.mail.dropped

        turns = len(faults)
        published = site.query("SELECT turn FROM campaign_stage WHERE published_in IS NOT NULL")
        assert sorted(published) == [(turn,) for turn in range(1, turns + 1)]
        assert site.query("SELECT count(*) FROM campaign_revision WHERE kind = 'stage'") == [
            (turns,)
        ]
        acknowledged = defaultdict(list)
        for (_, nation), orders in table.saved.items():
            acknowledged[f"{nation}@players.invalid"].append(orders)
        assert orders_reported(site.mail.messages) == {
            reader: sorted(sheets) for reader, sheets in acknowledged.items()
        }
        points = table.gm("GET", "state/production_points/?kind=weaponry")["results"]
        assert sum(row["amount"] for row in points) == table.tally["orders saved"]
        assert "The ledger balances" in site.warledger("verify_campaign", SLUG)

    letters = [letter["Message-ID"] for letter in site.mail.messages]
    table.tally.update({"letters": len(set(letters)), "repeats": len(letters) - len(set(letters))})
    print(f"{turns} turns:", dict(sorted(table.tally.items())))
