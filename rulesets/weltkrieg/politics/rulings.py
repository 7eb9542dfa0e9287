"""What the book leaves to the GM: leanings, restrictions and the end of the war."""

from campaign.engine.inputs import Count, Maybe, OneOf, Pick, Prose, Words
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from rulesets.weltkrieg.calendar import today
from rulesets.weltkrieg.models.politics import Lean, Power, Restriction, Side
from rulesets.weltkrieg.politics.chances import COURTED, may_join
from rulesets.weltkrieg.politics.joining import NO_SCHEDULES, join
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import NEUTRAL, SIDES, members, side_name

UNWRITTEN = "unwritten-political-rules"


class Ruling(Order):
    rule = UNWRITTEN
    by_gm = True


class Belligerents(OneOf):
    def __init__(self) -> None:
        super().__init__("Side", Side)
        del self.labels[NEUTRAL]

    def show(self, world: World, stored: str) -> str:
        return side_name(stored) if stored in self.labels else ""


class ForASide(Ruling):
    side = Belligerents()


def has_no_chance(world: World, nation: str, power: Power) -> Refusal | None:
    courted = power.key in COURTED and may_join(power)
    return None if courted else Refusal(f"No side rolls for {power.name}.")


class AddModifier(ForASide):
    """It stands until you remove it, and counts against the other side. Everyone sees it."""

    title = "Add an entry modifier"
    wording = ("Lean {neutral} {points}% towards {side}: {reason}",)

    neutral = Pick("Neutral", Power, has_no_chance)
    points = Count("Points", most=100)
    reason = Words("Reason")

    def carry_out(self, turn: Turn) -> None:
        lean = Lean.make(key=self.key, name=self.reason, country=self.neutral.key)
        lean.side, lean.points = self.side, self.points
        turn.add(lean)
        towards = f"{self.points}% towards {side_name(self.side)}"
        turn.tell(None, f"{self.neutral.name} leans {towards}: {self.reason}")


class RemoveModifier(Ruling):
    """It no longer counts, from this month's rolls."""

    title = "Remove an entry modifier"
    wording = ("Remove the modifier “{modifier}”",)

    modifier = Pick("Modifier", Lean, detail=lambda w, _, lean: w.name(Power, lean.country))

    def carry_out(self, turn: Turn) -> None:
        turn.remove(lean := self.modifier)
        turn.tell(None, f"This no longer sways {turn.name(Power, lean.country)}: {lean.name}")


class PostRestriction(Ruling):
    """A political limit, such as on a distant expedition. It is in every report until lifted."""

    title = "Post a restriction"
    wording = ("Post “{text}”", " for {bound}")

    text = Prose("Restriction")
    bound = Maybe(Pick("Binds", Power, help="Leave it empty for everyone."))

    def carry_out(self, turn: Turn) -> None:
        country = self.bound.key if self.bound else ""
        turn.add(Restriction.make(key=self.key, name=self.text, country=country))


class LiftRestriction(Ruling):
    """Everyone is told."""

    title = "Lift a restriction"
    wording = ("Lift “{restriction}”",)

    restriction = Pick("Restriction", Restriction)

    def carry_out(self, turn: Turn) -> None:
        turn.remove(self.restriction)
        turn.tell(None, f"This restriction is lifted: {self.restriction.name}")


def is_at_war(world: World, nation: str, power: Power) -> Refusal | None:
    return Refusal(f"{power.name} is already at war.") if power.at_war else None


class BringIntoTheWar(ForASide):
    """For an entry that the book has no roll for."""

    title = "Bring a neutral into the war"
    wording = ("Bring {neutral} in with {side}",)

    neutral = Pick("Neutral", Power, is_at_war)

    def carry_out(self, turn: Turn) -> None:
        join(turn, self.neutral, self.side, "the GM has so ruled")


class EndTheWar(Ruling):
    """The book has no terms of victory. This month becomes the campaign's last."""

    title = "End the war"
    wording = ("End the war: “{verdict}”",)
    single = True

    verdict = Prose("Your verdict")

    def carry_out(self, turn: Turn) -> None:
        turn.ends_campaign = True
        turn.tell(None, f"The war is over. {self.verdict}")


@rule(UNWRITTEN)
def recall_restrictions(turn: Turn) -> None:
    for one in turn.all(Restriction):
        turn.tell(None, f"Restriction on {turn.mention(Power, one.country) or 'all'}: {one.name}")


@rule("month-and-turns")
def open_the_month(turn: Turn) -> None:
    if turn.now == 1:
        belligerents = [nation for side in SIDES for nation in members(turn, side)]
        turn.tell(belligerents, NO_SCHEDULES, "production-replaces-schedules")
    if today(turn) >= book(turn).last_month:
        turn.ends_campaign = True
        turn.tell(None, "This is the campaign's last month. The GM says who has won.")
