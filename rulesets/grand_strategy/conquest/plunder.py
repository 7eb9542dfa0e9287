"""Moving goods, ships and units out of a loser's hands, or out of the enemy's way."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import count as numbers

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number
from campaign.models import Account
from economy.models import Condition, Stock
from military.models.fleets import NavalGroup
from rulesets.grand_strategy.economics.costs import crew_of
from rulesets.grand_strategy.models import City, Equipment
from rulesets.grand_strategy.models.equipment import SHIPPING
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.sea import TaskForce
from rulesets.grand_strategy.sea import task_forces


def part_of(amount: Number, percent: int) -> int:
    return amount * percent // 100


def strength_part(amount: Number, percent: int) -> Fraction:
    """Of a naval strength, which is kept to 0.01."""
    return Fraction(amount * percent // 1, 100)


def twin(world: World, account: Account, **changes: str) -> Account:
    """The account that is like this one but for its owner, place or condition."""
    identity = {name: getattr(account, name) for name in account.identity} | changes
    return type(account).of(world, *identity.values())


def move(turn: Turn, source: Account, target: Account, amount: Number, working: str) -> None:
    turn.post(source, -amount, working)
    turn.post(target, amount, working)


def as_captured(world: World, stock: Stock, captor: str) -> Account:
    """Captured equipment has no crews until its new owner pays for them."""
    manned = stock.kind == Condition.READY and any(
        crew_of(world, world.get(Equipment, stock.equipment))
    )
    kind = Condition.UNCREWED.value if manned else stock.kind
    return twin(world, stock, nation=captor, kind=kind)


def is_shipping(world: World, stock: Stock) -> bool:
    return world.get(Equipment, stock.equipment).category in SHIPPING


def ports(cities: Iterable[City]) -> list[City]:
    return [city for city in cities if city.port or city.zone or city.shipyard]


def hand_over_ships(
    turn: Turn, group: NavalGroup, strength: Number, nation: str, port: str, working: str
) -> None:
    if not strength:
        return
    keys = (f"{turn.now}-{nation}-seized-{number}" for number in numbers(1))
    key = next(key for key in keys if not turn.find(NavalGroup, key))
    theirs = NavalGroup(
        key=key, nation=nation, name=f"Ex-{group.name}", kind=group.kind, place=port, amount=0
    )
    move(turn, group, theirs, strength, working)


def rebase(units: Iterable[Unit], city: City) -> None:
    """Units that have to leave their theatre leave its scenario too."""
    for unit in units:
        unit.place = city.key
        if unit.theatre != city.theatre:
            unit.theatre, unit.committed, unit.position = city.theatre, False, ""


def dock(turn: Turn, force: TaskForce, port: City) -> None:
    """End a voyage in a port, so that its ships and cargo share the fate of what lies there."""
    if not force.quay:
        force.quay = port.key
        rebase(task_forces.units_of(turn, force), port)
    task_forces.move(turn, force, "", port.key, 0)
    turn.tell([force.nation], f"The voyage of {force.name} ends at {port.name}.")
    task_forces.stand_down(turn, force)
