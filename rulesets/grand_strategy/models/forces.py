"""Units, the formations above them, and the templates that they are built to."""

from __future__ import annotations

from hashlib import sha256
from itertools import count
from typing import TYPE_CHECKING, Self

from django.core.exceptions import ValidationError
from django.db import models

from campaign.figures import figure
from campaign.models import Account, Row
from campaign.models.columns import (
    Coded,
    Counts,
    Exact,
    Flag,
    Key,
    Kind,
    Ordinal,
    Ref,
    Several,
    Text,
    When,
    WhenIfEver,
    Whole,
    in_column,
)
from campaign.models.state import Commanded, Project
from campaign.spelling import Names
from military.models import forces
from military.models.map import Theatre
from rulesets.grand_strategy.models.equipment import Equipment
from rulesets.grand_strategy.models.nations import City, Nation

if TYPE_CHECKING:
    from collections.abc import Sequence

    from campaign.engine.forms import Values
    from campaign.engine.turn import Turn
    from campaign.engine.world import World
    from campaign.models import Line

CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
"""Without those that look like figures."""


class Icon(models.TextChoices):
    INFANTRY = "infantry"
    MOTORISED = "motorised"
    BICYCLE = "bicycle"
    CAVALRY = "cavalry"
    ARMOUR = "armour"
    ARTILLERY = "artillery"
    ANTI_TANK = "anti-tank", "Anti-tank"
    ANTI_AIRCRAFT = "anti-aircraft", "Anti-aircraft"
    ENGINEERS = "engineers"
    HQ = "hq", "HQ"
    MOUNTAIN = "mountain"
    AIRBORNE = "airborne"
    AMPHIBIOUS = "amphibious"
    SPECIAL_FORCES = "special-forces", "Special forces"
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
    SPECIAL_FORCES = "special-forces", "Special forces"
    MOUNTAIN = "mountain"
    AIRBORNE = "airborne"
    AMPHIBIOUS = "amphibious"


class Duty(models.TextChoices):
    """What takes up a unit's month. It is given by orders, and cleared as the month ends."""

    TRAINING = "training"
    WORKS = "works", "Engineer work"
    REFIT = "refit", "Refitting"
    SECURITY = "security", "Internal security"
    AT_SEA = "at-sea", "At sea"
    AIR_MISSION = "air-mission", "Air mission"
    DROP = "drop", "Airborne drop"


class Level(models.TextChoices):
    CORPS = "corps"
    ARMY = "army"
    ARMY_GROUP = "army-group", "Army group"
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


class Formation(Commanded):
    nation = Ref(Nation)
    name = Text()
    level = Kind(Level)
    parent = Ref("grand_strategy.Formation", blank=True)
    hq = Ref("grand_strategy.Unit", "HQ", blank=True)
    support = Kind(Support, "support level", default=Support.ARMY.value)
    border = Flag("peacetime border force")
    penalty = Whole("formation proficiency lost", most=100, default=0)
    strain = Whole("strain ruled on", default=0, help_text="Subordinates too many, or too far off.")

    def part_of(self, world: World) -> Formation | None:
        return world.find(Formation, self.parent)

    def check_in(self, world: World) -> None:
        if world.find(Unit, self.key):
            raise ValidationError({"key": f"A unit has the key “{self.key}”."})
        if (hq := world.find(Unit, self.hq)) and hq.nation != self.nation:
            raise ValidationError({"hq": f"{hq.name} is another nation's."})
        chain, above = {self.key}, world.find(Formation, self.parent)
        while above:
            if above.nation != self.nation:
                raise ValidationError({"parent": f"{above.name} is another nation's."})
            if above.key in chain:
                raise ValidationError({"parent": f"{above.name} would be under itself."})
            chain.add(above.key)
            above = world.find(Formation, above.parent)


class Unit(forces.Unit, Commanded):
    theatre = Ref(Theatre, blank=True, help_text="Empty: that of its base.")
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
    ready_turn = Ordinal("from turn", default=0, help_text="The half-week turn of that month.")
    committed = Flag(help_text="It is in its theatre's scenario, whenever there is one.")
    position = Text("hex", blank=True)
    duty = Kind(Duty, blank=True)
    recovers = WhenIfEver("at full readiness from", help_text="Empty: after a month out of battle.")
    formed = WhenIfEver()
    reorganised = WhenIfEver()
    detached_from = Key(blank=True, help_text="The key of the unit that this is an element of.")

    def part_of(self, world: World) -> Formation | None:
        return world.find(Formation, self.formation)

    def check_in(self, world: World) -> None:
        if world.find(Formation, self.key):
            raise ValidationError({"key": f"A formation has the key “{self.key}”."})
        if (formation := world.find(Formation, self.formation)) and formation.nation != self.nation:
            raise ValidationError({"formation": f"{formation.name} is another nation's."})

    def fill_in(self, world: World, codes: set[str]) -> None:
        """Give it what a GM may leave out. `codes` are those in use, and gain its own."""
        template = world.find(Template, self.template)
        self.equipment = self.equipment or (template.equipment if template else {})
        self.icon = self.icon or (template.icon if template else Icon.INFANTRY.value)
        self.size = self.size or (template.size if template else Size.DIVISION.value)
        self.theatre = self.theatre or world.get(City, self.place).theatre
        self.code = self.code or self.new_code(world, codes)
        codes.add(self.code)

    def new_code(self, world: World, taken: set[str]) -> str:
        """Made from its name, since a serial number would give away how the army has grown."""
        stem, size = code_letter(world, self.nation), len(CODE_LETTERS)
        digests = (sha256(f"{self.name}:{attempt}".encode()).digest() for attempt in count())
        codes = (stem + "".join(CODE_LETTERS[byte % size] for byte in one[:3]) for one in digests)
        return next(code for code in codes if code not in taken)

    @classmethod
    def corrected(cls, turn: Turn, old: Self | None, new: Self | None, working: str) -> None:
        if new:
            if new.code and any(one.code == new.code for one in turn.all(Unit) if one is not new):
                raise ValidationError({"code": f"Another unit has the code “{new.code}”."})
            new.fill_in(turn, codes_in_use(turn))
        super().corrected(turn, old, new, working)


class LostUnit(Row):
    """A unit that evaporated with a supply trace, and so may be formed again."""

    nation = Ref(Nation)
    name = Text()
    code = Text(blank=True)
    icon = Kind(Icon)
    size = Kind(Size, default=Size.DIVISION.value)
    service = Kind(Service, default=Service.REGULAR.value)
    origin = Ref(Nation, "expatriates from", blank=True)
    template = Ref(Template, blank=True)
    equipment = Counts(Ref(Equipment), "last equipment")
    formation = Key("key of its formation", blank=True)
    training = Exact("training and experience", most=30, default=0)
    strength = Exact("share of its strength at the end", most=1)


def code_letter(world: World, nation: str) -> str:
    """Each nation's codes start differently, so a forecast needs no sight of the others'."""
    rounds, index = divmod(sorted(world.rows(Nation)).index(nation), 26)
    return chr(ord("A") + index) * (rounds + 1)


def codes_in_use(world: World) -> set[str]:
    return {unit.code for unit in world.all(Unit)} | {lost.code for lost in world.all(LostUnit)}


class PeacetimeArmy(Row):
    """The most that a nation's regular units may hold until it mobilises."""

    nation = Ref(Nation)
    manpower = Exact("manpower and educated")

    identity = ("nation",)

    class Meta(Row.Meta):
        verbose_name_plural = "peacetime armies"


class Course(Project):
    """Special training. A unit that is too large for one intake goes through in several."""

    skill = Kind(Skill, "training")
    unit = Coded(
        lambda row, world: world.mention(Unit, row.unit),
        blank=True,
        help_text="Its name or key. Empty: it is for replacements.",
    )
    place = Ref(City, "city", blank=True, help_text="For replacements.")
    manpower = Whole("manpower in training")
    passed = Whole("manpower already trained", default=0)
    months = Exact("months done", default=0)
    attended = When("last attended")
    due = When("trained from")

    def label(self, world: World) -> str:
        who = world.name(Unit, self.unit) if self.unit else "replacements"
        who = (
            f"{figure(self.manpower)} manpower of {who}" if self.manpower else f"the rest of {who}"
        )
        return f"{Skill(self.skill).label} training for {who}"

    def expected(self) -> tuple[int, int]:
        return self.due, self.due

    def own_key(self) -> str:
        return f"{self.unit}-{self.skill}" if self.unit else self.key

    def complete(self, world: World) -> None:
        if self.unit and not world.find(Unit, self.unit):
            units = {unit.key: unit.name for unit in world.of(Unit, self.nation)}
            with in_column("unit"):
                self.unit = Names("unit", units).find(self.unit)

    def check_in(self, world: World) -> None:
        if not (world.find(Unit, self.unit) if self.unit else self.place):
            raise ValidationError({"unit": "Give a unit, or a city for replacements."})

    def implied_order(self, lines: Sequence[Line]) -> tuple[str, Values] | None:
        given = (line["values"] for line in lines if line["type"] == "train")
        if not self.unit or any(self.unit in values["units"] for values in given):
            return None
        return "train", {"course": self.skill, "units": [self.unit]}


class TrainedReplacements(Account):
    """How much of the manpower that crews the stockpile has had some special training."""

    kind = Kind(Skill, "training")

    identity = ("nation", "kind")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "trained replacements"

    def label(self, world: World) -> str:
        return f"Replacements with {Skill(self.kind).label.lower()} training"
