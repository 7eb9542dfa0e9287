"""Units, the formations above them, and the templates that they are built to."""

from __future__ import annotations

from django.db import models

from campaign.models import Row
from campaign.models.columns import Counts, Exact, Flag, Kind, Ref, Several, Text, WhenIfEver, Whole
from military.models import forces
from rulesets.grand_strategy.models.equipment import Equipment
from rulesets.grand_strategy.models.nations import Nation


class Icon(models.TextChoices):
    INFANTRY = "infantry"
    MOTORISED = "motorised"
    BICYCLE = "bicycle"
    CAVALRY = "cavalry"
    ARMOUR = "armour"
    ARTILLERY = "artillery"
    ANTI_TANK = "anti-tank"
    ANTI_AIRCRAFT = "anti-aircraft"
    ENGINEERS = "engineers"
    HQ = "hq", "HQ"
    MOUNTAIN = "mountain"
    AIRBORNE = "airborne"
    AMPHIBIOUS = "amphibious"
    SPECIAL_FORCES = "special-forces"
    AIR = "air"


class Size(models.TextChoices):
    BATTALION = "battalion"
    REGIMENT = "regiment"
    BRIGADE = "brigade"
    DIVISION = "division"


class Service(models.TextChoices):
    REGULAR = "regular"
    RESERVE = "reserve"
    STATIC_AA = "static-aa", "Static AA"


class Skill(models.TextChoices):
    SPECIAL_FORCES = "special-forces"
    MOUNTAIN = "mountain"
    AIRBORNE = "airborne"
    AMPHIBIOUS = "amphibious"


class Duty(models.TextChoices):
    """What takes up a unit's month. It is given by orders, and cleared as the month ends."""

    TRAINING = "training"
    WORKS = "works", "Engineer work"
    REFIT = "refit", "Refitting"
    SECURITY = "security", "Internal security"
    AT_SEA = "at-sea"
    AIR_MISSION = "air-mission"


class Level(models.TextChoices):
    CORPS = "corps"
    ARMY = "army"
    ARMY_GROUP = "army-group"
    AIR = "air", "Air formation"


class Support(models.TextChoices):
    """From the lowest level to the highest."""

    INTERNAL = "internal"
    ARMY = "army"
    FORCE = "force"
    FREE = "free"


class Template(Row):
    nation = Ref(Nation)
    name = Text()
    icon = Kind(Icon)
    size = Kind(Size, default=Size.DIVISION.value)
    equipment = Counts(Ref(Equipment))


class Formation(Row):
    nation = Ref(Nation)
    name = Text()
    level = Kind(Level)
    parent = Ref("grand_strategy.Formation", blank=True)
    hq = Ref("grand_strategy.Unit", "HQ", blank=True)
    support = Kind(Support, "support level", default=Support.ARMY.value)
    border = Flag("peacetime border force")


class Unit(forces.Unit):
    formation = Ref(Formation, blank=True)
    template = Ref(Template, blank=True, help_text="With no equipment given, it is filled to this.")
    icon = Kind(Icon, blank=True)
    size = Kind(Size, blank=True)
    service = Kind(Service, default=Service.REGULAR.value)
    origin = Ref(Nation, "expatriates from", blank=True)
    training = Exact("training and experience", most=30, default=0)
    skills = Several(Kind(Skill), "special training")
    readiness = Whole(most=100, default=100)
    ready = WhenIfEver("ready in", help_text="Empty: it is ready.")
    ready_turn = Whole("from turn", default=0, help_text="The half-week turn of that month.")
    committed = Flag(help_text="It is in its theatre's scenario, whenever there is one.")
    position = Text("hex", blank=True)
    duty = Kind(Duty, blank=True)
