"""Engineers' work in hand, and what it has made."""

from __future__ import annotations

from django.db import models

from campaign.engine.world import World
from campaign.models import Nation, Place, Row
from campaign.models.columns import Kind, Ref, SeenBy, Text, Whole
from rulesets.weltkrieg.calendar import BoardTurn
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Port


class Task(models.TextChoices):
    TRACK = "track", "New track"
    BRIDGE = "bridge"
    DOUBLE = "double", "Double track"
    REPAIR = "repair", "Port repair"
    DEMOLITION = "demolition", "Port demolition"


AT_PORTS = (Task.REPAIR, Task.DEMOLITION)


class Job(Row):
    task = Kind(Task)
    place = Ref(Place, "at or near")
    start = Text("from hex", blank=True)
    end = Text("to hex", blank=True)

    class Meta(Row.Meta):
        abstract = True

    def label(self, world: World) -> str:
        what, place = Task(self.task).label, world.name(Place, self.place)
        if self.task in AT_PORTS:
            return f"{what} at {place}"
        return f"{what} from {self.start} to {self.end}, near {place}"


class Work(Job):
    """It stays until the board report of its last month shows that nothing broke it off."""

    nation = Ref(Nation)
    engineer = Ref(Unit)
    starts = BoardTurn()
    ends = BoardTurn()
    completes = Ref(Place, "completes the line to", blank=True)
    unpaid = Ref(Unit, "still to be paid by", blank=True)

    class Meta(Row.Meta):
        verbose_name = "work"
        verbose_name_plural = "work in hand"


class Track(Job):
    """A hexside of railway, or a bridge, that was built during the war."""

    seen_by = SeenBy.ALL
    identity = ("task", "start", "end")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "wartime track"


class PortChange(Row):
    """What engineers do to a port in this month's board turns, if nothing disturbs them."""

    nation = Ref(Nation)
    port = Ref(Port)
    when = BoardTurn("at the end of")
    capacity = Whole("new capacity")
    engineer = Ref(Unit)
    begun = BoardTurn("at work since")

    identity = ("port", "when", "engineer")

    def label(self, world: World) -> str:
        return f"Work on {world.name(Port, self.port)}"
