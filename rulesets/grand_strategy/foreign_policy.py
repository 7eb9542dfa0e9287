"""War, peace, mobilisation, and what a broken treaty costs."""

from campaign.engine.inputs import Count, Maybe, Pick, Prose
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from diplomacy import treaties, wars
from diplomacy.choices import not_other
from diplomacy.models import Act, Declaration
from rulesets.grand_strategy.forces.readiness import call_up
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.morale import change_morale, morale_of
from rulesets.grand_strategy.settings import book


def not_answerable(world: World, nation: str, act: Declaration) -> Refusal | None:
    if act.made != world.now or act.nation == nation:
        return Refusal("You can answer only another nation's act of this month.")
    return None


class PublicAct(Order):
    rule = "public-declarations"

    day = Count("Day of the month", 1, 31, default=1)
    answers = Maybe(
        Pick("In answer to", Declaration, not_answerable, help="Yours takes effect after that act.")
    )

    def check(self, world: World) -> None:
        if self.day - 1 >= book(world).month_days:
            raise Refusal(f"The month has no day {self.day}.", field="day")

    @property
    def effective_day(self) -> int:
        return max(self.day, self.answers.day if self.answers else 1)


def already_enemy(world: World, nation: str, other: Nation) -> Refusal | None:
    if wars.war_between(world, nation, other.key):
        return Refusal(f"You are already at war with {other.name}.")
    return not_other(world, nation, other)


def not_enemy(world: World, nation: str, other: Nation) -> Refusal | None:
    at_war = wars.war_between(world, nation, other.key)
    return None if at_war else Refusal(f"You are not at war with {other.name}.")


class DeclareWar(PublicAct):
    """Go to war, from the day that you name. It breaks any public treaty between the two of you."""

    title = "Declare war"
    wording = ("Declare war on {other} on day {day}",)

    other = Pick("On", Nation, already_enemy)
    terms = Prose("Terms", default="")

    def carry_out(self, turn: Turn) -> None:
        wars.declare_war(turn, self.nation, self.other.key, self.effective_day, self.terms)


class DeclarePeace(PublicAct):
    """A war ends when both sides have declared for peace. An offer stands this month and next."""

    title = "Declare for peace"
    wording = ("Declare for peace with {other} on day {day}",)

    other = Pick("With", Nation, not_enemy)
    terms = Prose("Terms", default="")

    def carry_out(self, turn: Turn) -> None:
        wars.declare_peace(turn, self.nation, self.other.key, self.effective_day, self.terms)


class Mobilise(PublicAct):
    """Call up the reserves, in peace or war. The {peacetime_bonus:%} bonus on income ends and
    manpower income starts, both this month. Only the GM can undo it."""

    title = "Mobilise"
    rule = "mobilisation"
    wording = ("Mobilise on day {day}",)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return world.get(Nation, nation).mobilised is None

    def carry_out(self, turn: Turn) -> None:
        nation = turn.get(Nation, self.nation)
        if nation.mobilised is not None:
            raise Refusal(f"You mobilised in {turn.date(nation.mobilised)}.")
        day = wars.announce(turn, self.nation, Act.MOBILISATION, self.effective_day).day
        nation.mobilised, nation.mobilised_day = turn.now, day
        call_up(turn, nation)


class BrokenTreaty(Question):
    """No treaty binds, but breaking a public one may cost morale and reputation. The book gives
    no figure, so the suggestion is ours: nothing, if all its parties renounce it together."""

    rule = "broken-treaties"

    morale = Count("Morale change", -200, 200, default=0)
    reputation = Prose("What the world says", default="", help="Every nation reads this.")


@rule("broken-treaties")
def judge_breaches(turn: Turn) -> None:
    for nation, treaty in turn.scratch(treaties.Breaches):
        if not treaty.public or not turn.knows(nation):
            continue
        text = f"{turn.name(Nation, nation)} has broken “{treaty.name}”. What does it cost?"
        facts = {"Parties": treaties.party_names(turn, treaty), "Text": treaty.text}
        renouncers = turn.scratch(treaties.Renunciations).get(treaty.key, ())
        by_consent = set(treaty.parties) <= set(renouncers)
        suggestion = {"morale": 0 if by_consent else -book(turn).treaty_morale, "reputation": ""}
        subject = f"{treaty.key}:{nation}"
        if turn.forecast_for:
            turn.doubt(f"The GM rules on your breach of “{treaty.name}”.", morale_of(turn, nation))
        elif answer := turn.ask(BrokenTreaty, nation, subject, text, facts, suggestion):
            change_morale(turn, nation, answer.morale, f"The GM's ruling on “{treaty.name}”")
            if answer.reputation:
                turn.tell(None, answer.reputation)
