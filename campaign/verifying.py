"""Checks a stored campaign against its own history."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterator

import orjson

from campaign import store
from campaign.dice_log import dice_of, turns_of
from campaign.engine.results import pack
from campaign.engine.world import World
from campaign.figures import figure, from_millionths, millionths
from campaign.models import GM, Campaign, Entry
from campaign.models.state import FOREVER
from campaign.sight import Sight


def state_digest(world: World) -> str:
    """A hash of a world's rows, free of ids, the slug, seeds and clock times."""
    tables = {}
    for name, model in world.ruleset.tables_by_name.items():
        if rows := [row for _, row in sorted(world.rows(model).items()) if not row.spent]:
            tables[name] = pack(model, rows)
    return hashlib.sha256(orjson.dumps(tables, option=orjson.OPT_SORT_KEYS)).hexdigest()


def digest(campaign: Campaign) -> str:
    return state_digest(store.current_world(campaign))


def ledger_faults(campaign: Campaign) -> Iterator[str]:
    """In every revision, each account must have changed by just the sum of its entries."""
    gaps: Counter[tuple[int, str, str]] = Counter()
    entries = Entry.ever.filter(campaign=campaign)
    for revision, name, key, amount in entries.values_list(
        "revision", "ledger", "account", "amount"
    ):
        gaps[revision, name, key] -= millionths(amount)
    for name, model in campaign.ruleset.ledgers.items():
        rows = model._default_manager.filter(campaign=campaign)
        for key, since, until, amount in rows.values_list("key", "since", "until", "amount"):
            gaps[since, name, key] += millionths(amount)
            if until != FOREVER:
                gaps[until, name, key] -= millionths(amount)
    for (revision, name, key), gap in sorted(gaps.items()):
        if gap:
            size = figure(from_millionths(gap))
            yield f"Revision {revision}: {key} in {name} moved by {size} more than its entries."


def dice_faults(campaign: Campaign) -> Iterator[str]:
    """Each revealed seed must match its published hash, and give the rolls on record.

    That holds for attempts that a rewind undid too.
    """
    for seeded in reversed(dice_of(campaign, Sight.of_nation(GM), turns_of(campaign))):
        for fault in seeded.faults():
            yield f"{campaign.ruleset.calendar.date(seeded.turn)}: {fault}"
