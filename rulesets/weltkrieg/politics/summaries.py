"""Where the neutrals stand, for every nation's page and report."""

from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.figures import listed, signed
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.politics.chances import all_chances
from rulesets.weltkrieg.sides import SIDES, side_name


def sides(view: World, nation: str) -> Summary:
    def named(power: Power) -> str:
        return f"{power.name} ({power.morale})" if power.shaken else power.name

    rows = []
    for side in SIDES:
        powers = [power for power in view.all(Power) if power.side == side]
        name = side_name(side).removeprefix("the ")
        rows.append([f"{name}: {listed(map(named, powers))}"])
    return Summary(title="The sides", columns=["At war"], rows=rows, rule="war-entry-roll")


def entry_chances(view: World, nation: str) -> Summary:
    rows = []
    for (neutral, side), odds in all_chances(view).items():
        total = signed(sum(points for _, points in odds.modifiers))
        words = f"{view.name(Power, neutral)}, for {side_name(side)}. {odds.working}."
        rows.append([words, total, f"{odds.percent}%"])
    columns = ["Neutral, and its modifiers", "Sum", "Chance"]
    return Summary(
        title="Chances of war entry, as things stand",
        columns=columns,
        rows=rows,
        rule="war-entry-roll",
    )
