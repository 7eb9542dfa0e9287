"""`recon-cover`: scouts, how much of a sector they cover, and what each side sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.db import models

from campaign.engine.inputs import Count, Maybe, OneOf, Prose
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import Number, figure
from diplomacy.wars import enemies
from military.battles import brief, open_battles
from military.models.battles import Battle
from rulesets.island_war import sightings
from rulesets.island_war.battles.sides import against, fighters, side_of
from rulesets.island_war.choices import near_the_force
from rulesets.island_war.forces.organising import standing_orders
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.battles import Engagement, Part
from rulesets.island_war.models.forces import Activity, Force, Scouts, Unit
from rulesets.island_war.models.intelligence import Source
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Experience, Sort, rank
from rulesets.island_war.movement.marches import ForceOrder
from rulesets.island_war.movement.plans import Plans, bound_for
from rulesets.island_war.settings import book
from rulesets.island_war.territory import links, require_open


class Mission(models.TextChoices):
    OFFENSIVE = "offensive"
    DEFENSIVE = "defensive"


@dataclass(frozen=True)
class Patrol:
    force: Force
    units: Sequence[Unit]
    mission: str
    sector: str

    def cover(self, world: World, sector: Sector) -> Fraction:
        """Three vehicles, guns or teams count as a platoon."""
        figures, strength = book(world), Strength(world, self.units)
        table = figures.recon_platoons
        needed: Number = table.get(sector.terrain, table["other"])
        needed *= figures.defensive_recon if self.mission == Mission.DEFENSIVE else 1
        others = strength.count() - strength.count(Sort.SQUAD, Sort.MOTORCYCLE, Sort.HQ)
        platoons = strength.platoons + Fraction(others, figures.platoon_tanks)
        return Fraction(platoons, needed) if needed else Fraction(1)


class Scouting(dict[str, Patrol]):
    """By force."""


class Recon(ForceOrder):
    """Scout the sector where the force ends its move, or one next to it. Scouts take no part in a
    battle, unless they are caught alone. Any that you take from a moving force go with it."""

    title = "Recon"
    rule = "recon-cover"
    wording = ("Send {force}", " (only {units})", " on {mission} recon of {sector}")

    mission = OneOf("Mission", Mission, default=Mission.OFFENSIVE.value)
    sector = near_the_force()

    def carry_out(self, turn: Turn) -> None:
        units, end = self.chosen(turn), bound_for(turn, self.force)
        plan = turn.scratch(Plans).get(self.force.key)
        if self.force.key in turn.scratch(Scouting) or (plan and plan.onward):
            raise Refusal(f"Another line has {self.force.name} scout or break through.")
        if self.sector.key not in (end, *links(turn)[end]):
            where = f"{turn.name(Sector, end)}, which is not next to {self.sector.label(turn)}"
            raise Refusal(f"The force ends its move in {where}.")
        require_open(turn, self.nation, self.sector)
        force = self.set_apart(turn, units, Activity.SCOUTING)
        patrol = Patrol(force, units, self.mission, self.sector.key)
        turn.scratch(Scouting)[force.key] = patrol
        turn.note(f"Cover: {_percent(patrol.cover(turn, self.sector))} of what the sector needs.")
        if any(rank(unit.experience) < rank(Experience.REGULAR) for unit in units):
            turn.warn("Green and conscript troops make poor scouts.")


def _percent(cover: Number) -> str:
    return f"{int(cover * 100)}%"


class Zone(models.TextChoices):
    SMALL = "small"
    USUAL = "usual"
    LARGE = "large"


class ReconResult(Question):
    """Experience, light fast vehicles and above all sharpshooters help. So does smoke in attack,
    and machine guns, anti-tank rifles and light guns in defence. The suggestion is ours: a side
    sees as much as it covers, and up to half less against the other side's scouts."""

    rule = "recon-cover"

    report = Maybe(Prose("What the team is told"))
    points = Count("Enemy reckoned at, points", 0, default=0)
    zone = OneOf("Its set-up zone, if there is a battle", Zone, default=Zone.USUAL.value)


def _patrols(turn: Turn) -> dict[str, list[Patrol]]:
    """By the sector that they do scout. A battle where they stand takes all their attention."""
    found: dict[str, list[Patrol]] = {}
    parts = {one.force: one.part for one in turn.all(Engagement)}
    for key, patrol in turn.scratch(Scouting).items():
        here = patrol.force.place
        if parts.get(key) == Part.SCOUTS:
            found.setdefault(here, []).append(patrol)
        elif key not in parts and patrol.sector in (here, *links(turn)[here]):
            found.setdefault(patrol.sector, []).append(patrol)
        else:
            turn.tell([patrol.force.nation], f"{patrol.force.name} could not carry out its recon.")
    return found


def _scout(
    turn: Turn, nation: str, sector: Sector, patrols: Sequence[Patrol], battle: Battle | None
) -> None:
    side = side_of(battle, nation) if battle else [nation]
    foes = against(battle, nation) if battle else enemies(turn, nation)
    ours, theirs = ([p for p in patrols if p.force.nation in one] for one in (side, foes))
    cover, screen = (sum(p.cover(turn, sector) for p in one) for one in (ours, theirs))
    there = [unit for unit in turn.all(Unit) if unit.place == sector.key and unit.nation in foes]
    units = fighters(turn, battle, foes) if battle else sightings.visible(there)
    hidden = [u for u in units if standing_orders(turn, u.nation, u.force).scouts == Scouts.HIDE]
    fired_on = any(standing_orders(turn, u.nation, u.force).scouts == Scouts.FIRE for u in units)
    enemy, share = Strength(turn, units), min(1, cover) * (1 - Fraction(min(1, screen), 2))
    report, points = sightings.rough_idea(turn, units, share, hidden) if share else (None, 0)
    zone = Zone.SMALL if not cover else Zone.LARGE if cover >= 1 else Zone.USUAL
    scouts = (f"{u.experience} {Strength(turn, [u])}" for patrol in ours for u in patrol.units)
    facts = {
        "Cover": _percent(cover),
        "Scouts": "; ".join(scouts) or "None",
        "Enemy's cover": _percent(screen),
        "Enemy": f"{enemy}, {figure(enemy.points, 0)} points",
        "Its heavy weapons": "Hide" if hidden else "Fire" if fired_on else "No orders",
    }
    text = f"What does {names_of(turn, [nation])} learn of {sector.label(turn)}?"
    suggestion = {"report": report, "points": points, "zone": zone.value}
    ruled = turn.ask(ReconResult, nation, f"{sector.key}:{nation}", text, facts, suggestion)
    assert ruled
    if report := sightings.with_reckoning(ruled.report, ruled.points):
        about = sightings.suspect(turn, nation, units, ruled.points)
        sightings.report(turn, nation, sector.key, Source.RECON, report, about, ruled.points)
    else:
        report = "Your scouts learned nothing." if ours else "You have no scouts there."
    if battle:
        size = "of the usual size" if ruled.zone == Zone.USUAL else ruled.zone
        brief(turn, battle, [nation], "Recon", f"{report} Your set-up zone is {size}.")
    elif not (ruled.report or ruled.points):
        turn.tell([nation], f"Recon, {sector.label(turn)}: {report}")


@rule("recon-cover")
def report_recon(turn: Turn) -> None:
    patrols, battles = _patrols(turn), {battle.place: battle for battle in open_battles(turn)}
    for place in sorted({*patrols, *battles}):
        battle, there = battles.get(place), patrols.get(place, [])
        sides = battle.owners() if battle else ()
        for nation in sorted({*sides, *(patrol.force.nation for patrol in there)}):
            _scout(
                turn, nation, turn.get(Sector, place), there, battle if nation in sides else None
            )
