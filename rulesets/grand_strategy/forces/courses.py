"""Special training: its intakes, their limit and their progress (`special-training`)."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, figure, storable
from diplomacy.wars import enemies
from economy.models import Condition, EconomyPoints, Stock
from economy.paying import FromBudget, Need, allowed
from military.models.forces import Replacements
from rulesets.grand_strategy.forces.depots import Crews, Room, held_by
from rulesets.grand_strategy.forces.proficiency import ELITE
from rulesets.grand_strategy.forces.units import force_supply
from rulesets.grand_strategy.models import City, Equipment
from rulesets.grand_strategy.models.equipment import AIRCRAFT, LIFT
from rulesets.grand_strategy.models.forces import (
    Course,
    Duty,
    Icon,
    Skill,
    TrainedReplacements,
    Unit,
)
from rulesets.grand_strategy.models.transport import ForceSupply
from rulesets.grand_strategy.settings import book

PRICED_PER = 1000


def elite_pool(world: World, unit: Unit) -> TrainedReplacements | None:
    """The replacements that an airborne or special forces unit must draw on."""
    for skill in (Skill.SPECIAL_FORCES.value, Skill.AIRBORNE.value):
        if skill in unit.skills:
            return TrainedReplacements.of(world, unit.nation, skill)
    return None


def _pace(world: World, nation: str) -> Number:
    return 1 if enemies(world, nation) else Fraction(1, book(world).peace_course_factor)


def _months_left(world: World, course: Course) -> int:
    left = book(world).course_months[course.skill] - course.months
    return ceil(Fraction(left) / _pace(world, course.nation))


def course_of(world: World, unit: Unit, skill: str) -> Course | None:
    return world.find(Course, f"{unit.key}-{skill}")


def untrained_replacements(world: World, nation: str, skill: str) -> int:
    """The crews of the ground equipment in stock that have not had this training."""
    piles: list[Stock | Replacements] = [*world.of(Replacements, nation)]
    piles += (stock for stock in world.of(Stock, nation) if stock.kind == Condition.READY)
    items = Counter[str]()
    for pile in piles:
        if world.get(Equipment, pile.equipment).category not in LIFT | AIRCRAFT:
            items[pile.equipment] += int(pile.amount)
    courses = (one for one in world.of(Course, nation) if one.skill == skill and not one.unit)
    had = TrainedReplacements.of(world, nation, skill).amount + sum(c.manpower for c in courses)
    return max(0, floor(Crews(world).heads(items) - had))


def _places(turn: Turn, nation: str, skill: str) -> list[Need]:
    """`special-training-limit`."""
    if skill not in ELITE:
        return []
    courses = [course for course in turn.of(Course, nation) if course.skill == skill]
    units = (unit for unit in turn.of(Unit, nation) if skill in unit.skills)
    trained = Crews(turn).heads(held_by(units)) + sum(course.passed for course in courses)
    trained += TrainedReplacements.of(turn, nation, skill).amount
    room = max(book(turn).first_intake, trained) - sum(course.manpower for course in courses)
    title = f"Places in {Skill(skill).label.lower()} training"
    return [Room(turn, 1, "special-training-limit", title, room)]


def enrol(
    turn: Turn, nation: str, skill: str, order: str, wanted: int
) -> tuple[int, list[Refusal]]:
    """Pay for as much of an intake as there are places and funds for, and say what was short."""
    price, treasury = book(turn).course_costs[skill], EconomyPoints.of(turn, nation)
    each = Fraction(price, PRICED_PER)
    fee = FromBudget(turn, each, "special-training", treasury, order, 1 / each, "manpower")
    count, binding = allowed(wanted, [*_places(turn, nation, skill), fee])
    short = [binding.shortfall(wanted)] if binding else []
    if count:
        fee.take(count, f"{Skill(skill).label} training")
    return count, short


def start(turn: Turn, course: Course, manpower: int) -> Course:
    if not turn.find(Course, course.key):
        turn.add(course)
    course.manpower, course.months, course.attended = manpower, 0, turn.now
    course.due = turn.now + _months_left(turn, course)
    return course


def waiting(crews: Crews, unit: Unit, course: Course | None) -> int:
    """The manpower that would start a new intake now."""
    if course and course.manpower:
        return 0
    return max(0, ceil(crews.heads(unit.equipment)) - (course.passed if course else 0))


def attend(turn: Turn, units: Sequence[Unit], skill: str, places: int) -> list[Course]:
    """Keep units at their courses, and give new places to those that wait, in the order given."""
    crews, attended = Crews(turn), []
    for unit in units:
        course = course_of(turn, unit, skill)
        wanted = waiting(crews, unit, course)
        if intake := min(places, wanted):
            places -= intake
            blank = Course(
                key=f"{unit.key}-{skill}", nation=unit.nation, unit=unit.key, skill=skill
            )
            course = start(turn, course or blank, intake)
        elif wanted or course is None:
            continue
        unit.duty, course.attended = Duty.TRAINING.value, turn.now
        attended.append(course)
    return attended


@rule("special-training")
def advance_courses(turn: Turn) -> None:
    figures = book(turn)
    for course in turn.all(Course):
        unit = turn.find(Unit, course.unit)
        if course.unit and not unit:
            turn.remove(course)
            continue
        present = unit is None or (unit.duty == Duty.TRAINING and course.attended == turn.now)
        if present and _supply(turn, course, unit) >= figures.training_supply:
            course.months = storable(course.months + _pace(turn, course.nation))
            course.attended = turn.now
        elif turn.now - course.attended >= figures.course_lapse_months and course.manpower:
            turn.tell([course.nation], f"{course.label(turn)} is given up, after so long away.")
            course.manpower = course.months = 0
        elif present:
            reason = f"it needs {figures.training_supply} force supply"
            turn.tell([course.nation], f"{course.label(turn)} stood still: {reason}.")
        course.due = turn.now + 1 + _months_left(turn, course)
        if present and (
            course.months >= figures.course_months[course.skill] or not course.manpower
        ):
            _pass_out(turn, course, unit)
        elif not (course.manpower or course.passed):
            turn.remove(course)


def _supply(world: World, course: Course, unit: Unit | None) -> int:
    if unit:
        return force_supply(world, unit)
    city = world.get(City, course.place)
    given = world.find(ForceSupply, f"{course.nation}:{city.theatre}")
    return given.level if given and city.nation == course.nation else 0


def _pass_out(turn: Turn, course: Course, unit: Unit | None) -> None:
    nation, skill = course.nation, course.skill
    if course.manpower:
        turn.tell([nation], f"{course.label(turn)} is complete.")
    course.passed, course.manpower, course.months = course.passed + course.manpower, 0, 0
    if unit is None:
        turn.post(TrainedReplacements.of(turn, nation, skill), course.passed, "Passed out")
    elif left := waiting(Crews(turn), unit, course):
        course.due = turn.now + 1 + _months_left(turn, course)
        turn.tell([nation], f"{figure(left)} manpower of {unit.label(turn)} have yet to train.")
        return
    else:
        skills = {*unit.skills, skill}
        if {Skill.MOUNTAIN.value, Skill.AIRBORNE.value} <= skills:
            skills.add(skill := Skill.SPECIAL_FORCES.value)
        unit.skills = sorted(skills)
        if unit.icon == Icon.INFANTRY or unit.icon in Skill.values:
            unit.icon = Skill.SPECIAL_FORCES.value if Skill.SPECIAL_FORCES in skills else skill
        turn.tell([nation], f"{unit.label(turn)} is trained as {Skill(skill).label.lower()}.")
    turn.remove(course)
