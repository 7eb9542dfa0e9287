"""The unit list. Nothing on it is bought: the schedules deliver it."""

from collections.abc import Iterator

from campaign.engine.world import World
from campaign.models import Nation
from campaign.pictures.catalogue import Catalogue, Cell, Ware
from campaign.pictures.parts import Heading
from military.holdings import holdings
from rulesets.eastern_front.models.forces import Class, UnitType
from rulesets.eastern_front.strength import load


class UnitList(Catalogue):
    headings = (
        Heading("Side", numeric=False),
        Heading("Weight", best="low"),
        Heading("Can be captured", numeric=False),
    )

    def note(self, view: World, nation: str) -> str:
        return "Nothing here is bought. What you hold counts divisions and shipments."

    def wares(self, view: World, nation: str) -> Iterator[Ware]:
        held = holdings(view, nation)
        for item in view.all(UnitType):
            obstacle = "" if item.nation == nation else "The other side's"
            if not obstacle and item.available is not None and not item.is_available(view.now):
                obstacle = f"From {view.date(item.available)}"
            yield Ware(item.key, item.name, str(Class(item.kind).label), held[item.key], obstacle)

    def cells(self, view: World, nation: str, key: str) -> dict[str, Cell]:
        item = view.get(UnitType, key)
        return {
            "Side": view.name(Nation, item.nation),
            "Weight": load(view, {key: 1}),
            "Can be captured": (item.capturable or "no").capitalize(),
        }
