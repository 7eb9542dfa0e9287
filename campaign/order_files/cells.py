"""An order's values as the cells of a spreadsheet, both ways. They follow from its inputs."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError

from campaign.engine.inputs import MOST_IN_A_LIST, Input, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import plain
from campaign.spelling import Names, folded, near, read_flag, read_number, readings
from campaign.spreadsheets import LONGEST_CELL, Cell

CHOICES = ("select", "checkboxes", "ranked", "tree", "quantities")
QUANTITY = re.compile(r"([-+−]?\d[\d.,' ]*?)\s*(?:[×*]|[xX](?=\s))\s*(.+)")
REMARK = re.compile(r" · | \[")
"""Begins what a list of choices adds to a name: a price, or a code."""
MOST_WRONG_NAMES = 5


def _each(read: Callable[[str], Any], items: Iterable[str]) -> list[Any]:
    """Read a list, and name its wrong items together."""
    parts = [part.strip() for part in items if part.strip()]
    if len(parts) > MOST_IN_A_LIST:
        raise ValidationError(f"A list holds at most {MOST_IN_A_LIST}.")
    found, errors = [], []
    for part in parts:
        try:
            found.append(read(part))
        except ValidationError as error:
            errors.append(error)
            if len(errors) == MOST_WRONG_NAMES:
                break
    if errors:
        raise ValidationError(errors)
    return found


def _whole(text: str, decimal_mark: str | None) -> str:
    """As a count, 1,250 has only one reading."""
    whole = {number for number in readings(text).values() if number.denominator == 1}
    if decimal_mark is None and len(whole) == 1:
        return plain(whole.pop())
    return plain(read_number(text, decimal_mark))


class Choices:
    """One choice's keys, under each name that the site gives them."""

    def __init__(self, choice: Input[Any], world: World, nation: str) -> None:
        self.choice, self.world, self.nation = choice, world, nation
        options = choice.options(world, nation)
        self.offered = {key: choice.show(world, key) for key in options}
        labels = {key: REMARK.split(label)[0] for key, label in options.items()}
        self.spellings = [Names("", self.offered), Names("", labels)]
        if isinstance(choice, Pick):
            # Finding one that is not on offer lets the form say why it is not.
            known = {row.key: row.label(world) for row in world.all(choice.model)}
            self.spellings.append(Names("", known))

    def _lookup(self, text: str) -> str | None:
        if text in self.offered:
            return text
        spelling = folded(text)
        return next((one.find(text) for one in self.spellings if spelling in one.keys), None)

    def find(self, text: str) -> str:
        if key := self._lookup(text):
            return key
        with suppress(Refusal):
            self.choice.load(self.world, self.nation, text)
            return text
        offer = near(text[:100], dict.fromkeys(self.offered.values()))
        raise ValidationError(f"“{text[:100]}” is not one of the choices.{offer}")

    def name(self, key: str) -> str:
        """Its name, or its key where the name would not lead back to it."""
        name = self.choice.show(self.world, key)
        with suppress(ValidationError):
            if ";" not in name and self._lookup(name) == key:
                return name
        return key


def _single(declared: Input[Any]) -> Input[Any]:
    """What one item of a list is, or the input itself."""
    while inner := getattr(declared, "inner", None):
        declared = inner
    return declared


class Cells:
    """For one nation, on its own view."""

    between_items = re.compile(r"[;\n]")

    def __init__(self, world: World, nation: str) -> None:
        self.world, self.nation = world, nation
        self._choices: dict[Input[Any], Choices] = {}

    def choices(self, declared: Input[Any]) -> Choices:
        if (choice := _single(declared)) not in self._choices:
            self._choices[choice] = Choices(choice, self.world, self.nation)
        return self._choices[choice]

    def find(self, choice: Input[Any], text: str) -> str:
        return self.choices(choice).find(text)

    def read(self, declared: Input[Any], cell: str, decimal_mark: str | None) -> Any:
        """What the input's form would be sent."""
        if declared.json_type == "boolean":
            return read_flag(cell)
        if declared.json_type == "integer":
            return _whole(cell, decimal_mark)
        if declared.control == "number":
            return plain(read_number(cell, decimal_mark))
        if declared.control not in CHOICES:
            return cell
        find, items = partial(self.find, _single(declared)), self.between_items.split(cell)

        def quantity(part: str) -> tuple[str, str]:
            if not (match := QUANTITY.fullmatch(part[:200])):
                raise ValidationError(f"Write “{part[:100]}” as a count and a name: 12 × Name.")
            return find(match[2]), _whole(match[1], decimal_mark)

        if declared.json_type == "object":
            return _each(quantity, items)
        return _each(find, items) if declared.json_type == "array" else find(cell)

    def write(self, declared: Input[Any], stored: Any) -> Cell:
        if stored is None or stored is False:
            return ""
        if declared.control == "number":
            return Fraction(stored)
        if declared.control not in CHOICES:
            return "yes" if stored is True else str(stored)
        names = "; ".join(self._parts(declared, stored, self.choices(declared).name))
        return (
            names if len(names) <= LONGEST_CELL else "; ".join(self._parts(declared, stored, str))
        )

    def in_words(self, declared: Input[Any], stored: Any) -> list[str]:
        """Every part of a value, however many there are."""
        single = _single(declared)
        return list(self._parts(declared, stored, lambda key: single.show(self.world, key)))

    @staticmethod
    def _parts(declared: Input[Any], stored: Any, name: Callable[[Any], str]) -> Iterable[str]:
        if declared.json_type == "object":
            return (f"{count} × {name(key)}" for key, count in stored.items())
        return map(name, stored if declared.json_type == "array" else [stored])
