"""The one place that loads a world from the database, and the one that writes a revision."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import orjson
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.db.models import F, JSONField, Model

from campaign.engine.refusals import RuleFault
from campaign.engine.results import Result
from campaign.engine.versions import Version
from campaign.engine.world import World
from campaign.figures import millionths
from campaign.models import Campaign, Entry, Notice, Revision, Roll, Row
from campaign.models.state import FOREVER
from campaign.table_cache import TableCache, number_of

BATCH = 2000

_kept = TableCache()


@contextmanager
def locked(campaign_id: int) -> Iterator[Campaign]:
    """A transaction in which nobody else writes to this campaign, and the campaign as it now is."""
    with transaction.atomic():
        # Lock first and read after: a join that waited for the lock would see stale related rows.
        Campaign.objects.filter(pk=campaign_id).update(inputs=F("inputs"))
        yield fetch(campaign_id)


@contextmanager
def writing(campaign: Campaign) -> Iterator[Campaign]:
    """`locked`, for writing an input. It gives the same object back if nothing came between.

    Every change to a campaign, its stage or its sheets raises the count of inputs, so an unchanged
    count shows that whatever was read since this campaign was fetched still holds.
    """
    with transaction.atomic():
        row, raised = Campaign.objects.filter(pk=campaign.pk), F("inputs") + 1
        if row.filter(inputs=campaign.inputs).update(inputs=raised):
            yield campaign
            campaign.inputs += 1
        else:
            row.update(inputs=raised)
            yield fetch(campaign.pk)


@contextmanager
def snapshot(campaign_id: int) -> Iterator[Campaign]:
    """For a long read: the campaign at one moment, while others go on writing to it."""
    if connection.in_atomic_block:  # Too late to choose how the transaction reads.
        with locked(campaign_id) as campaign:
            yield campaign
        return
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        else:  # Give back the write lock that every transaction here begins with.
            cursor.execute("COMMIT")
            cursor.execute("BEGIN DEFERRED")
        yield fetch(campaign_id)


def fetch(campaign_id: int) -> Campaign:
    return Campaign.objects.select_related("latest_revision", "latest_stage").get(pk=campaign_id)


def count_input(campaign: Campaign) -> None:
    """Under the lock: note that something a draft depends on was written, so it is stale."""
    campaign.inputs += 1
    Campaign.objects.filter(pk=campaign.pk).update(inputs=campaign.inputs)


def _version(model: type[Row], campaign_id: int, stamp: str) -> Version:
    """One version of a table. It never changes, so any process may keep it, or not.

    The stamp's random token keeps a rolled-back or restored database from meeting stale rows.
    """

    def load() -> Version:
        number, rows = number_of(stamp), model._default_manager.filter(campaign=campaign_id)
        stored = rows.filter(since__lte=number, until__gt=number).values()
        return Version(model.make(**values) for values in stored)

    return _kept.get(campaign_id, model, stamp, load)


def forget_loaded_tables() -> None:
    _kept.clear()


def world_at(campaign: Campaign, revision: Revision, now: int) -> World:
    def source(model: type[Row]) -> Mapping[str, Row]:
        stamp = revision.stamps.get(model.table().name)
        return _version(model, campaign.pk, stamp) if stamp else {}

    return World(campaign.ruleset, now, source)


def current_world(campaign: Campaign) -> World:
    return world_at(campaign, campaign.head, campaign.stage.turn)


def check_ledger(before: World, result: Result) -> None:
    """For every account, the opening balance plus the entries must be the closing balance."""
    gaps: Counter[tuple[str, str]] = Counter()
    for entry in result["entries"]:
        gaps[entry["ledger"], entry["account"]] += entry["amount"]
    for name, change in result["changes"].items():
        if ledger := before.ruleset.ledgers.get(name):
            for key in change["closed"]:
                gaps[name, key] += millionths(before.get(ledger, key).amount)
            for row in change["opened"]:
                gaps[name, row["key"]] -= row["amount"]
    for (name, key), gap in gaps.items():
        if gap:
            raise RuleFault(f"The entries of {key} in {name} do not add up to its change.")


def insert(model: type[Model], rows: Sequence[Mapping[str, Any]], **shared: int) -> None:
    """Insert rows that are already in their stored form, several times faster than bulk_create."""
    if not rows:
        return
    names = list(rows[0])
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    in_json = [isinstance(field, JSONField) for field in fields]
    records = (
        [
            orjson.dumps(row[name]).decode() if json and row[name] is not None else row[name]
            for name, json in zip(names, in_json, strict=True)
        ]
        + list(shared.values())
        for row in rows
    )
    columns = [connection.ops.quote_name(name) for name in (*(f.column for f in fields), *shared)]
    target = f"{connection.ops.quote_name(model._meta.db_table)} ({', '.join(columns)})"
    with connection.cursor() as cursor, connection.wrap_database_errors:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for record in records:
                    copy.write_row(record)
        else:
            marks = ", ".join(["%s"] * len(columns))
            cursor.executemany(f"INSERT INTO {target} VALUES ({marks})", list(records))


def commit(
    campaign: Campaign,
    before: World,
    result: Result,
    kind: Revision.Kind,
    author: User | None,
    reason: str,
) -> Revision:
    """Under the lock: close the rows that changed, insert their successors and book the ledger."""
    check_ledger(before, result)
    last = campaign.latest_revision
    number = last.number + 1 if last else 1
    stamps = dict(last.stamps) if last else {}
    for name, change in result["changes"].items():
        model = campaign.ruleset.tables_by_name[name]
        live = model._default_manager.filter(campaign=campaign, until=FOREVER)
        for start in range(0, len(change["closed"]), BATCH):
            live.filter(key__in=change["closed"][start : start + BATCH]).update(until=number)
        insert(model, change["opened"], campaign_id=campaign.pk, since=number, until=FOREVER)
        stamps[name] = f"{number}:{secrets.token_hex(8)}"

    origin = {"campaign_id": campaign.pk, "revision": number, "turn": before.now}
    insert(Entry, result["entries"], **origin)
    insert(Notice, result["news"], **origin)
    insert(Roll, result["rolls"], **origin)

    campaign.latest_revision = Revision.objects.create(
        campaign=campaign,
        number=number,
        turn=before.now,
        kind=kind,
        author=author,
        reason=reason,
        stamps=stamps,
    )
    campaign.inputs += 1
    campaign.save(update_fields=["latest_revision", "inputs"])
    return campaign.latest_revision
