"""The figures of war entry, the submarines and the neutrals."""

from datetime import date

from campaign.engine.settings import Changes, Count, Counts, Origin, Settings, Size
from rulesets.weltkrieg.calendar import Dated

OURS = Origin.OURS
FORCED, SUBMARINES = "greek-forced-entry", "unrestricted-submarine-start"
DUTCH = "dutch-neutral-forces"

OTTOMAN = {
    "base": 20,
    "centre": 1,
    "entente de": 1,
    "belgrade": 5,
    "bulgaria central": 10,
    "romania central": 10,
    "german de": -2,
    "austrian de": -1,
    "greece entente": -5,
    "romania entente": -5,
    "britain entente": -10,
}
ITALIAN = {
    "base": 0,
    "centre": 1,
    "fort": 1,
    "britain entente": 5,
    "ottomans central": 3,
    "from 1916": 5,
    "in 1914": -5,
    "paris": -10,
    "no violation": -10,
}
BULGARIAN = {
    "base": 0,
    "french or russian centre": 1,
    "romania entente": 3,
    "belgrade": 25,
    "german de": 2,
    "ottomans central": -5,
    "german or austrian centre": -1,
}
ROMANIAN = {
    "base": 0,
    "french or russian centre": 1,
    "russia shaken": 10,
    "bulgaria entente": 5,
    "ottomans entente": 5,
    "bulgaria central": -5,
    "ottomans central": -5,
    "german or austrian centre": -1,
    "austria shaken": -25,
    "germany shaken": -33,
}
GREEK = {
    "base": 0,
    "bulgaria central": 10,
    "ottomans central": 2,
    "german or austrian centre": 1,
    "austria shaken": 5,
    "germany shaken": 10,
    "northern greece": 5,
    "french centre": -1,
    "russian pair": -1,
    "bulgaria entente": -5,
    "ottomans entente": -5,
    "salonika": -10,
}


class PoliticalFigures(Settings):
    ottoman_entry = Changes(OTTOMAN, "Ottoman entry, for the Central Powers", "ottoman-entry")
    italian_entry = Changes(ITALIAN, "Italian entry, for the Entente", "italian-entry")
    large_fort = Size(8, "Least SP of a fort whose fall sways Italy", "italian-entry")
    bulgarian_entry = Changes(
        BULGARIAN, "Bulgarian entry, for the Central Powers", "bulgarian-entry"
    )
    romanian_entry = Changes(ROMANIAN, "Romanian entry, for the Central Powers", "romanian-entry")
    greek_entry = Changes(GREEK, "Greek entry, for the Entente", "greek-entry")

    salonika_months = Count(20, "Months at Salonika before Greece can be forced", FORCED)
    athens_points = Size(12, "SP that must occupy Athens", FORCED)
    greek_release = Count(6, "Months until a forced Greece's army is released", FORCED, OURS)
    camp_garrison = Count(5, "SP that garrison the entrenched camp", "entrenched-camp")

    submarine_dm = Count(500, "German DM that brings on the submarines (PPI)", SUBMARINES, OURS)
    submarine_rolls = Counts(
        {1: 3, 2: 4, 3: 5}, "Highest d6 that starts them, by month", SUBMARINES
    )
    us_rolls = Counts({1: 2, 2: 4}, "Highest d6 that brings in the USA, by month", "us-entry")
    submarine_toll = Count(15, "British DM a month (RRR)", "submarine-toll-on-britain", OURS)
    toll_months = Count(6, "Months until convoys end the toll", "submarine-toll-on-britain")

    swiss_supply = Count(5, "Supply points at each Swiss HQ", "swiss-neutral-forces", OURS)
    dutch_supply = Count(5, "Supply points in each Dutch delivery", DUTCH)
    dutch_first_supply = Dated(date(1914, 11, 1), "The first Dutch supply", DUTCH)
    dutch_second_supply = Dated(date(1915, 2, 1), "The second Dutch supply", DUTCH)
    dutch_replacements = Size(4, "Points in each Dutch RPL unit", DUTCH)
    dutch_first_rpl = Dated(date(1915, 1, 1), "The first Dutch RPL unit", DUTCH)
    dutch_second_rpl = Dated(date(1916, 1, 1), "The second Dutch RPL unit", DUTCH)
