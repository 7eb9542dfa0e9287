"""Imports from neutrals and the Americas, and resources sent to allies."""

from collections.abc import Callable, Iterable

from campaign.engine.inputs import Hundredths, Input, Maybe, OneOf, Pick
from campaign.engine.phases import Orders, Step
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from economy.paying import fall_short
from rulesets.weltkrieg.choices import MonthlyOrder, ally
from rulesets.weltkrieg.economy import allotting
from rulesets.weltkrieg.economy.allotting import Lot, smallest
from rulesets.weltkrieg.economy.channels import AMERICAS, find_way
from rulesets.weltkrieg.economy.resources import in_words
from rulesets.weltkrieg.economy.survey import FOOD, Survey, surveyed
from rulesets.weltkrieg.models.economy import Demoralization, ProductionPoints, Stockpile
from rulesets.weltkrieg.models.map import Port, Product, Resource
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import ENTENTE, side_of
from rulesets.weltkrieg.territory import friendly_sites

MOST_POINTS = 1000


class Lots(dict[str, Lot]):
    """By order."""


def is_neutral(world: World, nation: str, source: Power) -> Refusal | None:
    if source.at_war:
        reason = f"{source.name} is at war. Import from a neutral, or have an ally send to you."
        return Refusal(reason, "import-route")
    return None


def on_offer(world: World, nation: str, source: Power) -> str:
    survey = Survey(world)
    country = survey[source.key]
    try:
        find_way(survey, source.key, nation, None)
    except Refusal:
        return "out of reach"
    spare = in_words({resource: country.surplus(resource) for resource in Resource.values})
    return f"spares {spare or 'nothing'}"


NEUTRALS = Pick("From", Power, is_neutral, detail=on_offer)


def source_name(world: World, source: str) -> str:
    return "the Americas" if source == AMERICAS else world.mention(Power, source)


class Source(Input[str]):
    control = "select"

    def load(self, world: World, nation: str, stored: str) -> str:
        return stored if stored == AMERICAS else NEUTRALS.load(world, nation, stored).key

    def show(self, world: World, stored: str) -> str:
        return source_name(world, stored)

    def options(self, world: World, nation: str) -> dict[str, str]:
        overseas = {AMERICAS: "The Americas"} if side_of(world, nation) == ENTENTE else {}
        return overseas | NEUTRALS.options(world, nation)


def handles_resources(world: World, nation: str, port: Port) -> Refusal | None:
    if port.printed < (least := book(world).resource_port_level):
        return Refusal(f"Only a port of level {least} or more handles resources.", "import-route")
    if side_of(world, nation) != ENTENTE:
        return Refusal("Only the Entente carries resources by sea.", "import-route")
    if port.place not in friendly_sites(world, nation):
        return Refusal(f"{port.label(world)} is not a friendly port.", "import-route")
    return None


class Traded(OneOf):
    """Each resource with the nation's balance of it, before trade."""

    def options(self, world: World, nation: str) -> dict[str, str]:
        country = Survey(world)[nation]

        def standing(resource: str) -> str:
            balance = country.output[resource] - country.needs[resource]
            if not balance:
                return "you have just enough"
            return (
                f"you {'spare' if balance > 0 else 'lack'} {figure(max(balance, -balance))} a month"
            )

        return {key: f"{label} · {standing(key)}" for key, label in self.labels.items()}


class Trade(MonthlyOrder):
    resource = Traded("Resource", Resource)
    points = Hundredths("Points", MOST_POINTS, help="Special metals also come in halves.")
    port = Maybe(
        Pick(
            "Port",
            Port,
            handles_resources,
            help="By sea only. Its coast decides the quota. Left empty, it is the best one.",
        )
    )

    def check(self, world: World) -> None:
        super().check(world)
        if self.points % smallest(self.resource):
            reason = "Give whole points, or halves of special metals."
            raise Refusal(reason, "resource-stockpile", field="points")

    def ends(self) -> tuple[str, str]:
        """The source and the receiver."""
        raise NotImplementedError

    def lot(self, turn: Turn) -> Lot:
        lot = Lot(self.nation, *self.ends(), self.resource, self.points)
        try:
            lot.crossing = find_way(surveyed(turn), lot.source, lot.receiver, self.port)
        except Refusal as refusal:
            lot.cut_to(0, refusal.reason, refusal.rule)
        return lot

    def allotted(self, turn: Turn) -> Lot:
        lot = turn.scratch(Lots)[self.key]
        if lot.crossing or (lot.points and lot.source != self.nation):
            self._doubt(turn)
        if lot.cuts:
            fall_short(turn, lot.points, lot.cuts)
        if lot.crossing:
            port = lot.crossing.port.label(turn)
            turn.note(f"By sea to {port}. Quota: {lot.crossing.channel.label}.")
        for note in allotting.land(turn, lot):
            turn.note(note)
        return lot

    def _doubt(self, turn: Turn) -> None:
        reason, nation = "Other nations' orders may take a share.", self.nation
        if self.resource == FOOD:
            turn.doubt(reason, Demoralization.of(turn, nation))
        else:
            stocks = (Stockpile.of(turn, nation, kind) for kind in Resource.values)
            pools = (ProductionPoints.of(turn, nation, kind) for kind in Product.values)
            turn.doubt(reason, *stocks, *pools)


class Import(Trade):
    """Take what a neutral can spare, over friendly and neutral rail. The western Entente can also
    import by sea, within quotas that its nations share. The points are used this month."""

    title = "Import"
    rule = "import-route"
    wording = ("Import {points} {resource} from {source}", " through {port}", ", {monthly}")

    source = Source("From")

    def ends(self) -> tuple[str, str]:
        return self.source, self.nation

    def carry_out(self, turn: Turn) -> None:
        lot = self.allotted(turn)
        source = source_name(turn, self.source)
        stock = Stockpile.of(turn, self.nation, self.resource)
        turn.post(stock, lot.points, f"Imported from {source}")


class SendToAlly(Trade):
    """Pass on resources, this month's imports among them, by rail or by sea. Food goes only if
    your own cities can spare it."""

    title = "Send to an ally"
    rule = "import-route"
    wording = ("Send {points} {resource} to {ally}", " through {port}", ", {monthly}")

    ally = Pick("To", Power, ally)

    def ends(self) -> tuple[str, str]:
        return self.nation, self.ally.key

    def carry_out(self, turn: Turn) -> None:
        lot = self.allotted(turn)
        own, theirs = (Stockpile.of(turn, nation, self.resource) for nation in self.ends())
        turn.post(own, -lot.points, f"Sent to {self.ally.name}")
        turn.post(theirs, lot.points, f"Sent by {turn.name(Power, self.nation)}")


def together(kind: type[Trade], *limits: Callable[[Turn, Iterable[Lot]], None]) -> list[Step]:
    """The steps that weigh all nations' orders of a kind against some limits, then fill them."""
    orders = Orders(kind)

    def allot(turn: Turn) -> None:
        given = [order for order in orders.given(turn) if isinstance(order, Trade)]
        lots = {order.key: order.lot(turn) for order in given}
        for limit in limits:
            limit(turn, [lot for lot in lots.values() if lot.points])
        turn.scratch(Lots).update(lots)

    return [allot, orders]
