"""Bounds on the map's names, the sides, morale and the neutrals."""

from collections.abc import Iterator

from campaign.engine.world import World
from campaign.figures import figure
from rulesets.weltkrieg import nations
from rulesets.weltkrieg.economy.morale import shaken_at
from rulesets.weltkrieg.models.economy import Demoralization
from rulesets.weltkrieg.models.forces import Arm, Unit
from rulesets.weltkrieg.models.map import Centre, Factory, Landmark, Resource, Site
from rulesets.weltkrieg.models.politics import Power, Side
from rulesets.weltkrieg.politics.chances import all_chances
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import CENTRAL, ENTENTE, NEUTRAL, side_name
from rulesets.weltkrieg.territory import held_by, marked

CAST = {
    CENTRAL: (nations.GERMANY, nations.AUSTRIA),
    ENTENTE: (nations.FRANCE, nations.RUSSIA, nations.BRITAIN, nations.BELGIUM, nations.SERBIA),
    NEUTRAL: (
        nations.OTTOMANS,
        nations.ITALY,
        nations.BULGARIA,
        nations.ROMANIA,
        nations.GREECE,
        nations.USA,
        nations.NETHERLANDS,
        nations.SWITZERLAND,
        nations.SWEDEN,
    ),
}
CHANCES = {(nations.OTTOMANS, CENTRAL): 10}
FIELD_ARMIES = {nations.NETHERLANDS: 25, nations.SWITZERLAND: 96}
SWEDISH_IRON, SWEDISH_FACTORIES = 15, 2


def sites_are_on_the_map(world: World) -> Iterator[str]:
    for site in world.all(Site):
        if not site.latitude:
            yield f"{site.name} has no latitude, so the map cannot place it."


def has_the_named_places(world: World) -> Iterator[str]:
    for landmark in Landmark:
        if not marked(world, landmark):
            yield f"No site has the landmark “{landmark.label}”, which the rules look for."


def sides_are_those_of_1914(world: World) -> Iterator[str]:
    for side, keys in CAST.items():
        for key in keys:
            if (power := world.find(Power, key)) is None:
                yield f"No nation has the key “{key}”."
            elif power.side != side:
                yield f"{power.name} should have the side “{Side(side).label}”."


def belligerents_have_players(world: World) -> Iterator[str]:
    for power in world.all(Power):
        if power.at_war and power.neutral:
            yield f"{power.name} is at war, but is marked neutral, so no player would run it."


def nobody_is_shaken(world: World) -> Iterator[str]:
    for power in world.all(Power):
        points = Demoralization.of(world, power.key).amount
        if power.shaken or points >= shaken_at(world, power.key):
            yield f"{power.name} starts shaken, or with the DM to be."
        if power.key == nations.GERMANY and points >= book(world).submarine_dm:
            yield f"{power.name} starts with {figure(points)} DM, which brings on the submarines."


def only_the_ottomans_waver(world: World) -> Iterator[str]:
    for (neutral, side), chance in all_chances(world).items():
        if chance.percent != (usual := CHANCES.get((neutral, side), 0)):
            yield (
                f"{world.name(Power, neutral)} has a chance of {chance.percent}% to join "
                f"{side_name(side)}, and should have {usual}%. {chance.working}."
            )


def neutrals_are_by_the_book(world: World) -> Iterator[str]:
    for nation, printed in FIELD_ARMIES.items():
        units = (unit for unit in world.of(Unit, nation) if unit.on_map)
        if (points := sum(one.strength for one in units if one.arm != Arm.FORTRESS)) != printed:
            yield f"{world.name(Power, nation)} fields {points} SP, and the book has {printed}."
    sweden = held_by(world, [nations.SWEDEN])
    mines = (one for one in world.all(Centre) if one.resource == Resource.IRON)
    iron = sum(mine.output for mine in mines if mine.place in sweden)
    factories = len(world.of(Factory, nations.SWEDEN))
    if (iron, factories) != (SWEDISH_IRON, SWEDISH_FACTORIES):
        yield (
            f"Sweden's iron and factories are {iron} and {factories}, "
            f"and the book has {SWEDISH_IRON} and {SWEDISH_FACTORIES}."
        )
