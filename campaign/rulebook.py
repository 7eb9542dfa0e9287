"""The rules in our own words, filled in with one campaign's figures.

They are kept in `rules.toml` files: a table for each chapter, and in it each rule's name and text.
The text gives a figure by its setting, as `engine/quoting.py` describes.
"""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from django.apps import apps
from markupsafe import Markup

from campaign.engine.orders import Order
from campaign.engine.quoting import marked_up
from campaign.engine.refusals import rule_title
from campaign.engine.registry import RULESETS
from campaign.engine.ruleset import Ruleset
from campaign.engine.settings import Setting, Settings

BOOK = "rules.toml"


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
        return marked_up(self.text, settings).split("\n\n")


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
