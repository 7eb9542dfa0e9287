"""Buying infantry, guns and vehicles."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from campaign.engine.forms import Values
from campaign.engine.inputs import Count, Maybe, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import figure
from campaign.models.state import Commander
from economy.paying import FromAllowance, allowed, fall_short, take
from rulesets.island_war.calendar import in_play
from rulesets.island_war.forces.roster import lose
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Role, Unit
from rulesets.island_war.models.price_list import Item, Level, Sort
from rulesets.island_war.purchases import catalogue, sites
from rulesets.island_war.purchases.paying import Bill, Buy
from rulesets.island_war.purchases.prices import Terms, parts, quote
from rulesets.island_war.settings import book

MOST_ON_A_LINE = 100


def how_many() -> Count:
    return Count("How many", most=MOST_ON_A_LINE, default=1)


def role() -> Maybe[str]:
    def offer(world: World) -> dict[str, str]:
        return {key: f"+{figure(more)}%" for key, more in book(world).role_percent.items()}

    hint = "Troops on the airborne list take that role by themselves."
    return Maybe(catalogue.Offered("Role", Role, offer, help=hint))


def super_heavy_limit(turn: Turn, nation: str, each: int) -> list[FromAllowance]:
    figures, rule = book(turn), "super-heavy-limit"
    if not (in_play(turn) or figures.super_heavy_set_up):
        return []
    title = "Super-heavy tanks this turn"
    return [FromAllowance(turn, each, rule, (rule, nation), title, figures.super_heavies)]


class BuyTroops(Buy):
    """The base of the orders that put units on the map."""

    sector = sites.site()

    @classmethod
    def implied(cls, world: World, typed: Values) -> Values:
        keys = typed.get("items") or [typed.get("item", "")]
        return catalogue.required_terms(world, keys, typed.get("role", ""))

    def require_site(self, turn: Turn, items: dict[str, int], terms: Terms) -> None:
        mechanised = sites.is_mechanised(turn, items, terms.traction)
        if refusal := sites.no_site(turn, self.nation, self.sector, mechanised):
            raise refusal
        sites.warn_of_siege(turn, self.sector)

    def muster(
        self, turn: Turn, bill: Bill, items: dict[str, int], terms: Terms, **columns: Any
    ) -> None:
        self.order(
            turn,
            bill,
            items=items,
            place=self.sector.key,
            experience=terms.experience,
            role=terms.role,
            traction=terms.traction,
            direct_fire=terms.direct_fire,
            **columns,
        )


def _by_level(hqs: Sequence[Item]) -> list[Item]:
    """The highest first."""
    return sorted(hqs, key=lambda hq: -["", *Level.values].index(hq.level))


def _hqs(world: World, unit: Unit) -> list[Item]:
    return _by_level([hq for hq, _ in Strength(world, [unit]).items(Sort.HQ) if hq.level])


def _not_spare(world: World, nation: str, unit: Unit) -> Refusal | None:
    name, rule = unit.label(world), "surplus-hq-credit"
    if not _hqs(world, unit):
        return Refusal(f"{name} has no HQ.", rule)
    if Strength(world, [unit]).platoons:
        return Refusal(f"{name} still has squads to lead. Part a spare HQ from them first.", rule)
    if unit.service:
        return Refusal("Militia, commandos and personal forces keep their HQs.", rule)
    return None


def _spare_detail(world: World, nation: str, unit: Unit) -> str:
    return f"{unit.hq_experience or unit.experience} {_hqs(world, unit)[0].level} HQ"


class BuyUnits(BuyTroops):
    """Infantry, guns and vehicles. A package is bought whole, and a line arrives as one force at
    the end of the turn. Prices are for one, before any surcharge for cavalry or marines."""

    title = "Buy units"
    rule = "purchase-catalogue"
    wording = (
        "Buy {count} × {item}, {experience}",
        " {role}",
        ", under the HQ of {spare_hq}",
        ", at {sector}",
        ", for {commander}",
    )

    item = catalogue.ByArm("Item", [sort for sort in catalogue.TROOPS if sort != Sort.BATTERY])
    count = how_many()
    experience = catalogue.experience()
    role = role()
    spare_hq = Maybe(
        Pick(
            "Spare HQ",
            Unit,
            _not_spare,
            detail=_spare_detail,
            help="It replaces one of its level, which you then do not pay for.",
        )
    )
    commander = Maybe(Pick("Commander", Commander))

    def _exchange(self, turn: Turn, spare: Unit) -> tuple[Item, Item]:
        """The HQ that is handed in, and the one that it replaces."""
        sites.require_supply(turn, spare, "surplus-hq-credit")
        inside = parts(turn, self.item) if self.item.contents else ()
        new = {part.level: part for part, _ in inside if part.kind == Sort.HQ}
        for hq in _hqs(turn, spare):
            if hq.level in new:
                return hq, new[hq.level]
        reason = f"{self.item.name} has no {_hqs(turn, spare)[0].level} HQ for it to replace."
        raise Refusal(reason, "surplus-hq-credit")

    def carry_out(self, turn: Turn) -> None:
        item, spare, terms = self.item, self.spare_hq, Terms(self.experience, self.role or "")
        catalogue.require_terms(turn, item, terms)
        self.require_site(turn, {item.key: 1}, terms)
        limit = super_heavy_limit(turn, self.nation, catalogue.super_heavies(turn, item))
        count, binding = allowed(self.count, limit)
        if binding:
            fall_short(turn, count, [binding.shortfall(self.count)])
        plain = quote(turn, item, terms)
        bill, columns = [(item.name, count, plain)], {}
        if spare:
            old, new = self._exchange(turn, spare)
            credited = quote(turn, item, replace(terms, replaced_hq=new))
            bill = [(item.name, 1, credited), (item.name, count - 1, plain)][:count]
            columns = {
                "hq_level": old.level,
                "hq_experience": spare.hq_experience or spare.experience,
            }
        self.pay(turn, bill)
        take(limit, count, item.name)
        if spare:
            spare.hq_experience = ""
            lose(turn, [(spare, {old.key: 1})], f"Spare HQ, sent to lead a new {item.name}")
        commander = self.commander.key if self.commander else ""
        self.muster(turn, bill, {item.key: count}, terms, commander=commander, **columns)
