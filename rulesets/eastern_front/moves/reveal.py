"""Both sides' road moves are made together, and where they end decides the battles."""

from django.db import models

from campaign.engine.inputs import OneOf
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from rulesets.eastern_front.geography import names
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.models.week import Attack, Journey, March
from rulesets.eastern_front.roster import fighters
from rulesets.eastern_front.sides import ENEMY, GERMANY, SOVIETS


class Ground(models.TextChoices):
    GERMAN = GERMANY, "In the German-held location"
    SOVIET = SOVIETS, "In the Soviet-held location"


class Battlefield(Question):
    """Divisions attack each other between two cities or two fields, and the book does not say
    where they meet. The suggestion is a die: 1 to 3 for the German location, 4 to 6 the Soviet."""

    rule = "head-on-attack"

    ground = OneOf("They fight", Ground)


def _battlefield(turn: Turn, german: Location, soviet: Location) -> str:
    if german.is_city != soviet.is_city:
        return soviet.key if german.is_city else german.key
    subject, between = f"{german.key}:{soviet.key}", names(turn, [german.key, soviet.key])
    (die,) = turn.roll(subject, f"Head-on between {between}", 1, 6, secret=False) or [1]
    facts = {"German-held": german.name, "Soviet-held": soviet.name, "Die": str(die)}
    text = f"Where do the attacks between {between} meet?"
    suggestion = {"ground": GERMANY if die <= 3 else SOVIETS}
    answer = turn.ask(Battlefield, GERMANY, subject, text, facts, suggestion)
    return german.key if answer and answer.ground == GERMANY else soviet.key


@rule("head-on-attack")
def _collisions(turn: Turn, marches: list[March]) -> set[tuple[str, str]]:
    """For each road on which two attacks meet: the battlefield, and the road's other end."""
    attacks = {
        (march.start, march.end): march.nation
        for march in marches
        if turn.get(Location, march.end).nation != march.nation
    }
    found = set()
    for (start, end), nation in sorted(attacks.items()):
        if nation == GERMANY and (end, start) in attacks:
            field = _battlefield(turn, turn.get(Location, start), turn.get(Location, end))
            found.add((start, end) if field == start else (end, start))
            between, where = names(turn, [start, end]), turn.name(Location, field)
            turn.tell(None, f"The attacks between {between} meet head-on in {where}.")
    return found


@rule("simultaneous-moves")
def reveal_moves(turn: Turn) -> None:
    marches = sorted(
        (march for march in turn.all(March) if not march.after_train), key=lambda march: march.key
    )
    for march in marches:
        start, end = turn.get(Location, march.start), turn.get(Location, march.end)
        deed = "moves to" if end.nation == march.nation else "attacks"
        turn.tell(None, f"{turn.name(Force, march.force)} {deed} {end.name} from {start.name}.")
    collisions = _collisions(turn, marches)
    for march in marches:
        if (march.start, march.end) not in collisions:
            turn.get(Force, march.force).place = march.end
    fields, by_train = {field for field, _ in collisions}, turn.rows(Journey)
    entered = {
        force.place
        for force in turn.all(Force)
        if force.fights and force.place and force.key not in by_train
        if turn.get(Location, force.place).nation != force.nation
    }
    for place in (turn.get(Location, key) for key in sorted(entered)):
        turn.add(
            Attack.make(
                nation=ENEMY[place.nation],
                place=place.key,
                head_on=place.key in fields,
                defended=bool(fighters(turn, place.nation, place.key)),
            )
        )
