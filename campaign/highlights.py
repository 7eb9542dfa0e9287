"""The large changes in a draft, which the desk puts before the GM."""

from collections.abc import Iterator
from fractions import Fraction

from django.db.models import Sum

from campaign.engine.results import Result
from campaign.engine.world import World
from campaign.figures import Number, figure, listed, some_of
from campaign.models import Campaign, Entry, Nation, Place, Row
from campaign.models.state import Commanded

LARGE = Fraction(1, 2)
"""The part of a key figure by which it must move."""
UNUSUAL, RECENT_TURNS = 2, 3
"""It must also move more than so many times as far as it has in so many turns."""
NAMED = 5

Usual = dict[tuple[str, str], Number]


def _usual(campaign: Campaign) -> Usual | None:
    """The most that one revision has lately moved each account. None before the first report."""
    stage = campaign.stage
    if not campaign.stages.filter(turn__lt=stage.turn).exists():
        return None
    recent = campaign.stages.filter(turn__gte=stage.turn - RECENT_TURNS).earliest("opened_after")
    entries = Entry.objects.filter(campaign=campaign, revision__gt=recent.opened_after)
    usual = Usual()
    for one in entries.values("ledger", "account", "revision").annotate(net=Sum("amount")):
        key = one["ledger"], one["account"]
        usual[key] = max(usual.get(key, 0), abs(one["net"]))
    return usual


def _figures(before: World, after: World, nation: str, usual: Usual | None) -> Iterator[str]:
    """Income and spending move a treasury far in every turn, so a change must be unusual too."""
    for account in after.ruleset.headlines(after, nation):
        if old := before.find(type(account), account.key):
            change = account.amount - old.amount
            size, key = max(change, -change), (account.table().name, account.key)
            unusual = change < 0 if usual is None else size > UNUSUAL * usual.get(key, 0)
            if unusual and size >= LARGE * old.amount:
                was, will = figure(old.amount, 2), figure(account.amount, 2)
                yield f"{account.label(after)}: from {was} to {will}"


def _regrouped(before: World, after: World, result: Result) -> set[tuple[type[Row], str]]:
    """The forces that a part has left, which is itself still there."""
    found = set[tuple[type[Row], str]]()
    for table, change in result["changes"].items():
        if issubclass(model := before.ruleset.tables_by_name[table], Commanded):
            parts = (before.get(model, key) for key in change["closed"] if after.find(model, key))
            wholes = filter(None, (part.part_of(before) for part in parts))
            found.update((type(whole), whole.key) for whole in wholes)
    return found


def large_changes(
    campaign: Campaign, before: World, after: World, result: Result
) -> dict[str, list[str]]:
    """By nation: key figures that move far, ground that changes hands, and forces that are gone."""
    names: dict[tuple[str, str], list[str]] = {}
    regrouped = _regrouped(before, after, result)
    for table, change in result["changes"].items():
        model = before.ruleset.tables_by_name[table]
        for key in change["closed"] if issubclass(model, Place | Commanded) else ():
            old, new = before.get(model, key), after.find(model, key)
            for nation in old.owners() if new or (model, key) not in regrouped else ():
                if new is None:
                    lead = f"{model.table().title} gone"
                elif nation not in new.owners():
                    takers = listed(after.name(Nation, one) for one in new.owners())
                    lead = f"{model.table().title} lost" + (f" to {takers}" if takers else "")
                else:
                    continue
                names.setdefault((nation, lead), []).append(old.label(before))
    usual = _usual(campaign)
    found = {nation: list(_figures(before, after, nation, usual)) for nation in after.rows(Nation)}
    for one in after.all(Nation):
        if not one.neutral and (was := before.find(Nation, one.key)) and was.neutral:
            found[one.key].append("It is no longer a neutral, and will owe orders")
    for (nation, lead), labels in names.items():
        found.setdefault(nation, []).append(f"{lead}: {some_of(labels, NAMED)}")
    return {nation: lines for nation, lines in found.items() if lines}
