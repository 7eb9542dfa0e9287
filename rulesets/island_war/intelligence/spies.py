"""Spy cells: buying them, and getting them in."""

from math import floor

from campaign.engine.inputs import Maybe, Pick, Tick, Words
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import figure, listed
from campaign.spelling import folded
from rulesets.island_war.choices import any_sector
from rulesets.island_war.intelligence import appraisal
from rulesets.island_war.models.intelligence import Spy
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.models.price_list import Experience
from rulesets.island_war.models.treasury import Goods, Purchase
from rulesets.island_war.purchases.catalogue import Offered
from rulesets.island_war.purchases.paying import Buy, on_order
from rulesets.island_war.purchases.prices import Quote
from rulesets.island_war.settings import book
from rulesets.island_war.territory import friends


class Busy(dict[str, str]):
    """What each cell is doing this turn. It can do one thing."""


def require_idle(turn: Turn, cell: Spy) -> None:
    if doing := turn.scratch(Busy).get(cell.key):
        raise Refusal(f"{cell.name} is {doing} this turn, by another line.", "spy-missions")


def cell(label: str, help: str = "") -> Pick[Spy]:
    def detail(world: World, nation: str, spy: Spy) -> str:
        return f"{spy.rank} · {world.name(Sector, spy.place)}"

    return Pick(label, Spy, detail=detail, help=help)


def is_foreign(world: World, nation: str, sector: Sector) -> bool:
    return bool(sector.nation) and sector.nation not in friends(world, nation)


def _ranks(world: World) -> dict[str, str]:
    return {rank: figure(floor(price)) for rank, price in book(world).spy_prices.items()}


class BuySpy(Buy):
    """A cell of one to five agents, ready next turn. To start on another nation's ground it must
    infiltrate, and may be caught, unless a cell that is there spends this turn recruiting it."""

    title = "Buy a spy cell"
    rule = "spy-purchase"
    wording = ("Buy the {rank} spy cell {code_name} for {sector}", ", recruited by {recruiter}")

    code_name = Words("Code name")
    rank = Offered("Rank", Experience, _ranks, Experience.GREEN.value)
    sector = any_sector()
    recruiter = Maybe(cell("Recruited by", "It must be in that sector, and has no mission."))

    def check(self, world: World) -> None:
        if self.rank not in (ranks := _ranks(world)):
            raise Refusal(f"A cell is {listed(ranks, 'or')}.", field="rank")

    def carry_out(self, turn: Turn) -> None:
        names = [spy.name for spy in turn.of(Spy, self.nation)]
        names += [purchase.code_name for purchase in on_order(turn, self.nation, Goods.SPY)]
        if folded(self.code_name) in map(folded, names):
            raise Refusal(f"You have a cell called {self.code_name} already. Choose another name.")
        if recruiter := self.recruiter:
            require_idle(turn, recruiter)
            if recruiter.place != self.sector.key:
                where = turn.name(Sector, recruiter.place)
                raise Refusal(f"{recruiter.name} can recruit only where it is, in {where}.")
        self.buy(
            turn,
            f"{self.rank.capitalize()} spy cell",
            1,
            Quote(floor(book(turn).spy_prices[self.rank])),
            goods=Goods.SPY.value,
            place=self.sector.key,
            experience=self.rank,
            code_name=self.code_name,
            recruited=bool(recruiter),
        )
        if recruiter:
            turn.scratch(Busy)[recruiter.key] = "recruiting"
        elif is_foreign(turn, self.nation, self.sector):
            turn.note("It must infiltrate. The GM rules whether it gets in.")


class Infiltration(Question):
    """A new cell tries to reach another nation's ground. A higher rank helps."""

    rule = "spy-purchase"

    caught = Tick("It is caught and lost")


def _gets_in(turn: Turn, spy: Spy, sector: Sector) -> bool:
    where, whose = sector.label(turn), turn.name(Nation, spy.nation)
    facts = {"Rank": spy.rank, "Held by": appraisal.holder(turn, sector)}
    facts |= appraisal.spare_die(turn, spy.key, f"Infiltration of {spy.name}")
    text = f"Does {whose}'s new cell {spy.name} get into {where}?"
    answer = turn.ask(Infiltration, spy.nation, spy.key, text, facts, {"caught": False})
    return not (answer and answer.caught)


@rule("spy-purchase")
def infiltrate(turn: Turn, purchase: Purchase) -> None:
    nation, sector = purchase.nation, turn.get(Sector, purchase.place)
    spy = Spy.make(key=purchase.key, nation=nation, place=sector.key, rank=purchase.experience)
    spy.name, where = purchase.code_name, sector.label(turn)
    if is_foreign(turn, nation, sector) and not purchase.recruited:
        if turn.forecast_for:
            turn.doubt(f"The GM rules whether {spy.name} gets into {where}.")
            return
        if not _gets_in(turn, spy, sector):
            turn.tell([nation], f"{spy.name} was caught on the way into {where}.")
            turn.tell([sector.nation], f"A foreign spy cell was caught on its way into {where}.")
            return
    turn.add(spy)
    turn.tell([nation], f"{spy.name} is in place in {where}.")
