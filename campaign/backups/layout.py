"""What is where in a backup. docs/gm/backups.md gives the format."""

from __future__ import annotations

import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from campaign.copying import Table
from campaign.importing.limits import MEGABYTE, Limits

VERSION = 1
"""Raise it when a table or a column is renamed, dropped or given another meaning, and have
`reading.py` bring the older files up to date. One that is only added needs neither."""
MANIFEST = "warledger.json"

LIMITS = Limits(megabytes=200, rows=5_000_000)
MOST_PARTS = 100_000
MOST_PEOPLE = 1000
LONGEST_ROW = 32 * MEGABYTE

Name = Annotated[str, Meta(min_length=1, max_length=150)]
Moment = Annotated[datetime.datetime, Meta(tz=True)]


class Held(Struct):
    """A seat, and the account that had it."""

    username: Name
    address: str
    role: str
    nations: list[str]
    posts: dict[str, str]
    lent: dict[str, Moment]
    until: Moment | None


class Manifest(Struct):
    version: int
    made_at: Moment
    campaign: dict[str, Any]
    seats: Annotated[list[Held], Meta(max_length=MOST_PEOPLE)]
    tables: dict[str, Annotated[int, Meta(ge=0)]]
    """The number of rows in each that has any."""


def name_of(model: Table) -> str:
    return model._meta.label_lower


def table_path(model: Table) -> str:
    return f"tables/{name_of(model)}.jsonl"


def file_path(model: Table, place: int, column: str) -> str:
    return f"files/{name_of(model)}/{place}-{column}"
