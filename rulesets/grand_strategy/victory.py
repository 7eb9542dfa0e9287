"""Conceding, sharing the win, and the end of the campaign."""

from campaign.engine.inputs import Many, Pick, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from diplomacy.choices import not_other
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.nations import Fate


class Coalitions(dict[str, set[str]]):
    """For each power that offers to share the win, all who would share it."""


def out_of_the_race(nation: Nation) -> Refusal | None:
    if nation.neutral or nation.fate != Fate.PLAYING:
        return Refusal(f"{nation.name} is not a great power that can still win.")
    return None


def not_a_rival(world: World, nation: str, other: Nation) -> Refusal | None:
    return not_other(world, nation, other) or out_of_the_race(other)


class Concede(Order):
    """Give up your claim to victory, in public and for good. Your nation stays on the map."""

    title = "Concede"
    rule = "victory"
    wording = ("Concede the game",)

    def carry_out(self, turn: Turn) -> None:
        nation = turn.get(Nation, self.nation)
        if refusal := out_of_the_race(nation):
            raise refusal
        nation.fate = Fate.CONCEDED.value
        turn.tell(None, f"{nation.name} concedes.")


class ShareVictory(Order):
    """Offer to share the win with one or two other powers. If each of them names the same partners
    this month, the GM is asked whether the campaign ends."""

    title = "Share victory"
    rule = "victory"
    wording = ("Offer to share victory with {partners}",)
    single = True

    partners = Many(Pick("Partners", Nation, not_a_rival))

    def check(self, world: World) -> None:
        if refusal := out_of_the_race(world.get(Nation, self.nation)):
            raise refusal
        if len(self.partners) > 2:
            raise Refusal("At most three powers can share the win.", field="partners")

    def carry_out(self, turn: Turn) -> None:
        turn.scratch(Coalitions)[self.nation] = {self.nation, *(p.key for p in self.partners)}


class EndCampaign(Question):
    """The campaign may end when one power is left, or when two or three agree to share the win.
    Once this month is published there is no next one."""

    rule = "victory"

    end = Tick("End the campaign with this victory")


@rule("victory")
def judge_victory(turn: Turn) -> None:
    """Powers that have conceded or been defeated are out."""
    if turn.forecast_for or turn.ends_campaign:
        return
    powers = [nation for nation in turn.all(Nation) if not nation.neutral]
    left, offers = {p.key for p in powers if p.fate == Fate.PLAYING}, turn.scratch(Coalitions)
    claims = [keys for keys in offers.values() if all(offers.get(key) == keys for key in keys)]
    offers.clear()  # A defeat has this judged again, and an offer is put to the GM only once.
    if len(left) <= 1 < len(powers):
        claims = [left]
    for keys in sorted({tuple(sorted(claim)) for claim in claims if claim <= left}):
        names = names_of(turn, keys)
        ending = f"won by {names}" if keys else "with no winner"
        others = names_of(turn, sorted(left - set(keys)))
        text, facts = f"Does the campaign end, {ending}?", {"Still in play": others or "None"}
        suggestion = None if others else {"end": True}
        nation = keys[0] if keys else powers[0].key
        answer = turn.ask(EndCampaign, nation, "+".join(keys), text, facts, suggestion)
        if answer and answer.end:
            for key in keys:
                turn.get(Nation, key).fate = Fate.VICTOR.value
            turn.tell(None, f"The campaign is over, {ending}.")
            turn.ends_campaign = True
            return
