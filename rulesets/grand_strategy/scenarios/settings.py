from fractions import Fraction

from django.core.exceptions import ValidationError

from campaign.engine.settings import Count, Figure, Origin, Setting, Settings, Share, Size, Sizes

OURS = Origin.OURS
HALF = Fraction(1, 2)


class Wording(Setting[str]):
    def read(self, text: str) -> str:
        return text


class Months(Sizes[str]):
    def cell(self, text: str) -> int:
        if (month := super().cell(text)) > 12:
            raise ValidationError(f"{text} is not a month, from 1 to 12.")
        return month


def _bands(label: str, north: int, centre: int, south: int) -> Months:
    return Months({"north": north, "centre": centre, "south": south}, label, "weather-and-recon")


class ScenariosFigures(Settings):
    scenario_hex_km = Size(15, "Kilometres to a hex", "scenario-settings")
    supply_radius = Size(4, "Supply radius in hexes", "scenario-settings")

    north_temperature = Wording("frozen 2 to warm", "Northern temperatures", "weather-and-recon")
    centre_temperature = Wording("cold to hot", "Central temperatures", "weather-and-recon")
    south_temperature = Wording("temperate to hot", "Southern temperatures", "weather-and-recon")
    rains_begin = _bands("First month of the rains", 7, 4, 5)
    rains_end = _bands("Last month of the rains", 10, 7, 10)
    season_begins = _bands("First month of the campaign season", 4, 7, 11)
    season_ends = _bands("Last month of the campaign season", 7, 11, 4)
    usual_recon = Count(10, "Suggested theatre recon, %", "weather-and-recon", OURS)
    recon_bonus = Count(
        10, "Recon added for air superiority, and for friendly ground", "weather-and-recon", OURS
    )
    air_superiority = Figure(2, "Odds in aircraft for air superiority", "weather-and-recon", OURS)

    control_share = Share(
        Fraction(1, 4), "Share of a force's units to pass for control", "multinational-control"
    )
    super_heavy_calibre = Figure(
        Fraction(2286, 10), "Calibre in mm above which a gun is super heavy", "honour-rules"
    )
    air_hop = Figure(2, "Longest air move, in combat radii", "honour-rules")

    battle_manpower_recovered = Share(
        HALF, "Share of manpower lost in a scenario that returns", "scenario-results"
    )
    most_experience = Count(30, "Highest training and experience", "scenario-results")
    abandoned_share = Share(HALF, "Share of lost equipment abandoned", "captured-equipment")
