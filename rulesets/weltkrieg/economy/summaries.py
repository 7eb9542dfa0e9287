"""The war economy at a glance."""

from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.figures import figure, listed, signed
from rulesets.weltkrieg.economy.factories import level
from rulesets.weltkrieg.economy.morale import collapse_at, shaken_at
from rulesets.weltkrieg.economy.survey import FOOD, Survey, noun
from rulesets.weltkrieg.models.economy import Demoralization, Shortage, Stockpile
from rulesets.weltkrieg.models.map import Factory, Resource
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
    return Summary(title="Resources a month", columns=columns, rows=rows)


def factories(world: World, nation: str) -> Summary:
    country, rows = Survey(world)[nation], []
    working = {factory.key for factory in country.network}
    for factory in sorted(world.of(Factory, nation), key=lambda one: (one.kind, one.name)):
        state, shortage = "In the network", world.find(Shortage, f"{nation}:{factory.place}")
        if factory.key not in working:
            state = "Cut off" if factory.place in country.parts else "In enemy hands"
        elif shortage and factory.key in shortage.factories:
            state = f"Lacked {listed(noun(kind) for kind in shortage.resources if kind != FOOD)}"
        rows.append([factory.name, factory.kind.capitalize(), str(level(world, factory)), state])
    return Summary(title="Factories", columns=["Factory", "Kind", "Level", "State"], rows=rows)


def morale(world: World, nation: str) -> Summary:
    total = Demoralization.of(world, nation).amount
    figures = map(figure, (total, shaken_at(world, nation), collapse_at(world, nation)))
    row = [str(Morale(world.get(Power, nation).morale).label), *figures]
    columns = ["Morale", "DM", "Shaken at", "Collapse at"]
    return Summary(title="Morale", columns=columns, rows=[row] if at_war(world, nation) else [])
