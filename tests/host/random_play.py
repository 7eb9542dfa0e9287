"""Turns of any ruleset in memory, with the caretaker's orders and others drawn from the forms."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import count
from random import Random

from django.core.exceptions import ValidationError

from campaign.engine.dice import Seeds
from campaign.engine.forecasting import forecast_turn
from campaign.engine.forms import read_values
from campaign.engine.projecting import project, sheet_with
from campaign.engine.questions import QUESTIONS
from campaign.engine.standing import carried_over
from campaign.engine.turn import Turn, result_key
from campaign.engine.windows import Window
from campaign.engine.world import World
from campaign.models import GM, Nation
from campaign.sight import Sight
from diplomacy.models import War
from tests.cast import opening

WARS = (("germany", "poland"), ("germany", "france"), ("italy", "france"))
TURNS = 3
RANDOM_LINES = 40


def typed(chance, declared, view, nation):
    options = list(declared.options(view, nation))
    if not declared.required and chance.random() < 0.6:
        return None
    if declared.control == "number":
        return chance.choice([1, 2, 3, 7, 10, 20, 100, 350, 5000])
    some = chance.sample(options, min(len(options), chance.choice([1, 1, 2])))
    return {
        "boolean": chance.random() < 0.3,
        "array": some,
        "object": dict.fromkeys(some, chance.choice([1, 10, 500])),
        "string": some[0] if some else f"{chance.randrange(3)},{chance.randrange(3)}",
    }[declared.json_type]


def filled_in(chance, kind, view, nation, tries):
    """Values that the form accepts, or None."""
    for _ in range(tries):
        values = {name: typed(chance, one, view, nation) for name, one in kind.inputs.items()}
        with suppress(ValidationError):
            return read_values(kind, view, nation, values)
    return None


def new_orders(chance, world, nation, stage):
    ruleset, view = world.ruleset, Sight.of_nation(nation).view(world)
    window = Window(ruleset, world.now, ruleset.stage(stage))
    if nation == GM:
        sensible = ruleset.umpire(view, chance)
    else:
        sensible = window.plan.caretaker(view, nation, chance) if window.plan.caretaker else ()
    for kind, values in sensible:
        if kind.name in ruleset.orders:
            yield kind, read_values(kind, view, nation, values)
    agenda = [kind for _, _, kinds in window.agenda(view) for kind in kinds]
    offered = [kind for kind in agenda if window.for_orders or kind.name in window.plan.orders]
    kinds = [kind for kind in offered if kind.by_gm == (nation == GM)]
    for kind in chance.sample(kinds, min(len(kinds), 4 if nation == GM else RANDOM_LINES)):
        if kind.rule != "victory" and (values := filled_in(chance, kind, view, nation, 3)):
            yield kind, values


def numbered(orders, numbers):
    return [{"number": next(numbers), "type": kind.name, "values": one} for kind, one in orders]


@dataclass
class Stage:
    world: World
    name: str
    sheets: dict
    results: dict
    secret: str = "secret"

    @classmethod
    def with_results(cls, chance, world, name, sheets, secret="secret"):
        made_up = world.ruleset.made_up_results(world, chance).items()
        results = {result_key(key): {"facts": {}, "answer": result} for key, result in made_up}
        return cls(world, name, sheets, results, secret)

    @property
    def nations(self):
        return [nation for nation in self.sheets if nation != GM]

    def run(self, rulings=None, sheets=None):
        seeds = Seeds.of_turn(self.secret, self.world.now)
        turn = Turn(self.world, sheets or self.sheets, self.results | (rulings or {}), seeds)
        return self.world.ruleset.resolve(turn, self.name)

    def ruled(self, at_a_time=None):
        """The turn once no question is open. An answer follows from its question and facts."""
        rulings = {}
        while True:
            turn = self.run(rulings)
            waiting = [q for q in turn.questions if q["answer"] is None and q["suggestion"] is None]
            if not waiting:
                return turn, rulings
            for asked in waiting[:at_a_time]:
                chance, kind = Random(str([asked["key"], asked["facts"]])), QUESTIONS[asked["type"]]
                answer = filled_in(chance, kind, self.world, asked["nation"], 200)
                assert answer is not None, asked
                ruling = {"facts": asked["facts"], "answer": answer}
                assert rulings.get(asked["key"]) != ruling, f"Asked for ever: {asked}"
                rulings[asked["key"]] = ruling


def at_war(turn):
    for attacker, defender in WARS:
        turn.add(War(attacker=attacker, defender=defender, began=0))
    nations = ("germany", "france", "italy", "poland")
    for nation in nations:
        turn.get(Nation, nation).mobilised = 0
    return turn.following(), nations


def as_it_opens(turn):
    return turn.following().on(turn.now), [one.key for one in turn.all(Nation) if not one.neutral]


STARTS = {"grand_strategy": at_war}
"""For a ruleset whose opening is too quiet: gives the world to begin from, and who plays."""


@cache
def played(ruleset_name, seed):
    """Each stage, with its resolved turn and the rulings that it took."""
    world, nations = STARTS.get(ruleset_name, as_it_opens)(Turn(opening(ruleset_name)))
    chance, numbers, history = Random(seed), count(1), []
    ruleset, end = world.ruleset, world.now + TURNS
    name = ruleset.stages[0].name
    while world.now < end:
        sheets = {
            nation: numbered(new_orders(chance, world, nation, name), numbers)
            for nation in (*nations, GM)
        }
        stage = Stage.with_results(chance, world, name, sheets)
        turn, rulings = stage.ruled()
        history.append((stage, turn, rulings))
        if turn.ends_campaign:
            break
        world, name = next_stage(turn)
    return history


def next_stage(turn):
    window = Window.after(turn.ruleset, turn.now, turn.waits_in)
    return turn.following().on(window.turn), window.plan.name


def projected(chance, world, nation, stage, turns):
    """Random lines for each turn, and their projection.

    It keeps to half the types, and to lines that are sure: after a doubt nothing is left to check.
    """
    types = chance.sample(sorted(world.ruleset.orders), len(world.ruleset.orders) // 2)
    view, given, numbers, steps = Sight.of_nation(nation).view(world), {}, count(10_000), []
    projection = project(view, nation, stage, given, turns)
    for _ in range(turns):
        windows = [stage, *(plan.name for plan in world.ruleset.stages if plan.for_orders)]
        orders = (one for name in windows for one in new_orders(chance, view, nation, name))
        lines = [line for line in numbered(orders, numbers) if line["type"] in types]
        outcomes = forecast_turn(view, nation, stage, lines).outcomes.get(nation, ())
        unsure = {outcome["number"] for outcome in outcomes if outcome["uncertain"]}
        given[view.now] = [line for line in lines if line["number"] not in unsure]
        steps.append(step := next(projection))
        if step.doubts or step.turn.ends_campaign:
            break
        view, stage = step.after, world.ruleset.stages[0].name
    return given, [*steps, *projection]


def lived_through(chance, world, nation, stage, given):
    """Real turns in which one nation alone gives orders: its outcomes, and each turn's last run."""
    lines, secret = [], str(chance.random())
    while True:
        now, outcomes = world.now, {}
        lines = sheet_with(world, lines, given.get(now, ()))
        while world.now == now:
            turn, _ = Stage.with_results(chance, world, stage, {nation: lines}, secret).ruled()
            # A standing order may run again in a later stage of its turn.
            outcomes = {one["number"]: one for one in turn.outcomes.get(nation, ())} | outcomes
            if turn.ends_campaign:
                return
            lines, (world, stage) = carried_over(turn, nation), next_stage(turn)
        yield outcomes, turn
