"""Units that may not arrive before a date."""

from datetime import date

from django.db import models

from campaign.engine.inputs import OneOf
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import listed
from rulesets.weltkrieg.calendar import today
from rulesets.weltkrieg.models.forces import Arm, Unit
from rulesets.weltkrieg.settings import book

RULE = "special-unit-dates"


class Special(models.TextChoices):
    """The classes that a unit's type does not give away."""

    INDIAN = "indian"
    AUSTRALIAN = "australian"
    CANADIAN = "canadian"
    NEW_ZEALAND = "new-zealand"
    IRISH = "irish"
    SOUTH_AFRICAN = "south-african"
    ROYAL_NAVAL = "royal-naval"
    SENEGALESE = "senegalese"
    MOROCCAN = "moroccan", "Moroccan/Algerian"
    COLONIAL = "colonial"
    POLISH = "polish"
    ALPENKORPS = "alpenkorps"
    BERSAGLIERI = "bersaglieri"
    ALPINE = "alpine"
    ARDITI = "arditi"
    CZECH = "czech"


def turn_of(world: World, day: date) -> int:
    now = today(world)
    return world.now + (day.year - now.year) * 12 + day.month - now.month


class SpecialClass(OneOf):
    """Offers a nation its own, with their dates."""

    def __init__(self) -> None:
        super().__init__("Special class", Special, help="Leave it empty for regulars.")

    def options(self, world: World, nation: str) -> dict[str, str]:
        dates = book(world).first_arrivals
        return {
            key: f"{label} · from {world.date(turn_of(world, dates[row]))}"
            for key, label in self.labels.items()
            if (row := f"{nation} {key}") in dates
        }

    def load(self, world: World, nation: str, stored: str) -> str:
        label, own = self.labels[super().load(world, nation, stored)], self.options(world, nation)
        if stored not in own:
            offer = f" Yours are {listed(self.labels[key] for key in own)}." if own else ""
            raise Refusal(f"You have no {label} units.{offer}", RULE)
        return stored

    def show(self, world: World, stored: str) -> str:
        return self.labels.get(stored, stored)


def check_date(world: World, nation: str, arm: str, points: int, special: str, months: int) -> None:
    """Refuse a unit that would arrive too early for its class or for its type."""
    figures, classes = book(world), {arm: f"{arm} units"}
    if arm == Arm.ARMOUR:
        first = figures.first_tank_strength
        classes = {"tanks": "tanks"}
        if points > first:
            classes = {"heavy-tanks": f"tanks of more than {first} SP"}
    if special:
        classes[special] = f"{Special(special).label} units"
    for key, words in classes.items():
        earliest = figures.first_arrivals.get(f"{nation} {key}")
        if earliest and (due := turn_of(world, earliest)) > world.now + months:
            raise Refusal(
                f"It would arrive in {world.date(world.now + months)}, and your {words} may not "
                f"before {world.date(due)}. Order it in {world.date(due - months)} or later.",
                RULE,
            )


def check_rebuild(world: World, unit: Unit, months: int) -> None:
    special = next((kind.value for kind in Special if kind.label == unit.special), "")
    check_date(world, unit.nation, unit.arm, unit.full, special, months)
