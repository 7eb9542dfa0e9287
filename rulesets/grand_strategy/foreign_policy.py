"""War, peace, mobilisation and treaties."""

from campaign.engine.inputs import Count, Many, Maybe, Pick, Prose, Tick, Words
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from diplomacy import treaties, wars
from diplomacy.models import Act, Declaration, Standing, Treaty
from rulesets.grand_strategy.choices import not_other, other_nation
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
    """Call up the reserves, in peace or war. The 10% bonus on income ends and manpower income
    starts, both this month. Only the GM can undo it."""

    title = "Mobilise"
    rule = "mobilisation"
    wording = ("Mobilise on day {day}",)

    def carry_out(self, turn: Turn) -> None:
        nation = turn.get(Nation, self.nation)
        if nation.mobilised is not None:
            raise Refusal(f"You mobilised in {turn.date(nation.mobilised)}.")
        day = wars.announce(turn, self.nation, Act.MOBILISATION, self.effective_day).day
        nation.mobilised, nation.mobilised_day = turn.now, day
        call_up(turn, nation)


class ProposeTreaty(Order):
    """Put a treaty, loan or contract on record. The other parties see it with this month's report,
    and it is in force once all have signed. Nothing enforces it."""

    title = "Propose a treaty or contract"
    rule = "broken-treaties"
    wording = ("Propose “{treaty_name}” to {parties}", ", {public}")

    treaty_name = Words("Name")
    parties = Many(other_nation("Other parties"))
    text = Prose("Text")
    payments = Prose("Payments due", default="")
    public = Tick("Public once signed", reads="in public")

    def carry_out(self, turn: Turn) -> None:
        treaty = Treaty(
            name=self.treaty_name,
            parties=sorted([self.nation, *(party.key for party in self.parties)]),
            text=self.text,
            payments=self.payments,
            public=self.public,
        )
        treaties.propose(turn, self.nation, treaty)


def not_to_sign(world: World, nation: str, treaty: Treaty) -> Refusal | None:
    waiting = treaty.standing == Standing.PROPOSED and nation not in treaty.signed_by
    if waiting and nation in treaty.parties:
        return None
    return Refusal(f"“{treaty.name}” does not wait for your signature.")


def not_binding(world: World, nation: str, treaty: Treaty) -> Refusal | None:
    if treaty.standing == Standing.IN_FORCE and nation in treaty.parties:
        return None
    return Refusal(f"“{treaty.name}” is not a treaty of yours in force.")


def not_renounceable(world: World, nation: str, treaty: Treaty) -> Refusal | None:
    if treaty.standing == Standing.PROPOSED and nation in treaty.parties:
        return None
    return not_binding(world, nation, treaty)


class Renunciations(dict[str, list[str]]):
    """Who renounces each treaty. They take effect together, whichever sheet is read first."""


class SignTreaty(Order):
    """Agree to a treaty or contract that another nation has proposed."""

    title = "Sign a treaty"
    rule = "broken-treaties"
    wording = ("Sign “{treaty}”",)

    treaty = Pick("Treaty", Treaty, not_to_sign)

    def carry_out(self, turn: Turn) -> None:
        if self.treaty.key in turn.scratch(Renunciations):
            raise Refusal(f"A party has withdrawn from “{self.treaty.name}”.")
        treaties.sign(turn, self.nation, self.treaty)


class Breaches(list[tuple[str, Treaty]]):
    """Who has broken which treaty this month."""


def record_breach(turn: Turn, nation: str, treaty: Treaty) -> None:
    treaties.mark_broken(turn, nation, treaty)
    turn.scratch(Breaches).append((nation, treaty))


class RenounceTreaty(Order):
    """Break a treaty. If it is public, the GM rules on your morale and your reputation. One that is
    only proposed is withdrawn or turned down, at no cost."""

    title = "Renounce a treaty"
    rule = "broken-treaties"
    wording = ("Renounce “{treaty}”",)

    treaty = Pick("Treaty", Treaty, not_renounceable)

    def carry_out(self, turn: Turn) -> None:
        nations = turn.scratch(Renunciations).setdefault(self.treaty.key, [])
        if self.nation in nations:
            raise Refusal(f"An earlier line already renounces “{self.treaty.name}”.")
        nations.append(self.nation)


@rule("broken-treaties")
def end_renounced_treaties(turn: Turn) -> None:
    for key, nations in turn.scratch(Renunciations).items():
        treaty = turn.get(Treaty, key)
        if treaty.standing == Standing.PROPOSED:
            treaties.withdraw(turn, nations, treaty)
            continue
        for nation in nations:
            record_breach(turn, nation, treaty)


@rule("broken-treaties")
def break_treaties_by_war(turn: Turn) -> None:
    for act in wars.declarations(turn):
        for treaty in turn.all(Treaty) if act.act == Act.WAR else ():
            binds_both = {act.nation, act.other} <= set(treaty.parties)
            if treaty.public and binds_both and treaty.standing == Standing.IN_FORCE:
                record_breach(turn, act.nation, treaty)


class BrokenTreaty(Question):
    """No treaty binds, but breaking a public one may cost morale and reputation. The book gives
    no figure, so the suggestion is ours: nothing, if all its parties renounce it together."""

    rule = "broken-treaties"

    morale = Count("Morale change", -200, 200, default=0)
    reputation = Prose("What the world says", default="", help="Every nation reads this.")


@rule("broken-treaties")
def judge_breaches(turn: Turn) -> None:
    for nation, treaty in turn.scratch(Breaches):
        if not treaty.public or not turn.knows(nation):
            continue
        text = f"{turn.name(Nation, nation)} has broken “{treaty.name}”. What does it cost?"
        facts = {"Parties": treaties.party_names(turn, treaty), "Text": treaty.text}
        by_consent = set(treaty.parties) <= set(turn.scratch(Renunciations).get(treaty.key, ()))
        suggestion = {"morale": 0 if by_consent else -book(turn).treaty_morale, "reputation": ""}
        subject = f"{treaty.key}:{nation}"
        if turn.forecast_for:
            turn.doubt(f"The GM rules on your breach of “{treaty.name}”.", morale_of(turn, nation))
        elif answer := turn.ask(BrokenTreaty, nation, subject, text, facts, suggestion):
            change_morale(turn, nation, answer.morale, f"The GM's ruling on “{treaty.name}”")
            if answer.reputation:
                turn.tell(None, answer.reputation)
