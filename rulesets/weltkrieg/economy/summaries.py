"""The war economy at a glance."""

from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.figures import figure, listed, signed
from rulesets.weltkrieg.economy.factories import level
from rulesets.weltkrieg.economy.morale import collapse_at, shaken_at
from rulesets.weltkrieg.economy.survey import FOOD, Survey, noun
from rulesets.weltkrieg.models.economy import Demoralization, Shortage, Stockpile
from rulesets.weltkrieg.models.map import Factory, Product, Resource
from rulesets.weltkrieg.models.politics import Morale, Power
from rulesets.weltkrieg.sides import at_war


def resources(world: World, nation: str) -> Summary:
    country, rows = Survey(world)[nation], []
    for kind in Resource:
        output, need = country.output[kind], country.needs[kind]
        stock = Stockpile.of(world, nation, kind.value).amount
        lasts = figure(stock // (need - output)) if need > output and kind != FOOD else ""
        if output or need or stock:
            cells = figure(output), figure(need), signed(output - need)
            rows.append([str(kind.label), *cells, "" if kind == FOOD else figure(stock), lasts])
    columns = ["Before trade", "Output", "Need", "Balance", "Stock", "Months left"]
    ledgers = {"Stock": Stockpile.table().name}
    return Summary(
        title="Resources a month",
        columns=columns,
        rows=rows,
        ledgers=ledgers,
        rule="resource-output",
        rules={
            "Need": "factory-inputs",
            "Balance": "resource-stockpile",
            "Months left": "resource-stockpile",
        },
    )


def factories(world: World, nation: str) -> Summary:
    network, rows = Survey(world)[nation].network, []
    for kind in Product:
        if owned := sum(factory.kind == kind for factory in world.of(Factory, nation)):
            levels = [level(world, factory) for factory in network if factory.kind == kind]
            output = "" if kind == Product.NAVAL else str(sum(levels))
            rows.append([str(kind.label), str(owned), str(len(levels)), output])
    columns = ["Kind", "In all", "In the network", "Full output"]
    return Summary(
        title="Factories", columns=columns, rows=rows, rule="factory-network", source="factories"
    )


def stoppages(world: World, nation: str) -> Summary:
    country = Survey(world)[nation]
    causes: dict[str, str] = {}
    for shortage in world.of(Shortage, nation):
        lacked = listed(noun(kind) for kind in shortage.resources if kind != FOOD)
        causes |= dict.fromkeys(shortage.factories, f"Lacked {lacked}")
    causes |= dict.fromkeys((factory.key for factory in country.cut_off), "Cut off")
    causes |= dict.fromkeys((factory.key for factory in country.captured), "In enemy hands")
    rows = [
        [factory.name, factory.kind.capitalize(), str(level(world, factory)), causes[factory.key]]
        for factory in world.of(Factory, nation)
        if factory.key in causes
    ]
    return Summary(
        title="Idle factories",
        columns=["Factory", "Kind", "Level", "Why"],
        rows=rows,
        rule="factory-inputs",
        source="factories",
    )


def morale(world: World, nation: str) -> Summary:
    total = Demoralization.of(world, nation).amount
    figures = map(figure, (total, shaken_at(world, nation), collapse_at(world, nation)))
    row = [str(Morale(world.get(Power, nation).morale).label), *figures]
    columns = ["Morale", "DM", "Shaken at", "Collapse at"]
    rows, ledgers = [row] if at_war(world, nation) else [], {"DM": Demoralization.table().name}
    return Summary(
        title="Morale",
        columns=columns,
        rows=rows,
        ledgers=ledgers,
        rule="shaken-morale",
        rules={"Collapse at": "economic-collapse"},
    )
