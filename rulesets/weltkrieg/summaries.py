"""A nation's key figures, and those of its side."""

from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.figures import figure
from campaign.models import Account
from rulesets.weltkrieg.models.economy import Demoralization, Manpower, ProductionPoints, Stockpile
from rulesets.weltkrieg.models.map import Product, Resource
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.sides import at_war, books_open_to


def headlines(world: World, nation: str) -> list[Account]:
    return [
        ProductionPoints.of(world, nation, Product.WEAPONRY),
        ProductionPoints.of(world, nation, Product.SUPPLY),
        Manpower.of(world, nation),
        *(Stockpile.of(world, nation, kind) for kind in Resource.values if kind != Resource.FOOD),
        Demoralization.of(world, nation),
    ]


def pools(view: World, nation: str) -> Summary:
    """Those of every nation whose books are open to this one."""
    rows = []
    for key in books_open_to(view, nation) if at_war(view, nation) else ():
        weaponry, supply, manpower, *_, demoralization = headlines(view, key)
        figures = (figure(one.amount) for one in (weaponry, supply, manpower, demoralization))
        rows += [[view.name(Power, key), *figures]] if at_war(view, key) else []
    columns = ["Nation", "Weaponry", "Supply production", "Manpower", "DM"]
    return Summary(
        title="The war economies",
        columns=columns,
        rows=rows,
        rule="factory-output",
        rules={"Manpower": "manpower-income", "DM": "shaken-morale"},
    )
