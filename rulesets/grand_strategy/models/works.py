"""Engineers' works, and the damage that they do and mend."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models

from campaign.models import Row
from campaign.models.columns import Exact, Flag, Kind, Ref, SeenBy, Several, Text, When, Whole
from campaign.models.state import Project
from economy.models import LocalAccount
from rulesets.grand_strategy.hexes import as_hex
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.nations import City, Nation

if TYPE_CHECKING:
    from campaign.engine.world import World


class Job(models.TextChoices):
    ROAD = "road"
    IMPROVED_ROAD = "improved-road", "Improved road"
    RAILWAY = "railway"
    AIRFIELD = "airfield"
    FORT = "fort", "Fortification"
    BATTERY = "battery", "Coastal battery"
    SLIP_CLEARING = "slip-clearing", "Slip clearing"
    PORT_DEMOLITION = "port-demolition", "Port demolition"
    PORT_REPAIR = "port-repair", "Port repair"
    BLOCKSHIP_REMOVAL = "blockship-removal", "Blockship removal"


WAYS = {Job.ROAD, Job.IMPROVED_ROAD, Job.RAILWAY}
PORT_JOBS = {Job.SLIP_CLEARING, Job.PORT_DEMOLITION, Job.PORT_REPAIR, Job.BLOCKSHIP_REMOVAL}
NEED_SUPPLY = {*WAYS, Job.AIRFIELD, Job.FORT, Job.SLIP_CLEARING}
RULES: dict[str, str] = {
    Job.ROAD: "road-building",
    Job.IMPROVED_ROAD: "road-building",
    Job.RAILWAY: "railway-building",
    Job.AIRFIELD: "airfield-and-fort-building",
    Job.FORT: "airfield-and-fort-building",
    Job.BATTERY: "coastal-battery-building",
    Job.SLIP_CLEARING: "scuttling-ships",
    Job.PORT_DEMOLITION: "port-demolition",
    Job.PORT_REPAIR: "port-demolition",
    Job.BLOCKSHIP_REMOVAL: "blockships",
}


def check_hex(text: str) -> None:
    if not text or as_hex(text) != text:
        raise ValidationError({"hex": "Write a hex as 41,17."})


class Work(Project):
    name = Text()
    kind = Kind(Job)
    place = Ref(City, "city", help_text="The port, or else a city in the same theatre.")
    units = Several(Ref(Unit))
    rank = Whole("place in the queue", default=1)
    layers = Whole("times over", least=1, default=1, help_text="For a demolition.")
    joins = Several(Ref(City))
    hexes = Whole("hexes in all", default=0)
    delay = Exact("days until it starts", default=0)
    stalled = Flag()
    due = When("usable from")

    class Meta(Row.Meta):
        verbose_name = "engineer work"

    def label(self, world: World) -> str:
        return f"{self.name} (stalled)" if self.stalled else self.name

    def expected(self) -> tuple[int, int]:
        return self.due, self.due

    def check_in(self, world: World) -> None:
        if len(self.joins) not in (0, 2):
            raise ValidationError({"joins": "Name two cities, or none."})


class Site(Row):
    """A hex, hexside or port that a work has still to finish."""

    nation = Ref(Nation)
    work = Ref(Work)
    step = Whole()
    hex = Text(blank=True, help_text="Empty for a port.")
    side = Text(blank=True)
    left = Exact("squad-days to go")

    identity = ("work", "step")

    class Meta(Row.Meta):
        verbose_name = "work site"

    def label(self, world: World) -> str:
        return f"{self.hex} {self.side}".strip() or world.name(Work, self.work)

    def check_in(self, world: World) -> None:
        if self.hex:
            check_hex(self.hex)


class HexSupply(Row):
    """The supply that reaches a nation's engineers somewhere, in place of their force supply."""

    nation = Ref(Nation)
    hex = Text(blank=True)
    place = Ref(City, "port", blank=True)
    level = Whole("supply level")

    identity = ("nation", "hex", "place")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "hex supply"

    def label(self, world: World) -> str:
        return f"Supply at {self.hex or world.name(City, self.place)}"

    def check_in(self, world: World) -> None:
        if bool(self.hex) == bool(self.place):
            raise ValidationError({"hex": "Give either a hex or a port."})
        if self.hex:
            check_hex(self.hex)


class FinishedWork(Row):
    nation = Ref(Nation, "built by")
    kind = Kind(Job)
    hex = Text()
    side = Text(blank=True)
    usable = When("usable from")

    identity = ("nation", "kind", "hex", "side")

    def label(self, world: World) -> str:
        return f"{Job(self.kind).label} at {self.hex} {self.side}".strip()

    def check_in(self, world: World) -> None:
        check_hex(self.hex)


class Paving(models.TextChoices):
    """From the worst to the best."""

    NONE = "none", "No road"
    ROAD = "road"
    IMPROVED = "improved-road", "Improved road"


class Survey(Row):
    """What the GM has told one nation of a hex. A shared row would show rivals where it builds."""

    nation = Ref(Nation)
    hex = Text()
    ground = Whole("truck entry cost", least=1, default=1, help_text="With no road or river.")
    river = Whole("more for a river", default=0)
    super_river = Flag()
    mud = Whole("more for mud", default=0)
    road = Kind(Paving, default=Paving.NONE.value)
    railway = Flag()
    made = When("as of", default=1)

    identity = ("nation", "hex")

    class Meta(Row.Meta):
        verbose_name = "hex survey"

    def label(self, world: World) -> str:
        return f"Hex {self.hex}"

    def check_in(self, world: World) -> None:
        check_hex(self.hex)


class PortDamage(Row):
    """What anyone can see. The points wrecked would give the port's size away, so its city has
    them."""

    place = Ref(City, "port")
    shut = Flag("shut until all is repaired")
    blocked = Flag("closed by blockships")
    wrecker = Ref(Nation, "wrecked by", blank=True)

    seen_by = SeenBy.ALL
    identity = ("place",)

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "port damage"

    def label(self, world: World) -> str:
        return f"Damage at {world.name(City, self.place)}"

    @property
    def spent(self) -> bool:
        return not (self.shut or self.blocked or self.wrecker)


class BlockedSlips(LocalAccount):
    """Points of a shipyard that scuttled hulls take up."""

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "blocked slips"


class LostTrade(Row):
    """The GM's ruling on a nation that wrecked its own ports before it mobilised."""

    nation = Ref(Nation)
    lost = Exact("port capacity lost")
    cut = Whole("peacetime bonus cut, %", most=100)

    identity = ("nation",)

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "lost trade"

    def label(self, world: World) -> str:
        return "Lost trade"
