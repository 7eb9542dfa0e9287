"""A hex of the outside game's map. It is kept as two numbers with a comma between: "41,17"."""

import re

from campaign.engine.refusals import Refusal

_HEX = re.compile(r"(?<![0-9])([0-9]{1,3}) ?, ?([0-9]{1,3})(?![0-9])")


def as_hex(text: str) -> str:
    """As it is kept, or nothing if the text is not a hex."""
    numbers = _HEX.fullmatch(text)
    return f"{int(numbers[1])},{int(numbers[2])}" if numbers else ""


def hexes_in(text: str) -> list[tuple[int, int]]:
    return [(int(x), int(y)) for x, y in _HEX.findall(text)]


def check_hex(text: str | None) -> None:
    if text and not as_hex(text):
        raise Refusal("Write a hex as two numbers, like 112,87.", field="hex")
