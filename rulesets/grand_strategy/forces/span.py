"""HQs that command too much, or from too far off (`command-span`)."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from campaign.engine.inputs import Count, Tick
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, listed
from diplomacy.wars import enemies
from rulesets.grand_strategy.forces.hierarchy import Tree
from rulesets.grand_strategy.forces.rulings import named, ruling
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.forces import Formation, Icon, Level, Service, Unit
from rulesets.grand_strategy.settings import book


class Load(NamedTuple):
    divisions: int
    formations: int
    excess: int
    distant: list[Unit]

    @property
    def strain(self) -> int:
        return self.excess + len(self.distant)

    def flags(self) -> Iterator[str]:
        if self.excess:
            yield f"{self.excess} more than its HQ can command"
        if self.distant:
            yield f"{counted(len(self.distant), 'subordinate')} outside its HQ's theatre"


def _counts(unit: Unit) -> bool:
    return unit.icon not in (Icon.HQ, Icon.AIR) and unit.service != Service.STATIC_AA


def load_of(
    world: World, tree: Tree, formation: Formation, joining: Sequence[Unit] = (), more: int = 0
) -> Load:
    """As it would be with these units, and so many more formations, under it."""
    if formation.level == Level.AIR:
        return Load(0, 0, 0, [])
    figures, units = book(world), [*tree.members[formation.key], *joining]
    sizes = [unit.size for unit in units if _counts(unit)]
    per = figures.units_to_a_division
    divisions = int(sum(Fraction(sizes.count(size), per[size]) for size in set(sizes)))
    below = [one for one in tree.children[formation.key] if one.level != Level.AIR]
    formations = len(below) + more
    excess = max(0, divisions - figures.corps_span) + max(0, formations - figures.higher_span)
    if formation.border and not enemies(world, formation.nation):
        excess = 0
    hq, distant = world.find(Unit, formation.hq), []
    if hq:
        heads = [world.find(Unit, one.hq) for one in below if formation.level == Level.ARMY]
        near = [*filter(_counts, units), *filter(None, heads)]
        distant = [unit for unit in near if unit.theatre != hq.theatre]
    return Load(divisions, formations, excess, distant)


def _facts(world: World, load: Load) -> dict[str, str]:
    figures = book(world)
    return {
        "Divisions": f"{load.divisions}, against {figures.corps_span}",
        "Formations": f"{load.formations}, against {figures.higher_span}",
        "In another theatre": named(world, load.distant) or "None",
    }


def _penalty(world: World, load: Load) -> int:
    return min(50, load.strain * book(world).strain_penalty)


class Overload(Question):
    """An order would put too much under one HQ. The book gives no figure, so the suggestion is
    ours: lower formation proficiency, and refuse more than twice the usual span."""

    rule = "command-span"

    allowed = Tick("Allow it")
    penalty = Count("Formation proficiency lost", 0, 100, default=0)


class Granted(dict[str, tuple[int, int]]):
    """The strain and the penalty that the GM has accepted for a formation, if its order stands."""


def ask_span(
    turn: Turn,
    subject: str,
    formation: Formation,
    joining: Sequence[Unit] = (),
    more: int = 0,
    leaving: Collection[str] = (),
) -> None:
    """Refuse an order that overloads a formation, unless the GM allows it."""
    tree, figures = Tree(turn, formation.nation), book(turn)
    excess, members = load_of(turn, tree, formation).excess, tree.members[formation.key]
    members[:] = [unit for unit in members if unit.key not in leaving]
    load = load_of(turn, tree, formation, joining, more)
    if load.excess <= excess:
        return
    modest = load.divisions <= 2 * figures.corps_span and load.formations <= 2 * figures.higher_span
    suggestion = {"allowed": modest, "penalty": _penalty(turn, load)}
    text, subject = f"May {formation.name} command so much?", f"{subject}:{formation.key}"
    answer = ruling(turn, Overload, formation.nation, subject, text, _facts(turn, load), suggestion)
    if not answer.allowed:
        reason = f"The GM refuses: {formation.name} would have {listed(load.flags())}."
        raise Refusal(f"{reason} Form another formation.", "command-span")
    turn.warn(f"{formation.name} is overloaded, and loses {answer.penalty} formation proficiency.")
    turn.scratch(Granted)[formation.key] = load.strain, answer.penalty


class StrainedCommand(Question):
    """An HQ has come to command too much, or from too far off. You may lower its formation's
    proficiency, or move the units in question to formations with room in their own theatre."""

    rule = "command-span"

    penalty = Count("Formation proficiency lost", 0, 100, default=0)
    regroup = Tick("Regroup its units")


def accept_strains(turn: Turn) -> None:
    """What a position starts with is the GM's own doing, so it raises no question."""
    for nation in turn.rows(Nation):
        tree = Tree(turn, nation)
        for formation in tree.formations.values():
            formation.strain = formation.strain or load_of(turn, tree, formation).strain


@rule("command-span")
def review_commands(turn: Turn) -> None:
    for nation in () if turn.forecast_for else turn.acting:
        tree = Tree(turn, nation)
        for formation in tree.formations.values():
            load = load_of(turn, tree, formation)
            strain, penalty = turn.scratch(Granted).get(formation.key, (0, 0))
            if formation.strain < load.strain <= strain:
                formation.penalty = penalty
            elif load.strain > formation.strain:
                load = _judge(turn, tree, formation, load)
            elif load.strain < formation.strain:
                formation.penalty = formation.penalty * load.strain // formation.strain
            formation.strain = load.strain


def _judge(turn: Turn, tree: Tree, formation: Formation, load: Load) -> Load:
    nation, trouble = formation.nation, f"{formation.name} has {listed(load.flags())}."
    suggestion = {"penalty": _penalty(turn, load), "regroup": False}
    facts = _facts(turn, load)
    answer = ruling(turn, StrainedCommand, nation, formation.key, trouble, facts, suggestion)
    formation.penalty = answer.penalty
    turn.tell([nation], f"{trouble} It loses {answer.penalty} formation proficiency.")
    for unit in [*load.distant, *reversed(tree.members[formation.key])] if answer.regroup else ():
        load = load_of(turn, tree, formation)
        wanted = load.divisions > book(turn).corps_span or any(u is unit for u in load.distant)
        if wanted and unit.formation == formation.key and _counts(unit):
            _rehouse(turn, tree, unit)
    return load_of(turn, tree, formation)


def with_room(world: World, tree: Tree, unit: Unit) -> Formation | None:
    """The lowest formation in a unit's theatre that can take it without strain."""
    for formation in sorted(tree.formations.values(), key=lambda one: one.level != Level.CORPS):
        usable = formation.hq and formation.level != Level.AIR and not formation.border
        other = formation.key != unit.formation
        if usable and other and not load_of(world, tree, formation, [unit]).strain:
            return formation
    return None


def _rehouse(turn: Turn, tree: Tree, unit: Unit) -> None:
    if formation := with_room(turn, tree, unit):
        tree.members[unit.formation] = [u for u in tree.members[unit.formation] if u is not unit]
        tree.members[formation.key].append(unit)
        unit.formation = formation.key
        turn.tell([unit.nation], f"The GM has moved {unit.label(turn)} to {formation.name}.")
