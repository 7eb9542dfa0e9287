"""Getting more manpower of either kind, and crewing equipment that has none."""

from math import floor

from campaign.engine.inputs import Count, Pick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from economy.deliveries import deliver
from economy.models import Condition, Stock
from economy.paying import FromAccount, FromAllowance, ration
from rulesets.grand_strategy.choices import amount_held
from rulesets.grand_strategy.economics.costs import crew_of, manning, pools
from rulesets.grand_strategy.economics.income import mobilised_share, recruits
from rulesets.grand_strategy.economics.prices import budget
from rulesets.grand_strategy.models import City, Equipment, SurrenderedIncome
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import home_of, income_of, not_held


class EducateManpower(Order):
    """Turn manpower into educated manpower, {educated_per_point} for 1 EP, in
    {education_months:month}. A month's intake cannot pass that month's income of educated manpower,
    so you must have mobilised."""

    title = "Educate manpower"
    rule = "educating-manpower"
    wording = ("Educate {amount} manpower",)

    amount = Count("Manpower")

    def carry_out(self, turn: Turn) -> None:
        if not mobilised_share(turn, self.nation):
            raise Refusal("Intake is limited to your educated income, and that needs mobilisation.")
        figures, (ordinary, educated) = book(turn), pools(turn, self.nation)
        most = floor(recruits(turn, self.nation).educated)
        needs = [
            FromAllowance(turn, 1, "", ("students", self.nation), "Places this month", most),
            FromAccount(turn, 1, "", ordinary),
            budget(turn, self.nation, 1, "students", figures.educated_per_point),
        ]
        count = ration(turn, self.amount, "education", needs)
        turn.note(f"Educated from {deliver(turn, educated, count, figures.education_months)}.")


def income(world: World, nation: str, city: City) -> str:
    return f"income {income_of(world, city)}"


class TradeIncome(Order):
    """Get {men_per_income} manpower now for each point of a city's income, which you never get
    back. The city's spending cap falls by as much."""

    title = "Trade income for manpower"
    rule = "income-for-manpower"
    wording = ("Give up {points} of the income of {city} for manpower",)

    city = Pick("City", City, not_held, detail=income)
    points = Count("Income points")

    def carry_out(self, turn: Turn) -> None:
        city, each = self.city, book(turn).men_per_income
        title = f"Income of {city.name}"
        need = FromAllowance(turn, 1, "", ("income", city.key), title, income_of(turn, city))
        count = ration(turn, self.points, "income", [need])
        working = f"{figure(count)} of the income of {city.name}, at {each:,} each"
        turn.post(pools(turn, self.nation, home_of(turn, city))[0], count * each, working)
        date = deliver(turn, SurrenderedIncome.of(turn, self.nation, city.key), count, 1)
        turn.note(f"{count * each:,} manpower now. Income and cap fall by {count} from {date}.")


def not_uncrewed(world: World, nation: str, stock: Stock) -> Refusal | None:
    return None if stock.kind == Condition.UNCREWED else Refusal("These do not lack crews.")


class CrewEquipment(Order):
    """Pay the manpower for captured equipment, or for guns that were made for static AA, so that
    any unit can use it."""

    title = "Crew equipment"
    rule = "equipment-manpower"
    wording = ("Crew {count} × {stock}",)

    stock = Pick("Equipment", Stock, not_uncrewed, detail=amount_held)
    count = Count("How many")

    def carry_out(self, turn: Turn) -> None:
        stock, item = self.stock, turn.get(Equipment, self.stock.equipment)
        needs = [FromAccount(turn, 1, "", stock), *manning(turn, self.nation, crew_of(turn, item))]
        count = ration(turn, self.count, f"{item.name} crewed", needs)
        ready = Stock.of(turn, self.nation, stock.place, item.key, Condition.READY.value)
        turn.post(ready, count, "Crewed")
