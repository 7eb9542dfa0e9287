"""The cost chart, the special units' dates and the limits on building for allies."""

from datetime import date
from fractions import Fraction

from campaign.engine.settings import Count, Figures, Origin, Settings, Share, Size, Sizes, Table
from rulesets.weltkrieg.calendar import Dated

OURS = Origin.OURS
HALF = Fraction(1, 2)
A_MONTH = Dated(date.min, "", "")

CHART: dict[str, tuple[int | Fraction, int | Fraction, int, int]] = {
    # Weaponry, manpower, months when new, months when rebuilt.
    "infantry": (1, 1, 6, 3),
    "marine": (3 * HALF, 1, 6, 3),
    "mountain": (3 * HALF, 1, 6, 3),
    "shock": (3 * HALF, 1, 6, 3),
    "cavalry": (2, 1, 6, 3),
    "artillery": (3, HALF, 6, 3),
    "armour": (3, HALF, 9, 5),
    "fortress": (1, 0, 6, 3),
    "engineer": (3, 1, 3, 2),
    "hq": (4, 2, 3, 2),
    "rpl": (HALF, 1, 1, 0),
    "lift": (2, HALF, 3, 0),
}

FIRST_ARRIVALS = {
    "britain indian": date(1914, 9, 1),
    "britain royal-naval": date(1914, 10, 1),
    "britain canadian": date(1915, 2, 1),
    "britain australian": date(1915, 4, 1),
    "britain new-zealand": date(1915, 4, 1),
    "britain irish": date(1915, 8, 1),
    "britain south-african": date(1916, 1, 1),
    "britain tanks": date(1916, 9, 1),
    "britain heavy-tanks": date(1917, 11, 1),
    "france moroccan": date(1914, 8, 1),
    "france colonial": date(1914, 8, 1),
    "france mountain": date(1914, 8, 1),
    "france senegalese": date(1914, 10, 1),
    "france tanks": date(1917, 4, 1),
    "france heavy-tanks": date(1918, 5, 1),
    "france polish": date(1918, 6, 1),
    "germany marine": date(1914, 9, 1),
    "germany alpenkorps": date(1915, 5, 1),
    "germany mountain": date(1915, 5, 1),
    "italy bersaglieri": date(1915, 5, 1),
    "italy mountain": date(1915, 5, 1),
    "italy alpine": date(1915, 5, 1),
    "italy arditi": date(1917, 8, 1),
    "italy czech": date(1918, 5, 1),
    "austria-hungary mountain": date(1914, 8, 1),
    "russia polish": date(1915, 10, 1),
    "russia czech": date(1917, 6, 1),
}


class Dates(Table[str, date]):
    def cell(self, text: str) -> date:
        return A_MONTH.read(text)

    def write_cell(self, cell: date) -> str:
        return A_MONTH.write(cell)


class ProductionFigures(Settings):
    weaponry_costs = Figures(
        {row: cells[0] for row, cells in CHART.items()},
        "Weaponry for each SP, or for an engineer or HQ",
        "unit-build-cost",
        OURS,
    )
    manpower_costs = Figures(
        {row: cells[1] for row, cells in CHART.items()},
        "Manpower for each SP, or for an engineer or HQ",
        "unit-build-cost",
        OURS,
    )
    build_months = Sizes(
        {row: cells[2] for row, cells in CHART.items()} | {"supply": 1},
        "Months to build (infantry's are the book's)",
        "production-delay",
        OURS,
    )
    rebuild_months = Sizes(
        {row: cells[3] for row, cells in CHART.items() if cells[3]},
        "Months to rebuild (infantry's are the book's)",
        "production-delay",
        OURS,
    )
    rebuild_share = Share(HALF, "A rebuild's share of the weaponry", "rebuild-from-dead-pile", OURS)
    full_rpl = Size(4, "Points in a full RPL unit", "unit-build-cost", OURS)
    supply_batch = Size(5, "Supply points in a batch", "supply-build")
    supply_batch_cost = Size(3, "Supply production points for a batch", "supply-build")
    first_arrivals = Dates(
        FIRST_ARRIVALS, "When special units may arrive", "special-unit-dates", OURS
    )
    first_tank_strength = Size(6, "Most SP of the first tanks", "special-unit-dates", OURS)
    transit_rpl = Count(2, "RPL units through Romania a month", "ottoman-transit-via-romania")
    transit_supply = Count(10, "Supply through Romania a month", "ottoman-transit-via-romania")
    exile_hq_cost = Size(4, "RPL points to rebuild an exile HQ", "exile-army-limits", OURS)
    exile_reach = Size(600, "Kilometres from home that count as near", "exile-army-limits", OURS)
