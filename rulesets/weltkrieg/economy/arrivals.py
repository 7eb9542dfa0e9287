"""What comes off the production track, and where it appears."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from itertools import chain, count

from campaign.engine.inputs import Maybe, Pick, not_owned
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import listed
from economy.models import Supply
from rulesets.weltkrieg.choices import WarOrder
from rulesets.weltkrieg.economy.factories import level
from rulesets.weltkrieg.economy.survey import Country, surveyed
from rulesets.weltkrieg.models.economy import Build, Goods
from rulesets.weltkrieg.models.forces import Size, Unit
from rulesets.weltkrieg.models.map import Factory, Landmark, Product, Site
from rulesets.weltkrieg.models.shipping import Lift
from rulesets.weltkrieg.nations import ROMANIA, RUSSIA
from rulesets.weltkrieg.production import allies
from rulesets.weltkrieg.territory import marked

RULE = "arrival-placement"


class NewSupply(dict[str, int]):
    """The supply points that each nation has had from production this month."""


def _products(factories: Collection[Factory]) -> Mapping[tuple[str, str], set[str]]:
    """By nation and site."""
    found = defaultdict(set)
    for factory in factories:
        found[factory.nation, factory.place].add(factory.kind)
    return found


def _works(world: World, nation: str, site: Site) -> str:
    kinds = world.derive(Factory, _products).get((nation, site.key), set())
    uses = sorted(kinds - {Product.NAVAL.value})
    if nation == RUSSIA == site.home and Landmark.ROMANIAN_BORDER in site.landmarks:
        uses.append("Romanian RPL")
    return listed(uses)


def takes_arrivals(world: World, nation: str, site: Site) -> Refusal | None:
    if site.home == nation and _works(world, nation, site):
        return None
    return Refusal(f"You have no weaponry or supply factory at {site.name}.", RULE)


def arrival_site() -> Maybe[Site]:
    hint = "Left empty, it is your highest factory of the right kind."
    return Maybe(Pick("To arrive at", Site, takes_arrivals, detail=_works, help=hint))


def sites_for(builder: Country, build: Build) -> list[str]:
    """Where it could appear now, the usual place first."""
    world = builder.world
    if build.transit and not allies.transit_bar(builder) and (city := allies.istanbul(builder)):
        return [city.key]
    if build.receiver == ROMANIA:
        border = marked(world, Landmark.ROMANIAN_BORDER)
        return [site.key for site in border if site.home == RUSSIA and site.key in builder.parts]
    fit = (factory for factory in builder.network if factory.kind == build.product)
    return list(dict.fromkeys(one.place for one in sorted(fit, key=lambda f: -level(world, f))))


def destination(builder: Country, build: Build) -> str:
    """Where it would appear now. With nowhere, it would be destroyed."""
    sites = sites_for(builder, build)
    return build.place if build.place in sites else next(iter(sites), "")


def when_due(world: World, nation: str, build: Build) -> str:
    return f"due {world.date(build.due)}"


class PlaceArrival(WarOrder):
    """Choose where something on the track will appear. The factory may be idle, but must be of the
    right kind and in your network."""

    title = "Place an arrival"
    rule = RULE
    wording = ("Have {build} arrive at {place}",)

    build = Pick("From the track", Build, not_owned, detail=when_due)
    place = Pick("To arrive at", Site, takes_arrivals, detail=_works)

    def carry_out(self, turn: Turn) -> None:
        sites = sites_for(surveyed(turn)[self.nation], self.build)
        if self.place.key not in sites:
            offer = listed((turn.name(Site, key) for key in sites), "or") or "nowhere"
            raise Refusal(f"It cannot appear at {self.place.name}. It could at {offer}.")
        self.build.place = self.place.key


def _field(turn: Turn, build: Build, nation: str, place: str) -> None:
    """Put a unit on the map. Its key is public, so it says nothing of the builder's sheet."""
    taken = {unit.name for unit in turn.of(Unit, nation)}
    names = (f"{build.name} {number}" if number > 1 else build.name for number in count(1))
    keys = (f"{nation}-{turn.now}-{number}" for number in count(1))
    known = turn.rows(Unit)
    turn.add(
        Unit.make(
            key=next(key for key in chain([build.rebuilds], keys) if key and key not in known),
            nation=nation,
            name=next(name for name in names if name not in taken),
            arm=build.arm,
            size=build.size or Size.DIVISION.value,
            full=build.points,
            movement=build.movement,
            special=build.special,
            place=place,
            arrived=turn.now,
        )
    )


def _arrive(turn: Turn, builder: Country, build: Build) -> str:
    """Hand it over, and say where."""
    place, nation = destination(builder, build), build.receiver or build.nation
    if not place:
        lacking = f"{build.product} factory in the network"
        if build.receiver == ROMANIA:
            lacking = "friendly Russian railway next to Romania"
        return f"Destroyed, for lack of a {lacking}"
    if build.goods == Goods.UNIT:
        _field(turn, build, nation, place)
    elif build.goods == Goods.LIFT:
        turn.post(Lift.of(turn, nation), build.points, "From production", "production-delay")
    else:
        account, new = Supply.of(turn, nation, place), turn.scratch(NewSupply)
        turn.post(account, build.points, "From production", "production-delay")
        new[nation] = new.get(nation, 0) + build.points
    text = f"Arrived at {turn.name(Site, place)}"
    if build.transit and (bar := allies.transit_bar(builder)):
        return f"{text}, since {bar}"
    if build.place not in ("", place):
        return f"{text}, since {turn.name(Site, build.place)} could not take it"
    return text


@rule(RULE)
def arrive(turn: Turn, nation: str) -> None:
    fates: dict[tuple[str, str], Counter[str]] = {}
    for build in turn.of(Build, nation):
        if build.due <= turn.now:
            fate = _arrive(turn, surveyed(turn)[nation], build)
            fates.setdefault((fate, build.receiver), Counter())[build.label(turn)] += 1
            turn.remove(build)
    for (fate, receiver), labels in fates.items():
        goods = (label if n == 1 else f"{n} × {label}" for label, n in labels.items())
        turn.tell([nation, receiver or nation], f"{fate}: {'; '.join(goods)}.")
