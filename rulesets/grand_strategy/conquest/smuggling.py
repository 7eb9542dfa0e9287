"""Arms for a resistance, of which the occupier gets a share."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from campaign.engine.inputs import Count, Maybe, Pick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.models import GM
from economy.models import Condition, Stock
from economy.paying import FromAccount, FromAllowance, Need, ration
from military.models.map import SeaZone
from rulesets.grand_strategy.choices import amount_held, holder
from rulesets.grand_strategy.conquest.guerrillas import has_friends, no_friend
from rulesets.grand_strategy.conquest.occupation import arm
from rulesets.grand_strategy.conquest.plunder import is_shipping
from rulesets.grand_strategy.economics.costs import add_manpower, crew_of
from rulesets.grand_strategy.models import Category, City, Equipment
from rulesets.grand_strategy.models.conquest import Occupation, Resistance
from rulesets.grand_strategy.models.equipment import AIRCRAFT, LIFT
from rulesets.grand_strategy.sea.beaches import doubt_after_guesses
from rulesets.grand_strategy.sea.lift import NEEDS, SHIPPING_GRADES, grade_of
from rulesets.grand_strategy.sea.sailing import idle_shipping
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import in_limbo
from rulesets.grand_strategy.transport.hauls import By, all_days, carriage
from rulesets.grand_strategy.transport.lift import traffic_of
from rulesets.grand_strategy.transport.weights import item_weight

NOT_ARMS = {*AIRCRAFT, *LIFT, Category.ATOMIC_BOMB}


class Drop(NamedTuple):
    sender: str
    city: City
    item: Equipment
    items: int


class Drops(list[Drop]):
    """They are split together, so that no sender's share hangs on whose sheet is read first."""


def not_arms(world: World, nation: str, stock: Stock) -> Refusal | None:
    item = world.get(Equipment, stock.equipment)
    if item.category == Category.ENGINEERS:
        return Refusal("Engineers cannot be smuggled.")
    if item.category in NOT_ARMS or stock.kind == Condition.DAMAGED:
        return Refusal(f"Guerrillas cannot use {stock.what(world)}.")
    return None


def not_shipping(world: World, nation: str, stock: Stock) -> Refusal | None:
    if is_shipping(world, stock) and stock.kind == Condition.READY:
        return None
    return Refusal(f"{stock.what(world)} is not shipping that can sail.")


class SmuggleArms(Order):
    """Send arms or squads, but not engineers, to a resistance. They are dropped by the air
    transport that is where they are, unless you name assault shipping there to land them. Any
    shipping will do once guerrillas hold the port. The crews return to your pool. The occupier
    intercepts a share, and you are not told how much."""

    title = "Smuggle arms"
    rule = "arms-smuggling"
    wording = ("Smuggle {count} × {cargo} to the resistance at {city}", ", in {shipping}")

    city = Pick("City", City, no_friend, detail=holder)
    cargo = Pick("Arms", Stock, not_arms, detail=amount_held)
    count = Count("How many")
    shipping = Maybe(
        Pick("By sea in", Stock, not_shipping, detail=amount_held, help="Empty: by air.")
    )

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return has_friends(world, nation)

    def _by_air(self, turn: Turn) -> list[Need]:
        traffic, days = traffic_of(turn, self.nation), all_days(turn)
        lift, others = carriage(
            turn, traffic, self.cargo, self.count, By.AIR.value, self.city, days, lands=False
        )
        return [*others, lift]

    def _by_sea(self, turn: Turn, shipping: Stock, item: Equipment) -> list[Need]:
        doubt_after_guesses(turn)
        city, kind = self.city, turn.get(Equipment, shipping.equipment).category
        if turn.rows(SeaZone) and not city.zone:
            raise Refusal(f"{city.name} is not on the coast.")
        if shipping.place != self.cargo.place:
            raise Refusal("The shipping must be where the arms are.", "transport-capacity")
        if kind == Category.STRATEGIC_SHIPPING and not city.seized:
            raise Refusal(f"Guerrillas do not hold the port of {city.name}. Use assault shipping.")
        if (grade := grade_of(turn, item)) > SHIPPING_GRADES[kind]:
            reason = f"The {item.name} can go only in {NEEDS[grade]}."
            raise Refusal(reason, "shipping-cargo-limits")
        title, key = f"Idle lift of {shipping.label(turn)}", ("smuggling", shipping.key)
        weight, idle = item_weight(turn, item), idle_shipping(turn, shipping)
        return [FromAllowance(turn, weight, "transport-capacity", key, title, idle)]

    def carry_out(self, turn: Turn) -> None:
        city, cargo, item = self.city, self.cargo, turn.get(Equipment, self.cargo.equipment)
        if refusal := in_limbo(city):
            raise refusal
        lift = self._by_sea(turn, self.shipping, item) if self.shipping else self._by_air(turn)
        what = f"{item.name} for the resistance at {city.name}"
        count = ration(turn, self.count, what, [FromAccount(turn, 1, "", cargo), *lift])
        if cargo.kind == Condition.READY:
            crews = crew_of(turn, item).times(count)
            add_manpower(turn, self.nation, crews, f"Crews of {count:,} × {what}")
        turn.scratch(Drops).append(Drop(self.nation, city, item, count))
        turn.note(f"{count:,} {'landed' if self.shipping else 'dropped'} near {city.name}.")


def _share(world: World, city: City) -> Fraction:
    guerrillas = book(world).cadre_weight * world.get(Resistance, city.key).cadre
    squads = world.get(Occupation, city.key).squads
    return Fraction(guerrillas, guerrillas + squads) if squads else Fraction(1)


@rule("arms-smuggling")
def split_arms(turn: Turn) -> None:
    drops = [] if turn.forecast_for else turn.scratch(Drops)
    shares = {drop.city.key: _share(turn, drop.city) for drop in drops}
    totals = Counter[tuple[str, str]]()
    for sender, city, item, count in drops:
        totals[city.key, item.key] += count
        resistance = turn.get(Resistance, city.key)
        aid = Counter(resistance.aid) + Counter({sender: count})
        resistance.aid = dict(sorted(aid.items()))
    for (key, equipment), count in sorted(totals.items()):
        city, name = turn.get(City, key), turn.name(Equipment, equipment)
        theirs = int(count * shares[key])
        arm(turn.get(Resistance, key), {equipment: theirs})
        turn.tell([GM], f"The resistance at {city.name} got {theirs:,} of {count:,} × {name}.")
        if seized := count - theirs:
            stock = Stock.of(turn, city.nation, key, equipment, Condition.UNCREWED.value)
            turn.post(stock, seized, "Seized from smugglers")
            news = f"Your troops at {city.name} seized {seized:,} × {name} meant for guerrillas."
            turn.tell([city.nation], f"{news} Crew them to use them.")
