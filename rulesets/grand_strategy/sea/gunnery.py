"""One round of fire, between fleets or between ships and batteries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import floor

from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import Number, counted, figure, listed
from campaign.models import Account
from military.shares import nearest
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.sea import Battery, TaskForce
from rulesets.grand_strategy.sea import losses
from rulesets.grand_strategy.sea import task_forces as forces
from rulesets.grand_strategy.sea.hours import when
from rulesets.grand_strategy.sea.stances import Stances, Target, decide
from rulesets.grand_strategy.settings import book

ESTIMATE_STEPS = 10
"""The steps of error on each side of the truth."""


@dataclass(eq=False)
class Party:
    """A task force or a battery, as one round finds it."""

    nation: str
    name: str
    ships: Sequence[Account]
    force: TaskForce | None = None
    foes: tuple["Party", ...] = field(default=(), repr=False)
    target: str = Target.FLEET.value
    lost: Number = 0
    shipping_lost: int = 0

    @classmethod
    def of(cls, world: World, one: TaskForce | Battery) -> "Party":
        if isinstance(one, Battery):
            return cls(one.nation, f"The battery in hex {one.hex}", [one])
        return cls(one.nation, one.name, forces.groups_of(world, one), one)

    @property
    def size(self) -> Number:
        return sum(ship.amount for ship in self.ships)

    @property
    def withdrawing(self) -> bool:
        return bool(self.force and self.force.warships_leave)

    def strength(self, world: World) -> Number:
        return self.size * (book(world).laden_strength if self.force and self.force.laden else 1)

    def shipping(self, world: World) -> int:
        return sum(forces.shipping_of(world, self.force).values()) if self.force else 0


@dataclass(frozen=True)
class Round:
    number: int
    hour: int
    at: str
    """Where it is fought, in words."""
    key: str

    @property
    def title(self) -> str:
        return f"Round {self.number} in {self.at}"


def _throw(
    turn: Turn, round: Round, side: Sequence[Party], count: int, sides: int
) -> tuple[int, Number]:
    """The dice, and the share of their effect that is left once some ships are withdrawing."""
    nations = sorted({party.nation for party in side})
    names = names_of(turn, nations)
    subject = f"{round.key}-{round.hour}-{'-'.join(nations)}"
    dice = turn.roll(subject, f"{round.title}: fire of {names}", count, sides, secret=True)
    share = book(turn).withdrawing_fire
    firing = sum(party.strength(turn) * (share if party.withdrawing else 1) for party in side)
    return sum(dice or ()), firing


@rule("fleet-fire")
def _fire_on_fleet(turn: Turn, round: Round, side: Sequence[Party]) -> tuple[Number, str]:
    enemy = sum(foe.strength(turn) for foe in side[0].foes)
    die, own = _throw(turn, round, side, 1, book(turn).fleet_die)
    damage = Fraction(own * die, enemy) if enemy else sum(foe.size for foe in side[0].foes)
    if book(turn).cap_fleet_fire:
        damage = min(damage, own * die)
    return damage, f"{figure(own)} ÷ {figure(enemy)} × {die}"


@rule("shipping-fire")
def _fire_on_shipping(turn: Turn, round: Round, side: Sequence[Party]) -> tuple[Number, str]:
    figures = book(turn)
    pips, own = _throw(turn, round, side, figures.shipping_dice, 6)
    sunk = floor(pips * figures.shipping_per_pip * own)
    return sunk, f"{pips} × {figures.shipping_per_pip} × {figure(own)}"


def _aim(turn: Turn, parties: Sequence[Party]) -> dict[tuple[object, ...], list[Party]]:
    """Parties with the same foes and the same target fire as one."""
    sides: dict[tuple[object, ...], list[Party]] = {}
    for party in parties:
        party.target = turn.scratch(Stances)[party.nation].target
        if party.force:
            friends = (other for other in parties if other.foes == party.foes)
            party.target = decide(turn, party.force, sum(other.size for other in friends))
        if not any(foe.size for foe in party.foes):
            party.target = Target.SHIPPING.value
        elif not any(foe.shipping(turn) for foe in party.foes):
            party.target = Target.FLEET.value
        if party.size:
            sides.setdefault((party.foes, party.target), []).append(party)
    return sides


def _sink_warships(
    turn: Turn, round: Round, ships: Mapping[Party, Sequence[Number]], secret: str
) -> None:
    for party, shares in ships.items():
        for ship, share in zip(party.ships, shares, strict=True):
            party.lost += (loss := min(share, ship.amount))
            if party.force:
                rule("fleet-fire")(losses.lose_warships)(turn, ship, loss, round.title, secret)
            else:
                turn.post(ship, -loss, round.title, "coastal-battery-combat", secret=secret)


def fight(turn: Turn, round: Round, parties: Sequence[Party]) -> None:
    """Every side's damage is worked out before any of it is taken."""
    lifts = {party: losses.lift_of(turn, party.force) for party in parties if party.force}
    on_ships, on_shipping = [], []
    for side in _aim(turn, parties).values():
        foes = side[0].foes
        if side[0].target == Target.SHIPPING:
            on_shipping.append((foes, *_fire_on_shipping(turn, round, side)))
            continue
        damage, secret = _fire_on_fleet(turn, round, side)
        ships = [ship for foe in foes for ship in foe.ships]
        exposed = [round.number > 1 and not foe.withdrawing for foe in foes for _ in foe.ships]
        shares = iter(losses.share_losses(turn, damage, ships, exposed))
        on_ships.append(({foe: [next(shares) for _ in foe.ships] for foe in foes}, secret))
    for hits, secret in on_ships:
        _sink_warships(turn, round, hits, secret)
    for foes, points, secret in on_shipping:
        sunk = losses.share_shipping(turn, int(points), [foe.force for foe in foes if foe.force])
        for foe in foes:
            if foe.force:
                own = sunk[foe.force.key]
                foe.shipping_lost += sum(own.values())
                rule("shipping-fire")(losses.lose_shipping)(
                    turn, foe.force, own, round.title, secret
                )
    _report(turn, round, parties)
    for party, lift in lifts.items():
        assert party.force
        losses.lose_cargo(turn, party.force, lift, round.title)


def estimate(turn: Turn, round: Round, party: Party) -> tuple[Number, str]:
    """The foes' warships as this party sees them, and all that it sees in words."""
    subject = f"estimate-{round.key}-{round.hour}-{round.number}-{party.nation}"
    label = f"{round.title}: estimate of {turn.name(Nation, party.nation)}"
    dice = turn.scratch(Glimpses)
    if subject not in dice:
        dice[subject] = sum(turn.roll(subject, label, 1, 2 * ESTIMATE_STEPS + 1, secret=True) or ())
    error = Fraction(dice[subject] - ESTIMATE_STEPS - 1, ESTIMATE_STEPS * max(1, round.number))
    factor = 1 + error * book(turn).estimate_error

    def seen(truth: Number, step: Number) -> Number:
        return max(step, nearest(truth * factor, step)) if truth else 0

    ships = seen(sum(foe.size for foe in party.foes), Fraction(1, 10))
    shipping = seen(sum(foe.shipping(turn) for foe in party.foes), 10)
    parts = [counted(ships, "naval unit")] if ships else []
    parts += [f"{figure(shipping)} shipping"] if shipping else []
    return (
        ships,
        f"The enemy is put at {listed(parts)}." if parts else "The enemy is out of action.",
    )


class Glimpses(dict[str, int]):
    """Dice for estimates. A nation gets one a round, however many forces it has there."""


def _report(turn: Turn, round: Round, parties: Sequence[Party]) -> None:
    for party in parties:
        nations = sorted({turn.name(Nation, foe.nation) for foe in party.foes})
        deeds = [f"fired on the enemy {party.target}"] if party.ships else []
        if party.target == Target.FLEET and party.ships and not party.foes[0].force:
            deeds = ["fired on coastal guns"]
        if party.ships:
            deeds.append(f"lost {counted(party.lost, 'naval unit')} ({figure(party.size)} left)")
        if (shipping := party.shipping(turn)) or party.shipping_lost:
            deeds.append(f"lost {party.shipping_lost:,} shipping ({shipping:,} left)")
        text = f"{round.title}, {when(round.hour)}, against {listed(nations)}. "
        text += f"{party.name} {listed(deeds)}."
        if party.size or shipping:
            seen, words = estimate(turn, round, party)
            text += f" {words}"
            if party.force:
                party.force.estimate = seen
        turn.tell([party.nation], text)
