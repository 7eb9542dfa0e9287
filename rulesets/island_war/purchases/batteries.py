"""Buying artillery, and spotters for it."""

from campaign.engine.inputs import Maybe, Pick, Tick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, figure
from campaign.models.state import Commander
from rulesets.island_war.forces.strength import is_battery
from rulesets.island_war.models.forces import Traction, Unit
from rulesets.island_war.models.price_list import Item, Sort
from rulesets.island_war.models.treasury import Goods
from rulesets.island_war.purchases import catalogue, troops
from rulesets.island_war.purchases.artillery import range_of
from rulesets.island_war.purchases.paying import Buy, InPlay, on_order
from rulesets.island_war.purchases.prices import Quote, Terms, quote
from rulesets.island_war.settings import book


def traction(label: str = "Traction") -> catalogue.Offered:
    def offer(world: World) -> dict[str, str]:
        percents = book(world).traction_percent.items()
        return {key: f"+{figure(more)}%" if more else "" for key, more in percents}

    return catalogue.Offered(label, Traction, offer, Traction.HORSE.value)


def _battery_detail(world: World, nation: str, item: Item) -> str:
    return f"range {range_of(world, item)} · {catalogue.prices(world, nation, item)}"


class BuyBatteries(troops.BuyTroops):
    """Guns, mortars and rockets, with their spotters. Prices are for one battery, horse-drawn, and
    already allow for its range."""

    title = "Buy artillery"
    rule = "artillery-price"
    wording = (
        "Buy {count} × {item}, {experience}",
        " {role}",
        ", {traction}",
        ", {direct_fire}",
        ", at {sector}",
        ", for {commander}",
    )

    item = catalogue.ByArm("Battery", [Sort.BATTERY], _battery_detail)
    count = troops.how_many()
    experience = catalogue.experience()
    traction = traction()
    direct_fire = Tick(
        "Pay for its pieces in full, so that it can fire directly", reads="able to fire directly"
    )
    role = troops.role()
    commander = Maybe(Pick("Commander", Commander))

    def check(self, world: World) -> None:
        if self.direct_fire and not self.item.on_map:
            reason = f"The price list has no piece that {self.item.name} could appear as."
            raise Refusal(reason, "artillery-on-map", field="direct_fire")

    def carry_out(self, turn: Turn) -> None:
        items = {self.item.key: self.count}
        terms = Terms(self.experience, self.role or "", self.traction, self.direct_fire)
        catalogue.require_terms(turn, self.item, terms)
        self.require_site(turn, items, terms)
        bill = [(self.item.name, self.count, quote(turn, self.item, terms))]
        self.pay(turn, bill)
        self.muster(
            turn, bill, items, terms, commander=self.commander.key if self.commander else ""
        )


def _needs_no_spotter(world: World, nation: str, unit: Unit) -> Refusal | None:
    if not is_battery(unit):
        return Refusal(f"{unit.label(world)} is not a battery.")
    if unit.spotters >= (most := book(world).most_spotters):
        return Refusal(f"{unit.label(world)} has all its {counted(most, 'spotter')}.")
    return None


def _spotter_detail(world: World, nation: str, unit: Unit) -> str:
    figures = book(world)
    prices = f"{figures.spotter_price}, or {figures.radio_spotter_price} with a radio"
    return f"has {unit.spotters} · {prices}"


class BuySpotter(Buy, InPlay):
    """He joins the battery at the end of the turn, and lets it list one more target."""

    title = "Replace a spotter"
    rule = "spotter-replacement"
    wording = ("Buy a spotter", " {radio}", " for {battery}")

    battery = Pick("Battery", Unit, _needs_no_spotter, detail=_spotter_detail)
    radio = Tick("With a radio")

    def carry_out(self, turn: Turn) -> None:
        figures, battery = book(turn), self.battery
        coming = [
            one for one in on_order(turn, self.nation, Goods.SPOTTER) if one.battery == battery.key
        ]
        if battery.spotters + len(coming) >= figures.most_spotters:
            raise Refusal(
                f"Earlier lines bring it to the most it may have, {figures.most_spotters}."
            )
        price = figures.radio_spotter_price if self.radio else figures.spotter_price
        self.buy(
            turn,
            "Radio spotter" if self.radio else "Spotter",
            1,
            Quote(price),
            goods=Goods.SPOTTER.value,
            place=battery.place,
            battery=battery.key,
            radio=self.radio,
        )
