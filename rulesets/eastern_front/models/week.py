"""What has been ordered this week. These tables outlast its waits, and are emptied as it ends."""

from django.db import models

from campaign.engine.world import World
from campaign.models import Nation, Place, Row
from campaign.models.columns import Counts, Flag, Kind, Ref, SeenBy, Several, Whole
from economy.models import EquipmentType
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.schedules import Factory


class OfAForce(Row):
    nation = Ref(Nation)
    force = Ref(Force)

    identity = ("force",)

    class Meta(Row.Meta):
        abstract = True

    def label(self, world: World) -> str:
        return world.mention(Force, self.force)


class March(OfAForce):
    start = Ref(Place, "from")
    end = Ref(Place, "to")
    after_train = Flag(help_text="It sets out from where its train arrives.")

    class Meta(Row.Meta):
        verbose_name = "road move"


class IfAttacked(models.TextChoices):
    STOP = "stop", "Stop at the last city before the attack (B)"
    UNLOAD = "unload", "Unload in the city under attack (A)"


class Journey(OfAForce):
    stops = Several(Ref(Place), "route")
    trains = Whole(default=1)
    if_attacked = Kind(IfAttacked, default=IfAttacked.STOP.value)
    via = Several(Ref(Place), "by way of")
    over = Flag()

    class Meta(Row.Meta):
        verbose_name = "train journey"


class Drop(Row):
    """Part of a shipment that its train leaves in a city, for a division or to wait there."""

    nation = Ref(Nation)
    shipment = Ref(Force)
    place = Ref(Place, "city")
    division = Ref(Force, blank=True)
    equipment = Counts(Ref(EquipmentType), "units")

    def label(self, world: World) -> str:
        return f"Drop at {world.name(Place, self.place)}"


class Sortie(OfAForce):
    supports = Ref(Place, "supports the attack on", blank=True)
    defends = Several(Ref(Place), "would defend")

    class Meta(Row.Meta):
        verbose_name = "air order"


class Withdrawal(OfAForce):
    cities = Several(Ref(Place), "would go to")
    due = Flag(help_text="It must now leave the place where it stands.")

    class Meta(Row.Meta):
        verbose_name = "retreat"


class Relocation(Row):
    nation = Ref(Nation)
    factory = Ref(Factory)
    site = Ref(Place)

    identity = ("factory",)

    def label(self, world: World) -> str:
        return world.name(Factory, self.factory)


class Attack(Row):
    """A location in which an enemy division has ended its move."""

    nation = Ref(Nation, "attacker")
    place = Ref(Place, "location")
    head_on = Flag()
    defended = Flag(help_text="A division of its holder's is there to fight.")

    seen_by = SeenBy.ALL
    identity = ("place",)

    def label(self, world: World) -> str:
        return f"Attack on {world.name(Place, self.place)}"


class Selection(Row):
    """The divisions that a side puts into the battle in one location."""

    nation = Ref(Nation)
    place = Ref(Place, "location")
    forces = Several(Ref(Force), "divisions")

    identity = ("nation", "place")

    class Meta(Row.Meta):
        verbose_name = "battle line"

    def label(self, world: World) -> str:
        return f"Line-up at {world.name(Place, self.place)}"


WEEKLY: tuple[type[Row], ...] = (
    March,
    Journey,
    Drop,
    Sortie,
    Withdrawal,
    Relocation,
    Attack,
    Selection,
)
