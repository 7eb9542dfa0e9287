"""What a GM adds to the book: changes to its tables, resources, and recurring incomes and costs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from django.core.exceptions import ValidationError

from campaign.figures import LARGEST
from campaign.models.columns import Column, Key, Ref, SeenBy, Text, When, WhenIfEver, Whole
from campaign.models.state import Account, Nation, Row

if TYPE_CHECKING:
    from campaign.engine.world import World


class TableRule(Row):
    """The GM's value for one cell of a table of the book's, such as a price, from a given turn."""

    book = Key("table")
    record = Key()
    heading = Key("column")
    what = Text()
    value = Text(blank=True)
    was = Text(blank=True, help_text="Filled in as the change is made.")
    first = When("from")
    reason = Text(blank=True)

    seen_by = SeenBy.ALL
    identity = ("book", "record", "heading", "first")

    def label(self, world: World) -> str:
        return self.what

    def model(self, world: World) -> type[Row]:
        return world.ruleset.book_tables[self.book]

    def column(self, world: World) -> Column[Any]:
        return self.model(world).open_columns()[self.heading]

    def check_in(self, world: World) -> None:
        if self.book not in world.ruleset.book_tables:
            raise ValidationError({"book": f"The book has no table “{self.book}”."})
        if self.heading not in self.model(world).open_columns():
            raise ValidationError({"heading": f"No column “{self.heading}” can be changed."})


class HouseResource(Row):
    """A resource that the rulebook does not have. No rule moves it: only the GM's word does."""

    name = Text()
    meaning = Text("what it is for", blank=True)

    seen_by = SeenBy.ALL


class HouseAccount(Account):
    resource = Ref(HouseResource)

    identity = ("nation", "resource")

    def label(self, world: World) -> str:
        return world.name(HouseResource, self.resource)


class Recurring(Row):
    """An income, or below 0 a cost, that one nation has every so many turns."""

    nation = Ref(Nation)
    name = Text()
    account = Key(help_text="Its ledger and its key, as in “economy_points:germany”.")
    amount = Whole(least=-LARGEST)
    first = When("from")
    last = WhenIfEver("until")
    every = Whole("turns between", least=1, default=1)
    owed = Whole("still owed", default=0)

    class Meta(Row.Meta):
        verbose_name = "recurring item"

    def falls_in(self, turn: int) -> bool:
        return self.next_from(turn) == turn

    def next_from(self, turn: int) -> int | None:
        """The first turn, from this one on, in which it falls due."""
        due = max(self.first, turn + (self.first - turn) % self.every)
        return due if self.last is None or due <= self.last else None

    def check_in(self, world: World) -> None:
        if self.last is not None and self.last < self.first:
            raise ValidationError({"last": "It cannot end before it begins."})
