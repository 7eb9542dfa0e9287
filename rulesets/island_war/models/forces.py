"""Units, which are bought and counted, and the forces in which they move and fight."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from django.core.exceptions import ValidationError
from django.db import models

from campaign.models import Nation, Row
from campaign.models.columns import Exact, Flag, Kind, Ref, Text, WhenIfEver, Whole
from campaign.models.state import Commanded
from military.models import forces as military
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Experience

if TYPE_CHECKING:
    from campaign.engine.turn import Turn
    from campaign.engine.world import World


class Force(Commanded):
    nation = Ref(Nation)
    name = Text()
    place = Ref(Sector, "sector")
    entrenched = Flag()

    @classmethod
    def corrected(cls, turn: Turn, old: Self | None, new: Self | None, working: str) -> None:
        for unit in turn.all(Unit):
            if new and unit.force == new.key:
                unit.place = new.place


class Role(models.TextChoices):
    CAVALRY = "cavalry"
    MARINE = "marine"
    AIRBORNE = "airborne"


class Service(models.TextChoices):
    MILITIA = "militia"
    COMMANDO = "commando"
    PERSONAL = "personal", "Personal force"


class Traction(models.TextChoices):
    HORSE = "horse", "Horse-drawn"
    MOTOR = "motor", "Motorised"
    SELF_PROPELLED = "self-propelled", "Self-propelled"


class Activity(models.TextChoices):
    BUILDING = "building"
    SCOUTING = "scouting"
    MARCHING = "marching"
    ENTRENCHING = "entrenching"
    RIDING = "riding", "Going by rail"
    LANDING = "landing"
    FIRING = "firing"
    FIGHTING = "fighting"


class Landing(models.TextChoices):
    PARACHUTE = "parachute"
    GLIDER = "glider"
    SEA = "sea"


class Unit(military.Unit, Commanded):
    """A company, some vehicles, a battery or a lone team: all of one experience."""

    name = Text(blank=True)
    place = Ref(Sector, "sector")
    force = Ref(Force, blank=True, help_text="If empty, it becomes a force by itself.")
    experience = Kind(Experience, default=Experience.GREEN.value)
    hq_experience = Kind(Experience, "HQ's experience", blank=True, help_text="If it differs.")
    role = Kind(Role, blank=True)
    service = Kind(Service, blank=True)
    paid = Exact("price paid", default=0, help_text="For what is left of it.")
    traction = Kind(Traction, blank=True, help_text="Of a battery.")
    spotters = Whole(default=0)
    radios = Whole("radio spotters bought", default=0)
    direct_fire = Flag(help_text="A battery whose pieces were paid for in full.")
    job = Ref("island_war.Job", blank=True)
    bunker = Ref("island_war.Bunker", blank=True, help_text="The one whose weapon it is.")
    activity = Kind(Activity, "last activity", blank=True)
    cut_off = WhenIfEver()
    half_supply = Flag(help_text="Its supply comes through a dock.")
    landed = WhenIfEver(help_text="Until it has made contact or found a port.")
    landed_by = Kind(Landing, blank=True)

    def part_of(self, world: World) -> Force | None:
        return world.find(Force, self.force)

    def check_in(self, world: World) -> None:
        force = world.find(Force, self.force)
        if force and force.nation != self.nation:
            raise ValidationError({"force": f"{force.name} is another nation's force."})
        if force and force.place != self.place:
            where = world.name(Sector, force.place)
            raise ValidationError({"place": f"Its force is in {where}. Move that, or leave it."})

    @classmethod
    def corrected(cls, turn: Turn, old: Self | None, new: Self | None, working: str) -> None:
        from rulesets.island_war.forces import roster  # It is built on these tables.

        if new:
            roster.fill_in(turn, new)
        super().corrected(turn, old, new, working)
        roster.drop_empty_forces(turn)


class Scouts(models.TextChoices):
    HIDE = "hide", "Heavy weapons hide from scouts"
    FIRE = "fire", "Heavy weapons fire on scouts"


class StandingOrder(Row):
    """For one force or, with none, for all the team's forces that have none of their own."""

    nation = Ref(Nation)
    force = Ref(Force, blank=True)
    scouts = Kind(Scouts, blank=True)
    call_off = Whole("call off above, points", default=0)
    text = Text(blank=True)

    identity = ("nation", "force")

    def label(self, world: World) -> str:
        return world.mention(Force, self.force) or "All forces"
