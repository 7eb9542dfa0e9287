"""`unit-training`. It is ordered as units form, and credited once the month's supply is known."""

from collections import defaultdict

from django.db import models

from campaign.engine.forms import Values
from campaign.engine.inputs import Count, Maybe, OneOf, Pick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, counted, figure, storable
from diplomacy.wars import enemies
from economy.paying import fall_short
from rulesets.grand_strategy.forces import courses
from rulesets.grand_strategy.forces.composition import check_mountain_load
from rulesets.grand_strategy.forces.depots import Crews
from rulesets.grand_strategy.forces.proficiency import proficiencies
from rulesets.grand_strategy.forces.rulings import leave_out, named
from rulesets.grand_strategy.forces.units import Units, force_supply, is_called_up, still_there
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import Course, Duty, Icon, Service, Skill, Unit
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import not_held


class Syllabus(models.TextChoices):
    ORDINARY = "ordinary"
    SPECIAL_FORCES = Skill.SPECIAL_FORCES.value
    MOUNTAIN = Skill.MOUNTAIN.value
    AIRBORNE = Skill.AIRBORNE.value
    AMPHIBIOUS = Skill.AMPHIBIOUS.value


def _needs_it(world: World, unit: Unit, course: str) -> bool:
    if course == Syllabus.ORDINARY:
        return unit.training < book(world).training_ceiling
    return course not in unit.skills


class Train(Order):
    """Units spend the whole month in training, on at least {training_supply} force supply. Special
    training is paid for as each intake starts, and takes {peace_course_factor} times as long in
    peace. Replacements can have it too, and go on to the end of their course with no further
    order."""

    title = "Train"
    rule = "unit-training"
    wording = (
        "Give {course} training to",
        " {units}",
        " {replacements} manpower of replacements at {city}",
    )
    standing = True

    course = OneOf("Training", Syllabus, default=Syllabus.ORDINARY.value)
    units = Units(required=False)
    replacements = Maybe(Count("Or replacements, in manpower", help="Crews of your stockpile."))
    city = Maybe(Pick("City for replacements", City, not_held))

    def check(self, world: World) -> None:
        if bool(self.units) == bool(self.replacements):
            raise Refusal("Choose either some units or a number of replacements.", field="units")
        if self.replacements and self.course == Syllabus.ORDINARY:
            raise Refusal("Replacements can have only special training.", field="course")
        if self.replacements and not self.city:
            raise Refusal("Say where the replacements train.", field="city")

    @classmethod
    def carried_over(cls, world: World, nation: str, values: Values) -> Values | None:
        """Units drop out of it as they finish."""
        course = values.get("course", Syllabus.ORDINARY)
        keys = [
            key
            for key in still_there(world, values.get("units", ()))
            if any(
                unit.service != Service.STATIC_AA and _needs_it(world, unit, course)
                for unit in Units().load(world, nation, [key])
            )
        ]
        return values | {"units": keys} if keys else None

    def carry_out(self, turn: Turn) -> None:
        if self.course != Syllabus.ORDINARY:
            turn.follow("special-training")
        if self.replacements and self.city:
            self._train_replacements(turn, self.replacements, self.city)
            return
        fit, refusals = [], []
        for unit in (unit for unit in self.units if _needs_it(turn, unit, self.course)):
            try:
                self._admit(turn, unit)
                fit.append(unit)
            except Refusal as refusal:
                refusals.append((unit, refusal))
        if not (fit or refusals):
            raise Refusal("They have nothing more to learn from this training.")
        leave_out(turn, len(fit), refusals)
        if self.course == Syllabus.ORDINARY:
            for unit in fit:
                unit.duty = Duty.TRAINING.value
            turn.note(f"{counted(len(fit), 'unit')} in training.")
        else:
            self._train_specially(turn, fit)

    def _admit(self, turn: Turn, unit: Unit) -> None:
        if unit.service == Service.STATIC_AA:
            raise Refusal("Static AA never trains.", "static-aa")
        if unit.duty:
            raise Refusal(f"It has another duty: {Duty(unit.duty).label.lower()}.")
        if turn.now in (unit.formed, unit.reorganised):
            raise Refusal("It is forming or reorganising, so has no full month to train in.")
        if self.course != Syllabus.ORDINARY and unit.icon == Icon.AIR:
            raise Refusal("Special training is for ground units.")
        if self.course == Skill.MOUNTAIN and not courses.course_of(turn, unit, self.course):
            check_mountain_load(turn, f"{self.key}:{unit.key}", unit, unit.equipment)

    def _train_specially(self, turn: Turn, units: list[Unit]) -> None:
        crews, skill = Crews(turn), self.course
        needed = [courses.waiting(crews, u, courses.course_of(turn, u, skill)) for u in units]
        places, short = courses.enrol(turn, self.nation, skill, self.key, sum(needed))
        if short and (places or all(needed)):
            fall_short(turn, places, short)
        elif short:
            turn.cut(f"No more can start. {short[0].reason}", short[0].rule)
        self._report(turn, courses.attend(turn, units, skill, places))

    def _train_replacements(self, turn: Turn, wanted: int, city: City) -> None:
        spare = courses.untrained_replacements(turn, self.nation, self.course)
        count, short = courses.enrol(turn, self.nation, self.course, self.key, min(wanted, spare))
        if count < wanted:
            few = Refusal(f"Your stockpile has crews of only {spare:,} without that training.")
            fall_short(turn, count, short or [few])
        course = Course(key=self.key, nation=self.nation, skill=self.course, place=city.key)
        self._report(turn, [courses.start(turn, course, count)])

    def _report(self, turn: Turn, attended: list[Course]) -> None:
        for due in sorted({course.due for course in attended}):
            manpower = sum(course.manpower for course in attended if course.due == due)
            turn.note(f"{manpower:,} manpower trained from {turn.date(due)}, as things stand.")


def monthly_gain(world: World, unit: Unit, at_war: bool) -> Number:
    row = "reserve" if not is_called_up(world, unit) else "war" if at_war else "peace"
    return book(world).training_gains[row]


@rule("unit-training")
def credit_training(turn: Turn) -> None:
    figures = book(turn)
    on_courses = {course.unit for course in turn.all(Course) if course.attended == turn.now}
    trainees: defaultdict[str, list[Unit]] = defaultdict(list)
    for unit in turn.all(Unit):
        if unit.duty == Duty.TRAINING and unit.key not in on_courses:
            trainees[unit.nation].append(unit)
    for nation, units in sorted(trainees.items()):
        at_war, gains = bool(enemies(turn, nation)), defaultdict[Number, list[Unit]](list)
        for unit in units:
            supplied = force_supply(turn, unit) >= figures.training_supply
            room = max(0, figures.training_ceiling - unit.training)
            gain = min(room, monthly_gain(turn, unit, at_war)) if supplied else 0
            unit.training = storable(unit.training + gain)
            gains[gain].append(unit)
        for gain, some in sorted(gains.items(), reverse=True):
            result = f"nothing from training, which needs {figures.training_supply} force supply"
            if gain:
                levels = [level for level, _ in proficiencies(turn, some)]
                reached = dict.fromkeys(figure(level, 2) for level in (min(levels), max(levels)))
                result = f"{figure(gain, 2)} from training: proficiency {' to '.join(reached)}"
            turn.tell([nation], f"{named(turn, some)} gained {result}.")
