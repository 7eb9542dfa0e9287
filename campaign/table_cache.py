"""The versions of tables that a process keeps. A version never changes, so none goes stale."""

from __future__ import annotations

import gc
import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from campaign.engine.versions import Version
from campaign.models import Row

ROWS_KEPT = 10_000
"""Beside the largest campaign's. A row takes about 2 kB, with each sight's copy of it."""


def number_of(stamp: str) -> int:
    return int(stamp.partition(":")[0])


@dataclass
class _Tables:
    """Of one campaign."""

    versions: dict[type[Row], dict[str, Version]] = field(default_factory=dict)
    rows: int = 0

    def keep(self, model: type[Row], stamp: str, version: Version) -> None:
        # The newest stays, so that one player's look at the past does not slow the others.
        kept = self.versions.get(model, {})
        newer = sorted((one for one in kept if number_of(one) > number_of(stamp)), key=number_of)
        self.versions[model] = {one: kept[one] for one in newer[-1:]} | {stamp: version}
        # An empty table counts too, or campaigns of nothing else would never be dropped.
        self.rows += sum(len(one) + 1 for one in self.versions[model].values())
        self.rows -= sum(len(one) + 1 for one in kept.values())


class TableCache:
    """Drops the campaigns that were used longest ago."""

    def __init__(self) -> None:
        self._campaigns = OrderedDict[int, _Tables]()
        self._lock, self._dropped = threading.Lock(), 0

    def get(
        self, campaign_id: int, model: type[Row], stamp: str, load: Callable[[], Version]
    ) -> Version:
        with self._lock:
            if tables := self._campaigns.get(campaign_id):
                self._campaigns.move_to_end(campaign_id)
                if stamp in (kept := tables.versions.get(model, {})):
                    return kept[stamp]
        version = load()
        with self._lock:
            self._campaigns.setdefault(campaign_id, _Tables()).keep(model, stamp, version)
            while self._too_many():
                self._dropped += self._campaigns.popitem(last=False)[1].rows
            if litter := self._dropped > ROWS_KEPT / 4:
                self._dropped = 0
        if litter:
            gc.collect()  # Finished worlds hold them in cycles, which are seldom looked for.
        return version

    def _too_many(self) -> bool:
        sizes = [tables.rows for tables in self._campaigns.values()]
        return sum(sizes) - max(sizes) > ROWS_KEPT

    def clear(self) -> None:
        with self._lock:
            self._campaigns.clear()
