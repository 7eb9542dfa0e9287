"""What a campaign holds, by the tables and columns that it had when it was frozen."""

import hashlib
import json
from itertools import islice

from django.apps import apps

from campaign import copying

RENEWED = {"stamps"}
"""They name a process's copies of tables, and a restore makes new ones."""


def _plain(value):
    return bytes(value).hex() if isinstance(value, bytes | memoryview) else str(value)


def _digest(records, columns):
    rows = [[record[name] for name in columns] for record in records]
    return hashlib.sha256(json.dumps(rows, sort_keys=True, default=_plain).encode()).hexdigest()[
        :16
    ]


def digests_of(campaign):
    """For each table that has rows: a digest, the number of rows, and the columns' names."""
    found = {}
    for model in copying.tables(campaign):
        if records := list(copying.records(campaign, model)):
            columns = [name for name in copying.columns(model) if name not in RENEWED]
            digest = _digest(records, columns)
            found[model._meta.label_lower] = " ".join([digest, str(len(records)), *columns])
    return found


def changed_tables(campaign, digests):
    """A column or a table that has been added since counts for nothing, nor does a later row."""
    changed = []
    for table, recorded in digests.items():
        digest, count, *columns = recorded.split()
        records = islice(copying.records(campaign, apps.get_model(table)), int(count))
        if _digest(records, columns) != digest:
            changed.append(table)
    return changed
