"""Exact numbers: how they are stored and how they are written."""

from collections.abc import Iterable
from fractions import Fraction

Number = int | Fraction

MILLION = 1_000_000
LARGEST = 10**12  # Its millionths still fit a 64-bit column.


def millionths(number: Number) -> int:
    """The whole millionths that stand for a number in the database, rounded down."""
    return number.numerator * MILLION // number.denominator


def from_millionths(stored: int) -> Number:
    whole, rest = divmod(stored, MILLION)
    return Fraction(stored, MILLION) if rest else whole


def storable(number: Number) -> Number:
    """A number cut to six decimal places, towards zero so that a debit mirrors its credit."""
    if number.denominator == 1:
        return number.numerator
    if MILLION % number.denominator == 0:
        return number
    return from_millionths(millionths(number)) if number > 0 else -storable(-number)


def figure(number: Number, places: int = 6) -> str:
    """A number for people: 12,345.6, with no more decimal places than it needs."""
    top, bottom = number.as_integer_ratio()
    if top < 0:
        return f"−{figure(-number, places)}"
    if bottom == 1:
        return str(top) if top < 1000 else f"{top:,}"
    scale = 10**places
    whole, rest = divmod((2 * top * scale + bottom) // (2 * bottom), scale)
    return f"{whole:,}.{rest:0{places}}".rstrip("0").rstrip(".")


def signed(number: Number, places: int = 6) -> str:
    return f"+{figure(number, places)}" if number > 0 else figure(number, places)


def rounded(written: str) -> str:
    """What `figure` or `signed` wrote, to the two places that a page has room for."""
    if "." not in written:
        return written
    number = Fraction(written.replace(",", "").replace("−", "-"))
    places = 2 if abs(number) >= 1 else 6
    return signed(number, places) if written[0] == "+" else figure(number, places)


def plain(number: Number) -> str:
    """A number as a file or a form holds it: 12345.6."""
    return figure(number).replace(",", "").replace("−", "-")


def counted(number: Number, noun: str) -> str:
    return f"{figure(number)} {noun}{'' if number == 1 else 's'}"


def some_of(names: Iterable[str], most: int) -> str:
    """The first few, and how many more there are."""
    every = list(names)
    return listed([*every[:most], f"{len(every) - most:,} more"] if every[most:] else every)


def listed(names: Iterable[str], joint: str = "and") -> str:
    *first, last = list(names) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last
