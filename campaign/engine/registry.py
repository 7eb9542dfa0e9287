"""The installed rulesets. Each app's `ruleset` module registers its own as Django starts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.core.exceptions import ImproperlyConfigured

if TYPE_CHECKING:
    from campaign.engine.ruleset import Ruleset

RULESETS: dict[str, Ruleset] = {}


def register(ruleset: Ruleset) -> Ruleset:
    if ruleset.name in RULESETS:
        raise ImproperlyConfigured(f"Two installed rulesets are named “{ruleset.name}”.")
    RULESETS[ruleset.name] = ruleset
    return ruleset
