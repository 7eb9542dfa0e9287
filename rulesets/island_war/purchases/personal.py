"""The commanders' personal forces."""

from functools import partial

from campaign.engine.inputs import Maybe, Pick, Quantities
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure
from campaign.models.state import Commander
from economy.paying import allowed, take
from rulesets.island_war.calendar import in_play
from rulesets.island_war.choices import own_force
from rulesets.island_war.forces.roster import units_of
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Service, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.treasury import Goods, Purchase
from rulesets.island_war.purchases import batteries, catalogue, troops
from rulesets.island_war.purchases.paying import InPlay, on_order, total
from rulesets.island_war.purchases.prices import Tally, Terms, quote
from rulesets.island_war.settings import book

RULE = "personal-forces"


def _commander() -> Maybe[Commander]:
    return Maybe(Pick("Commander", Commander, help="Leave it empty for the leader's own force."))


def whose(world: World, post: str) -> str:
    return world.mention(Commander, post) or "The leader"


def allowance(world: World, post: str) -> int:
    return book(world).personal_points if post else book(world).leader_points


def ordered(world: World, nation: str) -> dict[str, list[Purchase]]:
    """The personal forces that are on order, by post."""
    found: dict[str, list[Purchase]] = {}
    for purchase in on_order(world, nation, Goods.UNITS):
        if purchase.service == Service.PERSONAL:
            found.setdefault(purchase.commander, []).append(purchase)
    return found


def fielded(world: World, nation: str) -> Tally:
    """What was paid for the personal forces that are on the map, by post."""
    paid = Tally()
    for unit in world.of(Unit, nation):
        if unit.service == Service.PERSONAL:
            paid[unit.commanded_by(world)] += unit.paid
    return paid


def too_many(world: World, posts: set[str]) -> bool:
    figures = book(world)
    counted = posts - {""} if figures.leader_force_extra else posts
    return len(counted) > figures.personal_forces


def _require_size(world: World, post: str, points: Number) -> None:
    if (over := points - (most := allowance(world, post))) > 0:
        sums = f"{figure(points, 2)} points, {figure(over, 2)} over the {figure(most)} allowed"
        raise Refusal(f"{whose(world, post)}'s force would come to {sums}.")


class RaisePersonalForce(troops.BuyTroops):
    """A commander's own troops, of any kinds, which are never split. At the set-up they are on top
    of the budgets, and later the treasury pays. Further lines for the same commander add to the
    force. Sub-commanders are the posts on your team's page."""

    title = "Raise a personal force"
    rule = RULE
    wording = (
        "Raise a personal force",
        " for {commander}",
        ": {items}, {experience}",
        " {role}",
        ", at {sector}",
    )

    items = Quantities(
        catalogue.ByArm("Items", catalogue.TROOPS, partial(catalogue.prices, personal=True))
    )
    experience = catalogue.experience(personal=True)
    traction = batteries.traction("Traction of any batteries")
    commander = _commander()
    role = troops.role()

    def _require_vacancy(self, turn: Turn, post: str, price: int) -> None:
        coming, there = ordered(turn, self.nation), fielded(turn, self.nation)
        if post in there:
            raise Refusal(f"{whose(turn, post)} has a personal force already.")
        if not in_play(turn) and too_many(turn, {post, *coming, *there}):
            most = book(turn).personal_forces
            raise Refusal(f"The set-up gives {most} such forces. Later the treasury can buy more.")
        earlier = coming.get(post, [])
        if earlier and earlier[0].place != self.sector.key:
            where = turn.name(Sector, earlier[0].place)
            raise Refusal(
                f"A personal force is never split, and an earlier line puts it in {where}."
            )
        _require_size(turn, post, price + sum(purchase.paid for purchase in earlier))

    def carry_out(self, turn: Turn) -> None:
        post = self.commander.key if self.commander else ""
        terms = Terms(self.experience, self.role or "", self.traction)
        items = {item.key: count for item, count in self.items}
        for item, _ in self.items:
            catalogue.require_terms(turn, item, terms, personal=True)
        self.require_site(turn, items, terms)
        bill = [(item.name, count, quote(turn, item, terms)) for item, count in self.items]
        self._require_vacancy(turn, post, total(bill))
        tanks = sum(count * catalogue.super_heavies(turn, item) for item, count in self.items)
        limit = troops.super_heavy_limit(turn, self.nation, tanks)
        if binding := allowed(1, limit)[1]:
            raise binding.shortfall(1)
        if in_play(turn) or not book(turn).personal_forces_free:
            self.pay(turn, bill)
        else:
            turn.note(f"{figure(total(bill))} points, on top of the budgets.")
        take(limit, 1, self.title)
        self.muster(turn, bill, items, terms, service=Service.PERSONAL.value, commander=post)


class AssignPersonalForce(InPlay):
    """Make one of your forces the personal force of a commander who has none, such as a player who
    has just joined. It may be another's personal force."""

    title = "Assign a personal force"
    rule = RULE
    wording = ("Make {force} a personal force", " for {commander}")

    force = own_force()
    commander = _commander()

    def carry_out(self, turn: Turn) -> None:
        post, units = self.commander.key if self.commander else "", units_of(turn, self.force)
        if post in {*fielded(turn, self.nation), *ordered(turn, self.nation)}:
            raise Refusal(f"{whose(turn, post)} has a personal force already.")
        if any(unit.service in (Service.MILITIA, Service.COMMANDO) for unit in units):
            raise Refusal("Militia and commandos cannot be a personal force.")
        if not all(unit.service for unit in units):
            _require_size(turn, post, Strength(turn, units).points)
        self.force.commander = post
        for unit in units:
            unit.service, unit.commander = Service.PERSONAL.value, ""
