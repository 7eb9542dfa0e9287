"""The rules in our own words, filled in with one campaign's figures.

They are kept in `rules.toml` files: a table for each chapter, and in it each rule's name and text.
The text gives a figure by its setting: `{bonus}`, `{bonus:%}`, `{first:year}` or `{costs[row]}`.
"""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from django.apps import apps
from markupsafe import Markup, escape

from campaign.engine.orders import Order
from campaign.engine.refusals import rule_title
from campaign.engine.registry import RULESETS
from campaign.engine.ruleset import Ruleset
from campaign.engine.settings import Setting, Settings
from campaign.figures import figure

BOOK = "rules.toml"


@dataclass(frozen=True)
class Shown:
    """A setting, or one row of it, as a rule's text gives it."""

    value: Any
    default: Any

    def __getitem__(self, row: int | str) -> Shown:
        return Shown(self.value[row], self.default[row])

    def __html_format__(self, form: str) -> Markup:
        now, usual = (_written(value, form) for value in (self.value, self.default))
        if now == usual:
            return Markup("<b>{}</b>").format(now)
        return Markup("<mark><b>{}</b> (a house rule; usually {})</mark>").format(now, usual)


def _written(value: Any, form: str) -> str:
    if form == "%":
        return f"{figure(value * 100)}%"
    return str(value) if form == "year" else figure(value)


@dataclass(frozen=True)
class Figures(Mapping[str, Shown]):
    settings: Settings

    def __getitem__(self, name: str) -> Shown:
        return Shown(getattr(self.settings, name), self.settings.declared()[name].default)

    def __iter__(self) -> Iterator[str]:
        return iter(self.settings.declared())

    def __len__(self) -> int:
        return len(self.settings.declared())


@dataclass(frozen=True)
class Rule:
    name: str
    chapter: str
    text: str

    @property
    def title(self) -> str:
        return rule_title(self.name)

    def figures(self, ruleset: Ruleset) -> dict[str, Setting[Any]]:
        declared = ruleset.settings.declared().items()
        return {name: setting for name, setting in declared if setting.rule == self.name}

    def orders(self, ruleset: Ruleset) -> list[type[Order]]:
        return [kind for kind in ruleset.orders.values() if kind.rule == self.name]

    def paragraphs(self, settings: Settings) -> list[Markup]:
        return escape(self.text).format_map(Figures(settings)).split("\n\n")


@cache
def rules_of(ruleset_name: str) -> dict[str, Rule]:
    """A ruleset's own book, and then what it leaves to the apps whose tables it has."""
    ruleset = RULESETS[ruleset_name]
    own = apps.get_containing_app_config(ruleset.settings.__module__)
    others = {model._meta.app_config.path for model in ruleset.tables_by_name.values()}
    rules: dict[str, Rule] = {}
    for folder in dict.fromkeys([*([own.path] if own else []), *sorted(others)]):
        for book in Path(folder).glob(BOOK):
            for chapter, texts in tomllib.loads(book.read_text("utf-8")).items():
                for name, text in texts.items():
                    rules.setdefault(name, Rule(name, chapter, text))
    return rules
