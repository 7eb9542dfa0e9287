"""Each of Der Weltkrieg's sanity bounds can fail, and says where."""

from fractions import Fraction

import pytest

from campaign.importing.grids import ImportRefused
from campaign.importing.positions import read_position
from campaign.models.state import HouseRule
from economy.models import Supply
from rulesets.weltkrieg.bounds import check_opening
from rulesets.weltkrieg.models.economy import Demoralization, Manpower, Stockpile
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Centre, Factory, Port, Railway, Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.models.shipping import Lift, Pipeline, Ships
from tests.spoiling import change, remove
from tests.test_weltkrieg_opening import shipped


def rule(setting, value):
    return lambda world: world.add(HouseRule(setting=setting, value=value))


def demoralized(nation, points):
    return lambda world: world.add(Demoralization.make(nation=nation, amount=points))


def together(*edits):
    return lambda world: [edit(world) for edit in edits]


def power(key, **values):
    return change(Power, {"key": key}, **values)


def centre(place, resource, output):
    return change(Centre, {"place": place, "resource": resource}, output=output)


def stock(nation, resource, amount):
    return change(Stockpile, {"nation": nation, "resource": resource}, amount=amount)


def factories(nation, were, **values):
    return change(Factory, {"nation": nation, "kind": were}, **values)


BREAKS = {
    "latitude": (change(Site, {"key": "metz"}, latitude=0), "Metz has no latitude"),
    "landmark": (change(Site, {"key": "nish"}, landmarks=[]), "No site has the landmark “Nish”"),
    "side": (power("serbia", side="central"), "Serbia should have the side “Entente”"),
    "early entry": (power("italy", side="entente"), "Italy should have the side “Neutral”"),
    "cast": (remove(Power, key="sweden"), "No nation has the key “sweden”"),
    "player": (power("belgium", neutral=True), "Belgium is at war, but is marked neutral"),
    "shaken": (power("russia", morale="shaken"), "Russia starts shaken"),
    "dm": (demoralized("serbia", 100), "Serbia starts shaken, or with the DM to be"),
    "submarines": (demoralized("germany", 500), "500 DM, which brings on the submarines"),
    "chance": (
        change(Site, {"key": "belgrade"}, nation="austria-hungary"),
        "Bulgaria has a chance of 25% to join the Central Powers, and should have 0%",
    ),
    "ottomans": (power("germany", surrendered=1), "Ottoman Empire has a chance of 8%"),
    "dutch": (remove(Unit, key="nl-4th-division"), "Netherlands fields 19 SP, and the book has 25"),
    "swiss": (remove(Unit, key="ch-1st-division"), "Switzerland fields 88 SP, and the book has 96"),
    "swedish iron": (centre("kiruna", "iron", 9), "iron and factories are 14 and 2"),
    "swedish factories": (remove(Factory, place="stockholm"), "iron and factories are 15 and 1"),
    "network": (
        change(Railway, {"end": "kiel"}, cut=True),
        "Germany's network leaves out Kiel Dockyard.",
    ),
    "few factories": (remove(Factory, place="smyrna"), "factories is 3, and should be 4 to 30"),
    "many factories": (
        change(Factory, {}, nation="germany"),
        "Germany's number of factories is 99, and should be 4 to 30",
    ),
    "lesser factories": (power("italy", great=False), "factories is 6, and should be 0 to 4"),
    "low level": (factories("italy", "naval", level=1), "Genoa Dockyard is 1, and should be 2 to"),
    "high level": (factories("italy", "naval", level=6), "The level of Genoa Dockyard is 6"),
    "no weaponry": (factories("usa", "weaponry", kind="supply"), "has no weaponry factory"),
    "no supply": (factories("usa", "supply", kind="weaponry"), "has no supply factory"),
    "naval": (factories("italy", "supply", kind="naval"), "3 of Italy's 6 factories are naval"),
    "few men": (change(Site, {"home": "ottoman-empire"}, cities=0), "manpower is 3, and should"),
    "many men": (change(Site, {"key": "metz"}, cities=14), "manpower is 51, and should be 8 to 50"),
    "lesser men": (change(Site, {"key": "nish"}, cities=9), "is 11, and should be 1 to 10"),
    "no men": (change(Site, {"home": "greece"}, cities=0), "Greece's monthly manpower is 0"),
    "pool": (change(Manpower, {"nation": "serbia"}, amount=37), "Serbia holds 37 manpower, over"),
    "hoard": (stock("serbia", "coal", 25), "Serbia holds 25 coal, over 12 months' use"),
    "half iron": (stock("serbia", "iron", Fraction(3, 2)), "1.5 iron. Special metals come in"),
    "quarter metals": (stock("serbia", "metals", Fraction(1, 4)), "0.25 special metals. Special"),
    "half supply": (change(Supply, {"nation": "serbia"}, amount=Fraction(1, 2)), "0.5 supply at"),
    "division": (factories("ottoman-empire", "weaponry", level=1), "cannot pay for a division"),
    "division's men": (rule("manpower_costs", "infantry: 3"), "Ottoman Empire cannot pay for a"),
    "supply": (factories("italy", "supply", level=2), "Italy cannot pay for 10 supply points"),
    "british farms": (centre("london", "food", 20), "Britain feeds itself"),
    "german hunger": (
        change(Site, {"key": "metz"}, cities=4),
        "monthly lack of food is 11",
    ),
    "austrian hunger": (
        change(Site, {"key": "linz"}, cities=9),
        "Austria-Hungary's monthly lack of food is 11, and should be 0 to 10",
    ),
    "quota": (rule("import_quotas", "atlantic: 0"), "food a month that the quotas cannot bring"),
    "pocket": (change(Site, {"key": "basra"}, cities=9), "Hunger alone would shake Ottoman Empire"),
    "hunger": (rule("hunger_demoralization", "40"), "Hunger alone would shake"),
    "coal": (
        rule("import_quotas", "mediterranean: 0; allied: 0"),
        "coal a month to run 5 of its 6 factories for 12 months",
    ),
    "iron": (
        together(remove(Centre, place="kiruna"), remove(Centre, place="metz")),
        "Germany lacks 5 iron a month to run 15 of its 19 factories",
    ),
    "british ports": (change(Port, {}, printed=2), "Britain has no railway to a working port"),
    "french ports": (change(Port, {}, shut=True), "France has no railway to a working port"),
    "pipeline": (
        change(Pipeline, {}, terminals=["venice"]),
        "Southampton to Le Havre cannot run. You may not sustain units in the Adriatic",
    ),
    "unsustained": (change(Pipeline, {}, points=3), "Britain's 3rd Division is not sustained"),
    "margin": (
        together(change(Pipeline, {}, points=4), remove(Ships, role="merchant")),
        "Britain's units abroad take 4 of its 4 merchant points",
    ),
    "transports": (change(Ships, {"role": "transport"}, amount=2), "transport points are 8, not"),
    "little lift": (change(Lift, {}, amount=1), "amphibious lift is 3, and should be 6 to 24"),
    "much lift": (change(Lift, {"nation": "britain"}, amount=17), "amphibious lift is 25"),
}


@pytest.mark.parametrize(("spoil", "words"), BREAKS.values(), ids=BREAKS)
def test_a_broken_bound_is_named(spoil, words):
    spoil(world := shipped())
    assert words in "\n".join(check_opening(world))


def test_a_position_at_the_edge_of_its_bounds_passes():
    world = shipped()
    together(
        demoralized("germany", 499),
        change(Manpower, {"nation": "serbia"}, amount=36),
        stock("serbia", "coal", 24),
        stock("serbia", "metals", Fraction(1, 2)),
        change(Lift, {"nation": "britain"}, amount=16),
        change(Ships, {"role": "transport"}, amount=3),
        change(Pipeline, {}, points=5),
        remove(Ships, role="merchant"),
    )(world)
    assert list(check_opening(world)) == []


def test_a_bare_position_is_told_what_it_lacks():
    tables = {"campaign": "ruleset\nweltkrieg", "nations": "name,side,great\nBritain,entente,yes"}
    broken = list(check_opening(read_position(tables)))
    assert "No nation has the key “germany”." in broken
    assert "Britain has no weaponry factory." in broken


@pytest.mark.parametrize(
    ("table", "text", "words"),
    [
        ("sites", "name,nation,home\nMetz,germany,", "home: It must be filled in"),
        ("sites", "name,nation,home\nMetz,,germany", "nation: It must be filled in"),
        ("ports", "place,waters,printed\nlondon,tyne,6", "printed: 6 is above"),
        ("factories", "name,nation,place,kind,level\nKrupp,germany,essen,naval,-1", "level: "),
        ("manpower", "nation,amount\nserbia,-1", "amount: "),
        ("manpower", "nation,amount\nserbia,1.5", "whole numbers"),
    ],
)
def test_what_no_position_may_hold_is_refused(table, text, words):
    with pytest.raises(ImportRefused, match=words):
        read_position({"campaign": "ruleset,builds on\nweltkrieg,1914", table: text})
