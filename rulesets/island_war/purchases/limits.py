"""The set-up's budgets and shares. The lines that a broken limit covers are refused together."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from campaign.engine.phases import Orders
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import LARGEST, Number, figure
from rulesets.island_war.calendar import in_play
from rulesets.island_war.models.forces import Service, Unit
from rulesets.island_war.models.price_list import ARMOUR, Item
from rulesets.island_war.models.treasury import Arm, Budget
from rulesets.island_war.purchases.paying import Barred, Tallies
from rulesets.island_war.purchases.prices import Share, Tally, fractions, shares_of
from rulesets.island_war.settings import book


@dataclass(frozen=True)
class Limit:
    measure: Arm | Share
    rule: str
    ordered: Number
    allowed: Number
    basis: str
    """Where `allowed` comes from."""
    cure: str = "Order less"

    @property
    def left(self) -> Number:
        return self.allowed - self.ordered

    def refusal(self) -> Refusal:
        ordered, over, allowed = (figure(n, 2) for n in (self.ordered, -self.left, self.allowed))
        return Refusal(
            f"{self.measure.capitalize()}: {ordered} points, {over} over the {allowed} allowed "
            f"({self.basis}). {self.cure}, or every such line is refused.",
            self.rule,
        )


class Standing(dict[str, list[Limit]]):
    """By nation, how each limit stands with its sheet as written."""


def _armour_owned(world: World, nation: str) -> Tally:
    """What was paid for the armour that is on the map already."""
    owned, free = Tally(), book(world).personal_forces_free
    for unit in world.of(Unit, nation):
        if unit.service != Service.PERSONAL or not free:
            for key, fraction in fractions(world, unit.equipment, unit.experience).items():
                item = world.get(Item, key)
                for share in shares_of(world, item) if item.kind in ARMOUR else ():
                    owned[share] += unit.paid * fraction
    return owned


def _limits(world: World, nation: str, spent: Tally) -> Iterator[Limit]:
    figures = book(world)

    def share(measure: Share, rule: str, percent: Number, of: Share, cure: str) -> Limit:
        allowed = spent[of] * Fraction(percent, 100)
        basis = f"{figure(percent)}% of {of}, {figure(spent[of], 2)}"
        return Limit(measure, rule, spent[measure], allowed, basis, cure)

    if not in_play(world):
        for arm in Arm:
            budget = Budget.of(world, nation, arm.value).amount
            yield Limit(arm, "starting-budgets", spent[arm], budget, "its budget")
        percent, guns = figures.heavy_gun_percent, Share.HEAVY_GUNS
        most = Budget.of(world, nation, Arm.SUPPORT.value).amount * Fraction(percent, 100)
        basis = f"{figure(percent)}% of the support budget"
        yield Limit(guns, "heavy-gun-share", spent[guns], most, basis)
        rule, cure = "starting-experience", "Order fewer or add green troops"
        yield share(Share.SEASONED, rule, figures.regular_percent, Share.TROOPS, cure)
        yield share(Share.VETERANS, rule, figures.veteran_percent, Share.TROOPS, cure)
    rule, cure = "armour-mix", f"Add armour of up to {figure(figures.light_tons)} tons"
    yield share(Share.NOT_LIGHT, rule, 100 - figures.light_armour_percent, Share.ARMOUR, cure)
    cure = f"Order less or add armour of up to {figure(figures.medium_tons)} tons"
    yield share(Share.HEAVY_ARMOUR, rule, figures.heavy_armour_percent, Share.ARMOUR, cure)


class Spending(Orders):
    """While there are limits, each sheet is tried out first to find the lines that they bar."""

    def __call__(self, turn: Turn) -> None:
        if turn.now <= book(turn).armour_mix_until:
            for nation in turn.acting:
                self._bar_lines(turn, nation)
        super().__call__(turn)

    def _try_out(self, turn: Turn, nation: str) -> Tallies:
        lines = [line for line in turn.sheets.get(nation, ()) if line["type"] in self.kinds]
        trial = Turn(turn, {nation: lines}, forecast_for=nation)
        trial.scratch(Barred).update(turn.scratch(Barred))
        for arm in Arm.values:
            trial.post(Budget.of(trial, nation, arm), LARGEST, "So that every line is counted")
        super().__call__(trial)
        return trial.scratch(Tallies)

    def _bar_lines(self, turn: Turn, nation: str) -> None:
        """Refusing some lines changes the shares of the rest, so this goes on until all hold."""
        owned = _armour_owned(turn, nation)
        while True:
            tallies, spent = self._try_out(turn, nation), Tally()
            for tally in (owned, *tallies.values()):
                spent.add(tally)
            limits = list(_limits(turn, nation, spent))
            turn.scratch(Standing).setdefault(nation, limits)
            covered = {
                key: limit.refusal()
                for limit in reversed(limits)
                for key, tally in tallies.items()
                if limit.left < 0 and tally[limit.measure]
            }
            if not covered:
                return
            turn.scratch(Barred).update(covered)
