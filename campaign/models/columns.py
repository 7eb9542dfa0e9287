"""The kinds of column that a table of state is made of.

Each is a Django field that also knows who may see it, how to show a value and how to read one.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeVar

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.html import format_html

from campaign.figures import Number, figure, from_millionths, millionths, plain
from campaign.spelling import Names, read_flag, within

if TYPE_CHECKING:
    from campaign.engine.world import World
    from campaign.models.state import Row

T = TypeVar("T")


class SeenBy(Enum):
    ALL = "all"
    OWNER = "owner"
    GM = "gm"


@contextmanager
def in_column(name: str) -> Iterator[None]:
    """Lay what goes wrong in the block to one column."""
    try:
        yield
    except ValidationError as error:
        raise ValidationError({name: error.messages}) from error


class Reading(Protocol):
    """What a column needs to know of the file or form that its text came from."""

    def number(self, text: str) -> Number: ...
    def turn(self, text: str) -> int: ...
    def key(self, model: type[Row], text: str) -> str: ...


class Column(models.Field[T, T]):
    stock: ClassVar[str]
    json: ClassVar[dict[str, Any]] = {"type": "string"}
    numeric = False
    for_people = True
    """Whether pages show it. One column may say otherwise than its class."""
    holds = "Text"
    """What to type in it."""

    def __init__(self, *args: Any, seen_by: SeenBy = SeenBy.ALL, **options: Any) -> None:
        self.seen_by = seen_by
        self.for_people = options.pop("for_people", self.for_people)
        self.checks = options.pop("validators", ())
        super().__init__(*args, **options)

    @property
    def title(self) -> str:
        name = str(self.verbose_name)
        return name[0].upper() + name[1:]

    @property
    def required(self) -> bool:
        return not (self.blank or self.null or self.has_default())

    def cell(self, row: Row, world: World) -> str:
        """A row's value for a page. One that is hidden or not set is empty."""
        value = getattr(row, self.name)
        return "" if value is None else self.show(value, world)

    def drawn(self, row: Row, world: World) -> str:
        """Its cell where there is room for markup."""
        return self.cell(row, world)

    def show(self, value: Any, world: World) -> str:
        return self.write(value, world)

    def write(self, value: Any, world: World) -> str:
        """The value as text that `read` takes back."""
        return str(value)

    def read(self, text: str, reading: Reading) -> T:
        raise NotImplementedError

    def deconstruct(self) -> tuple[str, str, Sequence[Any], dict[str, Any]]:
        """Migrations hold the stock field that stores this column, and nothing of its meaning."""
        return self.name, f"django.db.models.{self.stock}", (), {"null": True} if self.null else {}

    def clone(self) -> Any:
        return getattr(models, self.stock)(**self.deconstruct()[3])


class Text(Column[str], models.TextField[str, str]):
    stock = "TextField"

    def read(self, text: str, reading: Reading) -> str:
        return text


class Colour(Text):
    def drawn(self, row: Row, world: World) -> str:
        return format_html(
            '<svg width="48" height="14" role="img"><title>{0}</title>'
            '<rect width="48" height="14" rx="3" fill="{0}"/></svg>',
            self.cell(row, world),
        )


class Key(Text):
    """A name that only the rules and programs use."""

    for_people = False


class Coded(Text):
    """A key that no one table holds, or that may outlast its row. Pages show it in `words`."""

    def __init__(self, words: Callable[[Any, World], str], *args: Any, **options: Any) -> None:
        self.words = words
        super().__init__(*args, **options)

    def cell(self, row: Row, world: World) -> str:
        return self.words(row, world) if getattr(row, self.name) else ""


class Kind(Column[str], models.TextField[str, str]):
    """One of a few words."""

    stock = "TextField"

    def __init__(self, kinds: type[models.TextChoices], *args: Any, **options: Any) -> None:
        self.labels: Mapping[str, str] = {kind.value: str(kind.label) for kind in kinds}
        super().__init__(*args, **options)

    def show(self, value: str, world: World) -> str:
        return self.labels.get(value, value)

    @cached_property
    def names(self) -> Names:
        return Names(str(self.verbose_name), self.labels)

    def read(self, text: str, reading: Reading) -> str:
        return self.names.find(text)


class Ref(Column[str], models.TextField[str, str]):
    """The key of a row in another table. An abstract table stands for the ruleset's own."""

    stock = "TextField"

    def __init__(self, to: type[Row] | str, *args: Any, **options: Any) -> None:
        self._to = to
        super().__init__(*args, **options)

    @cached_property
    def to(self) -> type[Row]:
        return apps.get_model(self._to) if isinstance(self._to, str) else self._to

    def show(self, value: str, world: World) -> str:
        return world.mention(self.to, value)

    def read(self, text: str, reading: Reading) -> str:
        return reading.key(self.to, text)


class Several(Column[list[str]], models.JSONField[list[str], list[str]]):
    """A list of kinds or of keys. Rules replace the list; they never change it in place."""

    stock = "JSONField"
    json = {"type": "array", "items": {"type": "string"}}

    def __init__(self, each: Kind | Ref, *args: Any, **options: Any) -> None:
        self.each = each
        super().__init__(*args, default=list, blank=True, **options)

    def set_attributes_from_name(self, name: str) -> None:
        super().set_attributes_from_name(name)
        self.each.set_attributes_from_name(name)

    def show(self, value: list[str], world: World) -> str:
        return ", ".join(self.each.show(one, world) for one in value)

    def write(self, value: list[str], world: World) -> str:
        return ", ".join(value)

    def read(self, text: str, reading: Reading) -> list[str]:
        parts = (part.strip() for part in re.split("[,;|]", text))
        return list(dict.fromkeys(self.each.read(part, reading) for part in parts if part))


class Counts(Column[dict[str, int]], models.JSONField[dict[str, int], dict[str, int]]):
    """So many of each of some rows, as "truck: 40; jeep: 5". Rules replace it, like a list."""

    stock = "JSONField"
    json = {"type": "object", "additionalProperties": {"type": "integer"}}

    def __init__(self, each: Ref, *args: Any, **options: Any) -> None:
        self.each = each
        super().__init__(*args, default=dict, blank=True, **options)

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> Any:
        # PostgreSQL keeps an object's keys in an order of its own.
        return dict(sorted(super().from_db_value(value, expression, connection).items()))

    def show(self, value: dict[str, int], world: World) -> str:
        return ", ".join(f"{count:,} {self.each.show(key, world)}" for key, count in value.items())

    def write(self, value: dict[str, int], world: World) -> str:
        return "; ".join(f"{key}: {count}" for key, count in value.items())

    def read(self, text: str, reading: Reading) -> dict[str, int]:
        counts: dict[str, int] = {}
        for part in filter(str.strip, re.split("[;|\n]", text)):
            name, _, number = (piece.strip() for piece in part.rpartition(":"))
            if not name or not isinstance(count := reading.number(number), int) or count < 0:
                raise ValidationError(f"Write “{part.strip()}” as a name and a count: “truck: 40”.")
            key = self.each.read(name, reading)
            counts[key] = counts.get(key, 0) + count
        return {key: count for key, count in sorted(counts.items()) if count}


class Flag(Column[bool], models.BooleanField[bool, bool]):
    stock = "BooleanField"
    holds = "Yes or no"
    json = {"type": "boolean"}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, default=False, **options)

    def write(self, value: bool, world: World) -> str:
        return "Yes" if value else "No"

    def read(self, text: str, reading: Reading) -> bool:
        return read_flag(text)


class Numeric(Column[T], models.BigIntegerField[T, T]):
    stock = "BigIntegerField"
    json = {"type": "number"}
    numeric = True
    holds = "A number"

    def __init__(self, *args: Any, least: int = 0, most: int | None = None, **options: Any) -> None:
        self.least, self.most = least, most
        super().__init__(*args, **options)

    def show(self, value: Number, world: World) -> str:
        return figure(value)

    def write(self, value: Number, world: World) -> str:
        return plain(value)

    def bounded(self, text: str, reading: Reading) -> Number:
        return within(self.least, self.most, reading.number(text), text)


class Whole(Numeric[int]):
    holds = "A whole number"

    def read(self, text: str, reading: Reading) -> int:
        number = self.bounded(text, reading)
        if not isinstance(number, int):
            raise ValidationError(f"{text} is not a whole number.")
        return number


class Ordinal(Whole):
    """A place in a row, such as a round. 0 means none, and is not shown."""

    def show(self, value: Number, world: World) -> str:
        return figure(value) if value else ""


class Year(Whole):
    def show(self, value: Number, world: World) -> str:
        return str(value)


class Exact(Numeric[Number]):
    """An integer or a fraction in memory, and whole millionths in the database."""

    def read(self, text: str, reading: Reading) -> Number:
        return self.bounded(text, reading)

    def get_prep_value(self, value: Any) -> int | None:
        return None if value is None else millionths(value)

    def from_db_value(self, value: int | None, *_: object) -> Number | None:
        return None if value is None else from_millionths(value)


class Turns(Column[T], models.IntegerField[T, T]):
    """A turn's number, shown and read as its date."""

    stock = "IntegerField"
    holds = "A date"
    json = {"type": "integer", "description": "The number of a turn."}

    def write(self, value: int, world: World) -> str:
        return world.date(value)

    def read(self, text: str, reading: Reading) -> Any:
        return reading.turn(text)


class When(Turns[int]):
    pass


class WhenIfEver(Turns[int | None]):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, null=True, **options)
