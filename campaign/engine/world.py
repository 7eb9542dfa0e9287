"""The state of a campaign at one moment, in memory."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, TypeVar

from campaign.engine.versions import Version
from campaign.figures import listed
from campaign.models.state import Account, HouseRule, Nation, Row

if TYPE_CHECKING:
    from campaign.engine.ruleset import Ruleset
    from campaign.engine.settings import Settings

R = TypeVar("R", bound=Row)
A = TypeVar("A", bound=Account)
T = TypeVar("T")

Source = Callable[[type[Row]], Mapping[str, Row]]
"""Gives a table's rows by key, in the order of their keys."""


class _Tables(dict[type[Row], Any]):
    """Each is fetched when first asked for. An abstract model stands for the ruleset's own."""

    def __init__(self, ruleset: Ruleset, source: Source) -> None:
        self.ruleset, self.source = ruleset, source

    def __missing__(self, model: type[Row]) -> Mapping[str, Row]:
        own = self.ruleset.table_for(model)
        rows = self[model] = self.source(own) if own is model else self[own]
        return rows


class World:
    """Rows are shared between worlds, so only a `Turn`, which works on copies, may change one."""

    def __init__(self, ruleset: Ruleset, now: int, source: Source) -> None:
        self.ruleset = ruleset
        self.now = now
        self._tables: dict[type[Row], dict[str, Any]] = _Tables(ruleset, source)
        self._empty_accounts: dict[tuple[type[Row], str], Any] = {}
        self._worked_out: dict[object, Any] = {}

    @cached_property
    def settings(self) -> Settings:
        """As they are in this world's own turn."""
        settings = self.ruleset.settings()
        for rule in HouseRule.in_order(self):
            if rule.holds_in(self.now):
                settings.change(rule.setting, rule.value)
        return settings

    def on(self, turn: int) -> World:
        """The same state, at another date."""
        return World(self.ruleset, turn, self.rows)

    def settled(self) -> World:
        """For a turn that will change no more, so that `derive` need not work things out anew."""
        return World(self.ruleset, self.now, lambda model: Version.of(self.peek(model)))

    def date(self, turn: int) -> str:
        return self.ruleset.calendar.date(turn)

    def during(self, turn: int) -> str:
        return self.ruleset.calendar.during(turn)

    def span(self, first: int, last: int) -> str:
        if first == last:
            return f"from {self.date(first)}"
        return f"between {self.date(first)} and {self.date(last)}"

    def rows(self, model: type[R]) -> Mapping[str, R]:
        """A table by key."""
        return self._tables[model]

    def peek(self, model: type[R]) -> Mapping[str, R]:
        """`rows`, to be read at once and neither changed nor kept. It spares a turn its copies."""
        return self.rows(model)

    def derive(self, model: type[R], work_out: Callable[[Collection[R]], T]) -> T:
        """What follows from one table alone. It is kept with that version, so never change it."""
        rows = self.peek(model)
        return rows.derive(work_out) if isinstance(rows, Version) else work_out(rows.values())

    def all(self, model: type[R]) -> Collection[R]:
        return list(self._tables[model].values())

    def of(self, model: type[R], nation: str) -> list[R]:
        """The rows whose `nation` column names this one."""
        return [row for row in self._tables[model].values() if row.__dict__["nation"] == nation]

    def get(self, model: type[R], key: str) -> R:
        row: R = self._tables[model][key]
        return row

    def find(self, model: type[R], key: str) -> R | None:
        return self._tables[model].get(key)

    def name(self, model: type[Row], key: str) -> str:
        row = self.peek(model).get(key)
        return row.label(self) if row else key

    def mention(self, model: type[Row], key: str | None) -> str:
        """The name of something that was recorded earlier, and may be gone since."""
        if not key:
            return ""
        if row := self.find(model, key):
            return row.label(self)
        return f"[{self.ruleset.table_for(model).table().noun} no longer listed]"

    def account(self, model: type[A], identity: Sequence[str]) -> A:
        key = ":".join(identity)
        account: A | None = self._tables[model].get(key) or self._empty_accounts.get((model, key))
        if account is None:
            columns = dict(zip(model.identity, identity, strict=True))
            account = model.make(key=key, amount=0, **columns)
            self._empty_accounts[model, key] = account
        return account


def names_of(world: World, nations: Iterable[str]) -> str:
    return listed(world.name(Nation, key) for key in nations)


def once(work_out: Callable[[World], T]) -> Callable[[World], T]:
    """Keep a result with its world. It must follow from what no phase changes, like the map,
    or be a store that its module clears."""

    @wraps(work_out)
    def kept(world: World) -> T:
        if work_out not in world._worked_out:
            world._worked_out[work_out] = work_out(world)
        found: T = world._worked_out[work_out]
        return found

    return kept
