"""What follows from a sight's tables and the date alone is worked out once for each revision."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from campaign.engine.world import World
from campaign.models.state import Nation, Row

T = TypeVar("T")
P = ParamSpec("P")


@dataclass
class _Kept:
    given: object
    read: Mapping[type[Row], Mapping[str, Row]]
    result: Any

    def follows_from(self, view: World, given: object) -> bool:
        tables = ((view.rows(model), rows) for model, rows in self.read.items())
        return given == self.given and all(now is then or not (now or then) for now, then in tables)


def _shelf(nations: Collection[Nation]) -> dict[object, _Kept]:
    return {}


def kept(work_out: Callable[Concatenate[World, P], T]) -> Callable[Concatenate[World, P], T]:
    """Give the last result again, to a view that has the very tables from which it was made.

    So it is never stale, and never another seat's. Whoever gets it must not change it.
    """

    @wraps(work_out)
    def recall(view: World, /, *args: P.args, **kwargs: P.kwargs) -> T:
        shelf, given = view.derive(Nation, _shelf), (view.now, args, kwargs)
        if not ((last := shelf.get(work_out)) and last.follows_from(view, given)):
            read: dict[type[Row], Mapping[str, Row]] = {}
            seen = World(view.ruleset, view.now, lambda one: read.setdefault(one, view.rows(one)))
            result = work_out(seen, *args, **kwargs)
            # The nations hold the shelf, which must go with them.
            read.pop(view.ruleset.table_for(Nation), None)
            last = shelf[work_out] = _Kept(given, read, result)
        found: T = last.result
        return found

    return recall
