"""The kinds of field that orders and questions are made of.

An input checks what was typed with a Django form field, stores it as JSON, and loads it again as
the value that a rule works with. Loading checks it afresh, since the world may have moved on.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from django import forms
from django.db import models

from campaign.engine.quoting import filled_in
from campaign.engine.refusals import Refusal, Unlisted
from campaign.engine.world import World
from campaign.figures import Number, figure, listed, storable
from campaign.models.state import Row
from campaign.sight import Sight
from campaign.spelling import in_order, near, tidied

T = TypeVar("T")
R = TypeVar("R", bound=Row)

MOST = 10_000_000
MOST_IN_A_LIST = 900


@dataclass(frozen=True)
class Shortlist:
    """The choices that go with what another input has chosen. A page lists them first."""

    follows: str
    heading: str
    choices: Callable[[World, str], Mapping[str, Mapping[str, str]]]
    """By each key of that input: the keys that go with it, likeliest first, with a remark."""

    def as_pairs(self, world: World, nation: str) -> dict[str, list[tuple[str, str]]]:
        """A script would not keep the order of a mapping."""
        return {key: list(one.items()) for key, one in self.choices(world, nation).items()}


class Input(Generic[T]):
    control = "text"
    """Which control a page draws for it."""
    json_type = "string"
    within = ""
    """Another input. A page shows only the choices whose column of that name has its value."""
    shortlist: Shortlist | None = None
    preset = True
    """Whether a new form shows its default."""

    def __init__(
        self, label: str, *, help: str = "", default: Any = None, only_mentions: bool = False
    ) -> None:
        self.label, self.help, self.default = label, help, default
        self.only_mentions = only_mentions
        """The force that it picks is given no order, so it may be any team-mate's."""
        self.required = default is None

    if TYPE_CHECKING:

        def __get__(self, owner: object, cls: type) -> T: ...

    def explanation(self, world: World) -> str:
        return filled_in(self.help, world.settings)

    def field(self) -> forms.Field:
        return forms.CharField(required=self.required, max_length=300)

    def store(self, cleaned: Any) -> Any:
        cleaned = tidied(cleaned) if isinstance(cleaned, str) else cleaned
        return self.default if cleaned in (None, "") else cleaned

    def load(self, world: World, nation: str, stored: Any) -> T:
        value: T = stored
        return value

    def show(self, world: World, stored: Any) -> str:
        return "" if stored is None else str(stored)

    def remaining(self, world: World, stored: Any) -> Any:
        """For a line that repeats: the value without those of its parts that are gone."""
        return stored

    def options(self, world: World, nation: str) -> dict[str, str]:
        """For a choice: the keys that are on offer now, with their labels."""
        return {}

    def can_be_filled(self, world: World, nation: str) -> bool:
        """False where it is known, without drawing up a list, that there is nothing to choose."""
        return True

    def name_of(self, world: World, key: str) -> str:
        """For a choice that was made earlier and is on offer no more."""
        return key

    def branches(self, world: World, nation: str) -> Iterable[tuple[str, int, str, str]]:
        """For a tree: each choice's key, depth, label and remark."""
        return ()


class Count(Input[int]):
    control = "number"
    json_type = "integer"

    def __init__(self, label: str, least: int = 1, most: int = MOST, **more: Any) -> None:
        super().__init__(label, **more)
        self.least, self.most = least, most

    def field(self) -> forms.Field:
        return forms.IntegerField(required=self.required, min_value=self.least, max_value=self.most)

    def show(self, world: World, stored: int | None) -> str:
        return "" if stored is None else figure(stored)


class Hundredths(Input[Number]):
    control = "number"

    def __init__(self, label: str, most: int = MOST, **more: Any) -> None:
        super().__init__(label, **more)
        self.most = most

    def field(self) -> forms.Field:
        return forms.DecimalField(
            required=self.required, min_value=Decimal("0.01"), max_value=self.most, decimal_places=2
        )

    def store(self, cleaned: Decimal | None) -> Any:
        return self.default if cleaned is None else f"{cleaned.normalize():f}"

    def load(self, world: World, nation: str, stored: str) -> Number:
        return storable(Fraction(stored))


class Words(Input[str]):
    """One line of text."""

    longest = 80

    def field(self) -> forms.Field:
        return forms.CharField(required=self.required, max_length=self.longest)

    def store(self, cleaned: str) -> Any:
        return super().store(" ".join(cleaned.split()))


class Prose(Words):
    control = "textarea"
    longest = 5000

    def store(self, cleaned: str) -> Any:
        return tidied(cleaned) or self.default


class Tick(Input[bool]):
    control = "checkbox"
    json_type = "boolean"

    def __init__(self, label: str, *, reads: str = "", **more: Any) -> None:
        super().__init__(label, default=False, **more)
        self.reads = reads or label.lower()

    def field(self) -> forms.Field:
        return forms.BooleanField(required=False)

    def show(self, world: World, stored: bool) -> str:
        return self.reads if stored else ""


class OneOf(Input[str]):
    control = "select"

    def __init__(self, label: str, kinds: type[models.TextChoices], **more: Any) -> None:
        super().__init__(label, **more)
        self.labels = {kind.value: str(kind.label) for kind in kinds}

    def load(self, world: World, nation: str, stored: str) -> str:
        if stored not in self.labels:
            raise Refusal(f"“{stored}” is not a choice here. Use {listed(self.labels, 'or')}.")
        return stored

    def show(self, world: World, stored: str) -> str:
        label = self.labels.get(stored, stored or "")
        return label[:1].lower() + label[1:]

    def options(self, world: World, nation: str) -> dict[str, str]:
        return self.labels


Objection = Callable[[World, str, R], Refusal | None]
"""Says why a nation may not pick a row, if it may not."""


def not_owned(world: World, nation: str, row: Row) -> Refusal | None:
    return None if nation in row.owners() else Refusal(f"{row.label(world)} is not yours.")


class Pick(Input[R]):
    """A row of a table. One test decides both what is offered and what is accepted."""

    control = "select"

    def __init__(
        self,
        label: str,
        model: type[R],
        objection: Objection[R] = lambda world, nation, row: None,
        *,
        detail: Callable[[World, str, R], str] | None = None,
        likely: Callable[[World, str, R], int] | None = None,
        shortlist: Shortlist | None = None,
        **more: Any,
    ) -> None:
        super().__init__(label, **more)
        self.model, self.objection, self.detail = model, objection, detail
        self.shortlist = shortlist
        self.likely = likely
        """The higher, the sooner a row is listed. An earlier line may yet make any of them good."""

    def load(self, world: World, nation: str, stored: str) -> R:
        row = world.find(self.model, stored)
        if row is None or not self._sight(world, nation).sees(row.audience()):
            noun = world.ruleset.table_for(self.model).table().noun
            offer = near(stored, self.options(world, nation))
            raise Unlisted(f"No {noun} “{stored}” is open to you.{offer}", noun)
        if refusal := self.objection(world, nation, row):
            raise refusal
        return row

    def _sight(self, world: World, nation: str) -> Sight:
        return Sight.of_nation(nation).over(world, self.model)

    def show(self, world: World, stored: str | None) -> str:
        return world.mention(self.model, stored)

    def name_of(self, world: World, key: str) -> str:
        return world.mention(self.model, key)

    def _open(self, world: World, nation: str) -> Iterator[R]:
        sight = self._sight(world, nation)
        for row in world.rows(self.model).values():
            if sight.sees(row.audience()) and not self.objection(world, nation, row):
                yield row

    def can_be_filled(self, world: World, nation: str) -> bool:
        return any(self._open(world, nation))

    def options(self, world: World, nation: str) -> dict[str, str]:
        found, lists = [], self.shortlist.choices(world, nation) if self.shortlist else {}
        shortlisted = set[str]().union(*lists.values())
        for row in self._open(world, nation):
            detail = self.detail(world, nation, row) if self.detail else ""
            label = f"{row.label(world)} · {detail}" if detail else row.label(world)
            likely = self.likely(world, nation, row) if self.likely else row.key in shortlisted
            found.append((-likely, in_order(label.casefold()), row.key, label))
        return {key: label for *_, key, label in sorted(found)}


class Wrapped(Input[T]):
    """An input that is built around another."""

    def __init__(self, inner: Input[Any], default: Any) -> None:
        super().__init__(
            inner.label, help=inner.help, default=default, only_mentions=inner.only_mentions
        )
        self.inner, self.shortlist = inner, inner.shortlist

    def options(self, world: World, nation: str) -> dict[str, str]:
        return self.inner.options(world, nation)

    def can_be_filled(self, world: World, nation: str) -> bool:
        return self.inner.can_be_filled(world, nation)

    def name_of(self, world: World, key: str) -> str:
        return self.inner.name_of(world, key)


class Maybe(Wrapped[T | None]):
    def __init__(self, inner: Input[T]) -> None:
        super().__init__(inner, default=None)
        self.required = False
        self.control, self.json_type = inner.control, inner.json_type

    def field(self) -> forms.Field:
        field = self.inner.field()
        field.required = False
        return field

    def store(self, cleaned: Any) -> Any:
        return self.inner.store(cleaned)

    def load(self, world: World, nation: str, stored: Any) -> T | None:
        return None if stored is None else self.inner.load(world, nation, stored)

    def show(self, world: World, stored: Any) -> str:
        return "" if stored is None else self.inner.show(world, stored)


class _Keys(forms.MultipleChoiceField):
    def to_python(self, value: Any) -> list[str]:
        keys = list(dict.fromkeys(filter(None, super().to_python(value) or ())))
        if len(keys) > MOST_IN_A_LIST:
            raise forms.ValidationError(f"A list holds at most {MOST_IN_A_LIST}.")
        return keys

    def valid_value(self, value: str) -> bool:
        return True  # Loading checks each key, and can say why one is wrong.


class Many(Wrapped[list[T]]):
    control = "checkboxes"
    json_type = "array"

    def __init__(self, inner: Input[T], *, required: bool = True, within: str = "") -> None:
        super().__init__(inner, default=None if required else [])
        self.within = within

    def home(self, world: World, nation: str, key: str) -> str:
        """The value of the input `within` under which a choice is shown."""
        return str(getattr(self.inner.load(world, nation, key), self.within))

    def field(self) -> forms.Field:
        return _Keys(required=self.required)

    def load(self, world: World, nation: str, stored: list[str]) -> list[T]:
        return [self.inner.load(world, nation, key) for key in stored]

    def show(self, world: World, stored: list[str]) -> str:
        return listed(self.inner.show(world, key) for key in stored)


class Ranked(Many[T]):
    control = "ranked"


class _Pairs(forms.Widget):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        """A page sends a list of keys and a list of counts. A program sends a mapping."""
        if not hasattr(data, "getlist"):
            return data.get(name)
        pairs = zip(data.getlist(name), data.getlist(f"{name}-count"), strict=False)
        return [(key, count) for key, count in pairs if key or count]


class _Quantities(forms.Field):
    widget = _Pairs

    def __init__(self, least: int, **options: Any) -> None:
        super().__init__(**options)
        self.least = least

    def prepare_value(self, value: Any) -> Any:
        return dict(value or {})

    def to_python(self, value: Any) -> dict[str, int]:
        pairs = list(value.items()) if isinstance(value, dict) else value or []
        if not isinstance(pairs, list) or not all(isinstance(pair, tuple) for pair in pairs):
            raise forms.ValidationError("Give a count for each type.")
        counts: dict[str, int] = {}
        for key, count in pairs[: MOST_IN_A_LIST + 1]:
            number = forms.IntegerField(min_value=self.least, max_value=MOST).clean(count)
            counts[key] = counts.get(key, 0) + number
        return dict(sorted(counts.items()))


class Quantities(Wrapped[list[tuple[T, int]]]):
    """So many of each of some choices."""

    control = "quantities"
    json_type = "object"
    least = 1

    def __init__(self, inner: Input[T], *, required: bool = True) -> None:
        super().__init__(inner, default=None if required else {})

    def field(self) -> forms.Field:
        return _Quantities(self.least, required=self.required)

    def load(self, world: World, nation: str, stored: dict[str, int]) -> list[tuple[T, int]]:
        return [(self.inner.load(world, nation, key), stored[key]) for key in sorted(stored)]

    def show(self, world: World, stored: dict[str, int]) -> str:
        return listed(f"{stored[key]:,} × {self.inner.show(world, key)}" for key in sorted(stored))
