"""The price list as a catalogue."""

from collections.abc import Iterator

from campaign.engine.orders import Order
from campaign.engine.world import World
from campaign.pictures.catalogue import Catalogue, Cell, Ware
from campaign.pictures.parts import Heading, Shortcut
from military.holdings import holdings
from military.salvage import in_words
from rulesets.island_war.calendar import TECH
from rulesets.island_war.models.forces import Role
from rulesets.island_war.models.map import Nation
from rulesets.island_war.models.price_list import Item, Sort
from rulesets.island_war.price_list import is_listed, list_price, tech_date
from rulesets.island_war.purchases import catalogue
from rulesets.island_war.purchases.batteries import BuyBatteries
from rulesets.island_war.purchases.craft import AddStrikePackage
from rulesets.island_war.purchases.forts import BuyFortifications
from rulesets.island_war.purchases.militia import RaiseMilitia
from rulesets.island_war.purchases.prices import Terms, quote
from rulesets.island_war.purchases.troops import BuyUnits

SOLD_BY: dict[str, tuple[type[Order], str]] = {
    Sort.BATTERY: (BuyBatteries, "item"),
    Sort.STRIKE: (AddStrikePackage, "strike"),
    Sort.FORTIFICATION: (BuyFortifications, "items"),
}
"""The order and its input, where they are not those for troops."""
RATINGS = {
    "Men": "men",
    "Tons": "tons",
    "Speed, mph": "speed",
    "Calibre, mm": "calibre",
    "Range, km": "kilometres",
}


def _obstacle(view: World, nation: str, item: Item, militia: bool) -> str:
    if not catalogue.not_on_sale(view, nation, item, [item.kind], militia=militia):
        return ""
    if item.kit not in ("", view.get(Nation, nation).kit):
        return f"{item.kit} list"
    if item.first > tech_date(view):
        return f"From {TECH.date(item.first)}"
    return "Not sold" if is_listed(view, item) else "No longer listed"


def _terms(view: World, item: Item, grade: str) -> Terms:
    role = Role.AIRBORNE.value if catalogue.is_airborne(view, item) else ""
    return Terms(grade, role, militia=catalogue.is_militia(view, item))


class PriceList(Catalogue):
    headings = (
        *(Heading(grade.capitalize(), best="low") for grade in catalogue.UP_TO_VETERAN),
        *(Heading(title, best="" if title == "Tons" else "high") for title in RATINGS),
        Heading("Listed", numeric=False, listed=False),
        Heading("Contents", numeric=False, listed=False),
    )

    def note(self, view: World, nation: str) -> str:
        sold = ", ".join(catalogue.grades(view))
        return (
            f"Prices are in points, with surcharges, at the tech date of "
            f"{TECH.date(tech_date(view))}. Ordinary troops are now sold as: {sold}."
        )

    def wares(self, view: World, nation: str) -> Iterator[Ware]:
        held = holdings(view, nation)
        for item in view.all(Item):
            militia = catalogue.is_militia(view, item)
            order, name = SOLD_BY.get(item.kind, (BuyUnits, "item"))
            values = {name: item.key}
            yield Ware(
                item.key,
                item.name,
                str(Sort(item.kind).label),
                held[item.key],
                _obstacle(view, nation, item, militia),
                Shortcut(RaiseMilitia if militia else order, values),
            )

    def cells(self, view: World, nation: str, key: str) -> dict[str, Cell]:
        item = view.get(Item, key)
        cells: dict[str, Cell] = {title: getattr(item, name) for title, name in RATINGS.items()}
        if item.kind not in catalogue.TROOPS:
            cells["Regular"] = catalogue.regular_price(view, item)
        else:
            for grade in catalogue.UP_TO_VETERAN:
                if list_price(view, item, grade):
                    cells[grade.capitalize()] = quote(view, item, _terms(view, item, grade)).price
        cells["Listed"] = f"{TECH.date(item.first)} to {TECH.date(item.last)}"
        return cells | {"Contents": in_words(view, item.contents) if item.contents else ""}
