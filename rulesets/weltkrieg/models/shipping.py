"""Shipping, its cargoes, lift, and the pipelines that sustain units overseas."""

from __future__ import annotations

from django.core.exceptions import ValidationError
from django.db import models

from campaign.engine.world import World
from campaign.models import Account, Nation, Row
from campaign.models.columns import Exact, Kind, Ref, SeenBy, Several, Text, Whole
from rulesets.weltkrieg.calendar import BoardTurn, Impulse
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.landings import Beachhead
from rulesets.weltkrieg.models.map import Port, Waters


class Role(models.TextChoices):
    TRANSPORT = "transport"
    MERCHANT = "merchant"


class Ships(Account):
    """Points that lie idle in a hex of the display."""

    role = Kind(Role)
    waters = Ref(Waters, "display hex")

    identity = ("nation", "role", "waters")
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "shipping"

    def label(self, world: World) -> str:
        return f"{Role(self.role).label} points at {world.name(Waters, self.waters)}"


class Lift(Account):
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "amphibious lift"

    def unit(self) -> str:
        return "lift"


class Ends(Row):
    nation = Ref(Nation)
    name = Text()
    origins = Several(Ref(Port), "home ports")
    terminals = Several(Ref(Port), "terminal ports")
    active = Impulse("active from", default=0, help_text="Empty if it already is.")

    class Meta(Row.Meta):
        abstract = True


class PipelineMarker(Ends):
    """What everyone knows of a pipeline: how it stood when the last month had been played."""

    seen_by = SeenBy.ALL


class Pipeline(Ends):
    beach = Ref(Beachhead, blank=True)
    points = Whole("merchant points")
    priority = Several(Ref(Unit), "serves first")

    def check_in(self, world: World) -> None:
        if not self.origins or bool(self.terminals) == bool(self.beach):
            raise ValidationError("A pipeline runs from home ports to terminal ports or a beach.")


class Sailing(Row):
    """Empty shipping on its way to a display hex, or on its way down a pipeline."""

    nation = Ref(Nation)
    role = Kind(Role)
    points = Whole(least=1)
    waters = Ref(Waters, "docks at")
    pipeline = Ref(Pipeline, "joins", blank=True)
    ready = Impulse("ready from")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "shipping under way"

    def label(self, world: World) -> str:
        bound = world.mention(Pipeline, self.pipeline) or world.name(Waters, self.waters)
        return f"{Role(self.role).label} points bound for {bound}"


class Leg(models.TextChoices):
    LOADING = "loading"
    SAILING = "sailing"
    UNLOADING = "unloading"


class Cargo(Row):
    """A unit, some supply or a landing force, as it stands when the month ends."""

    nation = Ref(Nation, "carried by")
    name = Text()
    units = Several(Ref(Unit))
    points = Whole("SP or supply points", least=1)
    transports = Whole("transport points", default=0)
    start = Ref(Port, "from")
    end = Ref(Port, "to", blank=True)
    beachhead = Ref(Beachhead, "or to", blank=True)
    leg = Kind(Leg, "now", default=Leg.LOADING.value)
    handled = Exact("port capacity spent on this leg", default=0)
    hexes = Whole("display hexes to go", default=0)
    ordered = BoardTurn("ordered for", default=0)

    class Meta(Row.Meta):
        verbose_name_plural = "cargoes"

    def check_in(self, world: World) -> None:
        if bool(self.end) == bool(self.beachhead):
            raise ValidationError({"end": "A cargo is bound for either a port or a beachhead."})
