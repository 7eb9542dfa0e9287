"""What a scenario's result may say of a unit beyond its counts."""

from django.core.exceptions import ValidationError

from campaign.figures import Number, plain
from campaign.spelling import read_number
from military.fates import Fate
from military.results import UnitResult


class UnitFate(UnitResult, total=False):
    hex: str
    experience: str
    readiness: int
    strength: int
    supplied: bool
    released: bool


def _percentage(text: str) -> Number:
    number = read_number(text.removesuffix("%"))
    if not 0 <= number <= 100:
        raise ValidationError(f"{text} is not from 0 to 100.")
    return number


def _whole_percentage(text: str) -> int:
    return int(_percentage(text))


FATES = (
    Fate("hex", "New hex", "Where it ends.", str, ["hex", "position"]),
    Fate(
        "experience",
        "Experience gained",
        "In points.",
        lambda text: plain(_percentage(text)),
        ["experience"],
    ),
    Fate("readiness", "Readiness", "The percentage that it ends with.", _whole_percentage),
    Fate("evaporated", "Evaporated", "Yes if it is gone. Its counts are then taken as 0."),
    Fate("strength", "Strength", "The percentage at which it evaporated.", _whole_percentage),
    Fate("supplied", "Supply trace", "Yes if it evaporated in supply.", also=["supplied"]),
    Fate("released", "Released", "Yes if it was freed from garrison.", also=["garrison released"]),
)
