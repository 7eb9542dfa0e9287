"""The bases of every table of state. The rules work on these same classes in memory."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Self

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models

from campaign.models.columns import Colour, Column, Exact, Flag, Key, Ref, SeenBy, Text, WhenIfEver

if TYPE_CHECKING:
    from campaign.engine.forms import Values
    from campaign.engine.turn import Turn
    from campaign.engine.world import World
    from campaign.models.stages import Line

FOREVER = 2**31 - 1

GM = "gm"
"""Stands where a nation's key would, for the GM's own sheet and for what only the GM is told."""

Audience = Collection[str] | None
"""The nations that may see something, or None for everyone. The GM sees it either way."""


@dataclass(frozen=True)
class Table:
    """What pages, reports, the API, the admin and the importer know of a model of state."""

    name: str
    title: str
    noun: str
    columns: tuple[Column[Any], ...]
    names: tuple[str, ...]
    values: Callable[[Row], tuple[Any, ...]]
    """A row's values, in the order of `names`: its key, then its columns."""


class CampaignKey(models.ForeignKey[Any, Any]):
    """Migrations hold it as a plain number.

    For each table that they create, they build every related model again. With some 200 tables
    of state, all related through the campaign, that would be most of a first start.
    """

    def clone(self) -> Any:
        return models.BigIntegerField(db_column="campaign_id")


class Row(models.Model):
    """One version of a thing: true from revision `since`, and replaced by revision `until`."""

    campaign = CampaignKey("campaign.Campaign", models.CASCADE, "+", db_index=False)
    key = models.CharField(max_length=300)
    since = models.IntegerField()
    until = models.IntegerField(default=FOREVER)

    seen_by: ClassVar[SeenBy] = SeenBy.OWNER
    in_brief: ClassVar[bool] = False
    """Whether someone who takes a nation over is told of its rows first."""
    in_the_book: ClassVar[bool] = False
    """Whether it is a public table of the rules, such as a price list, that house rules change."""
    identity: ClassVar[tuple[str, ...]] = ()
    """The columns that make up the key. With none, the key is given, or made from the name."""

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "until", "key"], name="%(app_label)s_%(class)s_version"
            )
        ]

    def __str__(self) -> str:
        return str(getattr(self, "name", self.key))

    @classmethod
    @cache
    def table(cls) -> Table:
        columns = tuple(field for field in cls._meta.fields if isinstance(field, Column))
        names = ("key", *(column.name for column in columns))
        plural = str(cls._meta.verbose_name_plural)
        return Table(
            name=plural.lower().replace(" ", "_"),
            title=plural[0].upper() + plural[1:],
            noun=str(cls._meta.verbose_name),
            columns=columns,
            names=names,
            values=attrgetter(*names),
        )

    @classmethod
    def open_columns(cls) -> dict[str, Column[Any]]:
        """Those that everyone sees and that are no part of the key."""
        columns = (one for one in cls.table().columns if one.name not in cls.identity)
        return {one.name: one for one in columns if one.for_people and one.seen_by is SeenBy.ALL}

    def own_key(self) -> str:
        return ":".join([str(getattr(self, name)) for name in self.identity]) or self.key

    def owners(self) -> Collection[str]:
        nation: str = getattr(self, "nation", "")
        return (nation,) if nation else ()

    def audience(self) -> Audience:
        if self.seen_by is SeenBy.ALL:
            return None
        return self.owners() if self.seen_by is SeenBy.OWNER else ()

    def disguise(self) -> tuple[Audience, dict[str, Any]] | None:
        """While a public row is ahead of play: who may know it, and the cells that others see."""
        return None

    def label(self, world: World) -> str:
        return str(self)

    @property
    def spent(self) -> bool:
        """Whether there is nothing left in it worth storing."""
        return False

    def complete(self, world: World) -> None:
        """Fill in what a GM may leave out of this row, or type by name. It may change its key."""

    def implied_order(self, lines: Sequence[Line]) -> tuple[str, Values] | None:
        """The standing order that keeps it going, by type and values, if these lines lack it."""
        return None

    def check_in(self, world: World) -> None:
        """Raise ValidationError if this row, as typed by a GM, does not fit the world."""

    @classmethod
    def corrected(cls, turn: Turn, old: Self | None, new: Self | None, working: str) -> None:
        """Keep in step whatever follows from a row that the GM has added, changed or removed."""

    @classmethod
    @cache
    def _blank(cls) -> Self:
        return cls()

    @classmethod
    def make(cls, **values: Any) -> Self:
        """A new row, in a tenth of the time that a model's constructor takes."""
        row: Self = cls._blank().clone()
        row.__dict__.update(values)
        return row

    def clone(self) -> Self:
        # copy.copy() pickles a model's state, and takes ten times as long.
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin


class Nation(Row):
    name = Text()
    colour = Colour(
        default="#5b6470",
        validators=[RegexValidator(r"^#[0-9a-fA-F]{6}\Z", "Write a colour like #1f4e8c.")],
    )
    neutral = Flag(help_text="The GM gives a neutral's orders.")

    seen_by = SeenBy.ALL

    class Meta(Row.Meta):
        abstract = True

    def owners(self) -> Collection[str]:
        return (self.key,)


class Place(Row):
    name = Text()
    nation = Ref(Nation, "held by")
    latitude = Exact(least=-90, most=90, default=0)
    longitude = Exact(least=-180, most=180, default=0)

    seen_by = SeenBy.ALL

    class Meta(Row.Meta):
        abstract = True


class Account(Row):
    """A quantity that a nation holds. Its amount moves only through the ledger."""

    nation = Ref(Nation)
    amount = Exact()

    identity: ClassVar[tuple[str, ...]] = ("nation",)
    kept_when_empty: ClassVar[bool] = False
    whole: ClassVar[bool] = False
    follows: ClassVar[str] = ""
    """What it is the sum of, if it is never changed by itself: "its units"."""

    class Meta(Row.Meta):
        abstract = True

    @classmethod
    def of(cls, world: World, *identity: str) -> Self:
        """The account with these values in its `identity` columns, empty if there is none yet."""
        return world.account(cls, identity)

    def label(self, world: World) -> str:
        return self.table().title

    @property
    def spent(self) -> bool:
        return not (self.amount or self.kept_when_empty)

    def held_in(self) -> tuple[type[Row], str, str] | None:
        """If it is a sum over its nation's rows: their table, their column of counts, the item."""
        return None

    def unit(self) -> str:
        """The word for this in an order's price. Goods have none."""
        return ""

    def check_in(self, world: World) -> None:
        if self.whole and self.amount.denominator != 1:
            raise ValidationError({"amount": f"{self.table().title} come in whole numbers."})


class Project(Row):
    """Something under way. Reports and pages list these by when they will be usable."""

    nation = Ref(Nation)

    class Meta(Row.Meta):
        abstract = True

    def expected(self) -> tuple[int, int] | None:
        """The first and the last turn from which, as far as its owner knows, it may be usable.

        With no end in sight it is not listed.
        """
        raise NotImplementedError


class Commander(Row):
    """A post in a nation's team. Whoever is seated in it gives the orders of its forces."""

    nation = Ref(Nation)
    name = Text()


class Commanded(Row):
    """A force that one member of a team may be given. With no commander it is the leader's."""

    commander = Ref(Commander, blank=True, seen_by=SeenBy.OWNER)

    class Meta(Row.Meta):
        abstract = True

    def part_of(self, world: World) -> Commanded | None:
        """The larger force whose commander it comes under, if it has none of its own."""
        return None

    def commanded_by(self, world: World) -> str:
        if not self.commander and (larger := self.part_of(world)):
            return larger.commanded_by(world)
        return self.commander


class Decision(Row):
    """A question to a nation's players, which an order answers."""

    nation = Ref(Nation)
    text = Text("question")
    otherwise = Text("with no answer")
    order = Key("answered by")
    field = Key(blank=True, help_text="The order's input that names the subject.")
    subject = Key(blank=True)

    identity = ("nation", "order", "subject")

    def label(self, world: World) -> str:
        return self.text

    def is_answered_by(self, line: Line) -> bool:
        named = line["values"].get(self.field, "")
        about = named if isinstance(named, list) else [named]
        return line["type"] == self.order and self.subject in about

    def check_in(self, world: World) -> None:
        kind = world.ruleset.orders.get(self.order)
        if kind is None or kind.by_gm:
            raise ValidationError({"order": f"Players have no order “{self.order}”."})
        if self.field not in ("", *kind.inputs):
            raise ValidationError({"field": f"That order has no input “{self.field}”."})


class HouseRule(Row):
    """The GM's value for one of the ruleset's settings, or for some cells of it."""

    setting = Text()
    value = Text()
    first = WhenIfEver("from", help_text="With none, the campaign began with it.")
    reason = Text(blank=True)

    seen_by = SeenBy.ALL
    identity = ("setting",)

    @classmethod
    def in_order(cls, world: World) -> list[Self]:
        return sorted(world.all(cls), key=lambda rule: (rule.first is not None, rule.first))

    def own_key(self) -> str:
        return self.setting if self.first is None else f"{self.setting}:{self.first}"

    def holds_in(self, turn: int) -> bool:
        return self.first is None or self.first <= turn

    def label(self, world: World) -> str:
        return world.ruleset.settings.declared()[self.setting].label

    def check_in(self, world: World) -> None:
        world.ruleset.settings.read(self.setting, self.value)
