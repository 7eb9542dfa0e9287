"""The war at sea."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models

from campaign.models import Account, Row
from campaign.models.columns import (
    Coded,
    Counts,
    Exact,
    Flag,
    Kind,
    Ordinal,
    Ref,
    SeenBy,
    Several,
    Text,
    Whole,
)
from campaign.models.state import Commanded
from military.models.battles import Battle
from military.models.fleets import NavalGroup
from military.models.map import SeaZone, Theatre
from rulesets.grand_strategy.models.equipment import Equipment
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.nations import City, Nation

if TYPE_CHECKING:
    from campaign.engine.world import World


class Battery(Account):
    """Coastal guns. Its amount is its rating in naval units."""

    hex = Text()
    place = Ref(City, "nearest port", help_text="It covers this port's sea zone.")

    identity = ("nation", "place", "hex")

    class Meta(Row.Meta):
        verbose_name = "coastal battery"
        verbose_name_plural = "coastal batteries"

    def label(self, world: World) -> str:
        return f"Coastal battery in hex {self.hex}, near {world.name(City, self.place)}"


class TaskForce(Commanded):
    """Ships that sail together. Its legs say where it is bound."""

    nation = Ref(Nation)
    name = Text()
    home = Ref(City, "home port")
    zone = Ref(SeaZone, "at sea in", blank=True)
    port = Ref(City, "in port at", blank=True)
    groups = Several(Ref(NavalGroup))
    units = Several(Ref(Unit), "units carried")
    quay = Ref(City, "cargo waits at", blank=True, help_text="Empty: any cargo is aboard.")
    laden = Flag("warships carry cargo")
    slow = Flag("keeps convoy speed")
    pending = Flag("yet to assemble")
    start = Whole("assembles at hour", default=0)
    after = Several(Ref("grand_strategy.TaskForce"), "waits for")
    shipping = Counts(Ref(Equipment), "shipping ordered")
    from_zone = Ref(SeaZone, "came from zone", blank=True)
    from_port = Ref(City, "came from port", blank=True)
    arrived = Whole("there since hour", default=0)
    hour = Whole("position as of hour", default=0)
    round = Ordinal("next round of battle", default=0, help_text="0: it is not in battle.")
    estimate = Exact("enemy estimate", default=0)
    warships_leave = Whole("rounds until warships are away", default=0)
    shipping_leaves = Whole("rounds until shipping is away", default=0)

    def commanded_by(self, world: World) -> str:
        """Unless it is handed over, it is under whoever has all its ships, or else all aboard."""
        parts: list[Commanded | None] = [world.find(NavalGroup, key) for key in self.groups]
        parts = parts or [world.find(Unit, key) for key in self.units]
        posts = {part.commanded_by(world) for part in parts if part}
        return self.commander or (posts.pop() if len(posts) == 1 else "")

    def check_in(self, world: World) -> None:
        if bool(self.zone) == bool(self.port):
            raise ValidationError({"zone": "Give either a sea zone or a port."})


class Task(models.TextChoices):
    SAIL = "sail"
    LOAD = "load"
    UNLOAD = "unload"
    PATROL = "patrol"
    BOMBARD = "bombard"


class Leg(Row):
    """One thing that a task force has still to do."""

    nation = Ref(Nation)
    force = Ref(TaskForce, "task force")
    number = Whole()
    task = Kind(Task)
    zone = Ref(SeaZone, blank=True, help_text="Empty: it is in the port.")
    place = Ref(City, "port or coast", blank=True)
    hexes = Text(blank=True)
    hours = Whole(default=0, help_text="For a patrol or a bombardment.")
    rate = Exact("weight a turn", default=0, help_text="For work over a beach or a minor port.")
    done = Exact("hours or weight done", default=0)

    identity = ("force", "number")

    class Meta(Row.Meta):
        verbose_name = "leg of a voyage"
        verbose_name_plural = "voyages"

    def label(self, world: World) -> str:
        return f"{world.name(TaskForce, self.force)}, leg {self.number}"

    def check_in(self, world: World) -> None:
        if not self.place and not (self.zone and self.task in (Task.SAIL, Task.PATROL)):
            raise ValidationError({"place": "This leg needs a port or a coast."})


class Convoy(Account):
    force = Ref(TaskForce, "task force")
    equipment = Ref(Equipment, "shipping")

    identity = ("nation", "force", "equipment")
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "shipping at sea"

    def label(self, world: World) -> str:
        return f"{world.name(Equipment, self.equipment)} at sea"


class Goods(models.TextChoices):
    SET = "set", "Tool sets"
    LINE = "line", "Production lines"
    READY = "ready", "Equipment"
    DAMAGED = "damaged", "Damaged equipment"
    UNCREWED = "uncrewed", "Uncrewed equipment"
    MUNITIONS = "munitions", "Munitions industry"
    SUPPLY = "supply"
    MANPOWER = "manpower"


class Cargo(Account):
    force = Ref(TaskForce, "task force")
    kind = Kind(Goods)
    equipment = Ref(Equipment, blank=True)

    identity = ("nation", "force", "kind", "equipment")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "cargo"

    def label(self, world: World) -> str:
        of = f" ({world.name(Equipment, self.equipment)})" if self.equipment else ""
        return f"{Goods(self.kind).label}{of} as cargo"

    def check_in(self, world: World) -> None:
        if bool(self.equipment) == (self.kind in (Goods.MUNITIONS, Goods.SUPPLY, Goods.MANPOWER)):
            raise ValidationError({"equipment": "Give a type for tools and equipment only."})


class Terrain(models.TextChoices):
    SANDY = "sandy"
    URBAN = "urban"
    ROUGH = "rough", "Hills, mountain or rocky"
    MARSH = "marsh"
    FLOODED = "flooded", "Flooded marsh"
    SHALLOW = "shallow", "Only shallow water alongside"
    ANCHORAGE = "anchorage"
    MAJOR_PORT = "major-port", "Part of a major port"


class Beach(Row):
    """A coastal hex that the GM has described. That it was asked about is itself a secret."""

    place = Ref(City, "nearest port")
    hex = Text()
    terrain = Several(Kind(Terrain))

    seen_by = SeenBy.GM
    identity = ("place", "hex")

    class Meta(Row.Meta):
        verbose_name_plural = "beaches"


class SeaClock(Row):
    """It exists only while the month's naval warfare is stopped part way."""

    hour = Whole()
    put = Flag("this round was put to the players")

    seen_by = SeenBy.GM

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "naval clock"


class Passage(Row):
    """Whether one leg of a voyage lies under a battery's guns."""

    leg = Coded(lambda row, world: world.mention(Leg, row.leg))
    battery = Coded(lambda row, world: world.mention(Battery, row.battery))
    in_range = Flag()
    fought = Flag()
    quiet_until = Whole("no new fight before hour", default=0)

    seen_by = SeenBy.GM
    identity = ("leg", "battery")

    class Meta(Row.Meta):
        verbose_name = "passage of a battery"
        verbose_name_plural = "battery passages"

    def label(self, world: World) -> str:
        return f"{world.mention(Leg, self.leg)}: {world.mention(Battery, self.battery)}"


class BatteryDamage(Row):
    nation = Ref(Nation)
    place = Ref(City, "nearest port")
    hex = Text()
    lost = Exact(default=0)
    mended = Whole("part repaired at hour")

    identity = ("nation", "place", "hex")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "battery damage"


class Bombardment(Row):
    """Ships that reached their station this month, at their strength when they last fired."""

    nation = Ref(Nation)
    name = Text("task force")
    theatre = Ref(Theatre, blank=True)
    hexes = Text()
    first_day = Whole()
    last_day = Whole()
    battle = Exact("battle groups", default=0)
    raider = Exact("raider groups", default=0)
    carrier = Exact("carrier groups", default=0)


class Mission(models.TextChoices):
    STRIKE = "strike", "Strike at sea"
    COVER = "cover", "Cover at sea"
    PORT_ATTACK = "port-attack", "Port attack"
    STRATEGIC_BOMBING = "strategic-bombing", "Strategic bombing"
    HOME_DEFENCE = "home-defence", "Home defence"


class AirMission(Row):
    """This month's only: the table is emptied in book-keeping."""

    nation = Ref(Nation)
    kind = Kind(Mission, "mission")
    units = Several(Ref(Unit))
    zones = Several(Ref(SeaZone))
    targets = Several(Ref(City), "cities", help_text="For home defence, none means all.")
    first_day = Whole(least=1, default=1)
    last_day = Whole(least=1, default=32)

    def label(self, world: World) -> str:
        return str(Mission(self.kind).label)


class AirAttack(Row):
    """Who met in an air-sea battle of this month."""

    battle = Ref(Battle)
    hour = Whole()
    zone = Ref(SeaZone, blank=True)
    port = Ref(City, blank=True)
    strikes = Several(Ref(AirMission))
    cover = Several(Ref(AirMission))
    forces = Several(Ref(TaskForce), "task forces")
    groups = Several(Ref(NavalGroup))
    again = Flag("may be repeated next day")

    seen_by = SeenBy.GM
    identity = ("battle",)

    def label(self, world: World) -> str:
        return world.name(Battle, self.battle)
