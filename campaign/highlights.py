"""The large changes in a draft, which the desk puts before the GM."""

from collections.abc import Iterator
from fractions import Fraction

from campaign.engine.results import Result
from campaign.engine.world import World
from campaign.figures import figure, listed
from campaign.models import Nation, Place
from campaign.models.state import Commanded

LARGE = Fraction(1, 2)
"""The part of a key figure by which it must move."""
NAMED = 5


def _some(names: list[str]) -> str:
    more = [f"{len(names) - NAMED} more"] if len(names) > NAMED else []
    return listed([*names[:NAMED], *more])


def _figures(before: World, after: World, nation: str) -> Iterator[str]:
    for account in after.ruleset.headlines(after, nation):
        old = before.find(type(account), account.key)
        if old and old.amount and abs(account.amount - old.amount) >= LARGE * old.amount:
            was, will = figure(old.amount, 2), figure(account.amount, 2)
            yield f"{account.label(after)}: from {was} to {will}"


def large_changes(before: World, after: World, result: Result) -> dict[str, list[str]]:
    """By nation: key figures that move far, ground that changes hands, and forces that are gone."""
    names: dict[tuple[str, str], list[str]] = {}
    for table, change in result["changes"].items():
        model = before.ruleset.tables_by_name[table]
        for key in change["closed"] if issubclass(model, Place | Commanded) else ():
            old, new = before.get(model, key), after.find(model, key)
            for nation in old.owners():
                if new is None:
                    lead = f"{model.table().title} gone"
                elif nation not in new.owners():
                    takers = listed(after.name(Nation, one) for one in new.owners())
                    lead = f"{model.table().title} lost" + (f" to {takers}" if takers else "")
                else:
                    continue
                names.setdefault((nation, lead), []).append(old.label(before))
    found = {nation: list(_figures(before, after, nation)) for nation in after.rows(Nation)}
    for (nation, lead), labels in names.items():
        found.setdefault(nation, []).append(f"{lead}: {_some(labels)}")
    return {nation: lines for nation, lines in found.items() if lines}
