"""Moving factories east, and losing them."""

from fractions import Fraction

from campaign.engine.inputs import Pick, not_owned
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from military.counts import total
from military.salvage import in_words
from rulesets.eastern_front.geography import by_any_link, names, with_role
from rulesets.eastern_front.models.forces import UnitType
from rulesets.eastern_front.models.map import Location, Role
from rulesets.eastern_front.models.schedules import Factory, Production
from rulesets.eastern_front.models.week import Relocation
from rulesets.eastern_front.rear.horizon import output_share
from rulesets.eastern_front.roster import stockpile
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import GERMANY, SOVIETS, troops
from rulesets.eastern_front.strength import Units, percent, share
from rulesets.eastern_front.ties import NearestFactory, nearest_of


def _not_movable(world: World, nation: str, factory: Factory) -> Refusal | None:
    if nation != SOVIETS:
        return Refusal("Only the Soviets relocate factories.")
    return not_owned(world, nation, factory)


def _not_listed(world: World, nation: str, site: Location) -> Refusal | None:
    if Role.STAVKA in site.roles:
        return None
    sites = names(world, [place.key for place in with_role(world, Role.STAVKA)], "or")
    return Refusal(f"{site.name} is not on the Stavka list. Choose {sites or 'none: it is empty'}.")


class RelocateFactory(Order):
    """Move a factory to a site on the Stavka list, for no fuel. It delivers nothing for
    {relocation_weeks:week}. If its city falls this very week, it is too late."""

    title = "Relocate a factory"
    rule = "factory-relocation"
    wording = ("Relocate {factory} to {site}",)

    factory = Pick(
        "Factory",
        Factory,
        _not_movable,
        detail=lambda world, nation, factory: world.name(Location, factory.place),
    )
    site = Pick("Site", Location, _not_listed)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return nation == SOVIETS

    def carry_out(self, turn: Turn) -> None:
        factory, site = self.factory, self.site
        if site.nation != self.nation:
            raise Refusal(f"The {troops(site.nation)} hold {site.name}.", field="site")
        if site.key == factory.place:
            raise Refusal(f"{factory.name} is in {site.name} already.", field="site")
        if turn.find(Relocation, factory.key):
            raise Refusal(f"An earlier line already moves {factory.name}.")
        turn.add(Relocation.make(nation=self.nation, factory=factory.key, site=site.key))
        again = turn.date(turn.now + book(turn).relocation_weeks)
        here = turn.name(Location, factory.place)
        turn.note(f"If {here} holds this week, it works again from {again}.")


@rule("factory-capture")
def capture_factories(turn: Turn) -> None:
    for factory in turn.all(Factory):
        if (city := turn.get(Location, factory.place)).nation != factory.nation:
            factory.nation, factory.captured = city.nation, True
            factory.works_from = turn.now + book(turn).captured_factory_weeks
            turn.tell(
                None,
                f"The {troops(city.nation)} take {factory.name} in {city.name}. It works again "
                f"from {turn.date(factory.works_from)}, at {percent(output_share(turn, factory))}.",
            )


def _unfinished(turn: Turn, factory: Factory) -> tuple[Units, str]:
    """The part of its next delivery that it has built, and the working."""
    now, rows = turn.now, [row for row in turn.all(Production) if row.factory == factory.key]
    # A schedule may run for good, so its dates are found by division and never listed.
    split = [(row.turns, len(range(row.due, now, row.turns.step))) for row in rows]
    last = max((turns[:done][-1] for turns, done in split if done), default=0)
    coming = min((turns[done] for turns, done in split if turns[done:]), default=None)
    if coming is None or not factory.works_in(now):
        return {}, ""
    worked = now - max(last, factory.works_from or last)
    due = total(*(row.equipment for row in rows if coming in row.turns))
    ready = {key: n for key, n in due.items() if turn.get(UnitType, key).is_available(now)}
    built = share(turn, ready, Fraction(worked, coming - last or 1) * output_share(turn, factory))
    return built, f"Built by {factory.name} in {worked} of {coming - last} weeks, before its move"


def _move(turn: Turn, factory: Factory, site: Location) -> None:
    built, working = _unfinished(turn, factory)
    old, factory.place = factory.place, site.key
    factory.works_from = turn.now + book(turn).relocation_weeks
    turn.tell(
        None,
        f"{factory.name} leaves {turn.name(Location, old)} for {site.name}, where it works from "
        f"{turn.date(factory.works_from)}.",
    )
    if built:
        others = (f for f in turn.of(Factory, SOVIETS) if not turn.find(Relocation, f.key))
        text, routes = f"Where does the output of {factory.name} go?", by_any_link(turn, old)
        places = {other.place for other in others}
        store = nearest_of(turn, NearestFactory, SOVIETS, factory.key, text, routes, places)
        stockpile(turn, SOVIETS, store or site.key, built, working)
        where = turn.name(Location, store or site.key)
        turn.tell([SOVIETS], f"{in_words(turn, built)} from {factory.name} wait in {where}.")


@rule("factory-relocation")
def relocate_factories(turn: Turn) -> None:
    moves = []
    for order in sorted(turn.all(Relocation), key=lambda order: order.key):
        factory, site = turn.get(Factory, order.factory), turn.get(Location, order.site)
        if GERMANY in (factory.nation, site.nation):
            fallen = turn.name(Location, factory.place if factory.nation == GERMANY else site.key)
            turn.tell([SOVIETS], f"{factory.name} could not be moved, since {fallen} has fallen.")
            turn.remove(order)
        else:
            moves.append((factory, site))
    for factory, site in moves:
        _move(turn, factory, site)
