"""A power's counters, by where they are and then by type."""

from collections.abc import Iterator
from itertools import groupby

from campaign.engine.world import World
from campaign.pictures.parts import Heading
from campaign.spelling import in_order
from military.order_of_battle.feature import Entry, OrderOfBattle
from rulesets.weltkrieg.models.forces import Arm, Size, Unit, Whereabouts
from rulesets.weltkrieg.models.map import Site


def _entry(view: World, unit: Unit) -> Entry:
    place = view.mention(Site, unit.place) if unit.on_map else ""
    held = unit.released if unit.released is not None and unit.released > view.now else None
    return Entry(
        2,
        unit.name,
        unit.key,
        about=", ".join(filter(None, (str(Size(unit.size).label), unit.special))),
        cells=[str(n or "") for n in (unit.strength, unit.full, unit.movement)],
        place=f"{place} ({unit.hex})" if place and unit.hex else place,
        spot=unit.place,
        piece=unit.key,
        state=f"Held until {view.date(held)}" if held else "",
    )


class Counters(OrderOfBattle):
    headings = tuple(map(Heading, ("SP", "Printed SP", "Movement")))
    ordered = Unit

    def note(self, view: World, nation: str) -> str:
        return "These are the counters that the app follows. The board has the last word."

    def entries(self, view: World, nation: str) -> Iterator[Entry]:
        units = sorted(
            view.of(Unit, nation),
            key=lambda unit: (Arm.values.index(unit.arm), in_order(unit.name)),
        )
        for status in Whereabouts:
            if there := [unit for unit in units if unit.status == status]:
                yield Entry(0, str(status.label), leads=True)
            for arm, alike in groupby(there, lambda unit: unit.arm):
                members = list(alike)
                strength = sum(unit.strength for unit in members)
                about = f"{strength:,} SP" if strength else ""
                yield Entry(1, str(Arm(arm).label), leads=True, about=about)
                yield from (_entry(view, unit) for unit in members)
