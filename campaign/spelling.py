"""Numbers, answers and names as people type them."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import count, filterfalse
from unicodedata import combining, normalize

from django.core.exceptions import ValidationError
from rapidfuzz import process

from campaign.figures import LARGEST, Number, figure, listed, storable

YES = {"yes", "y", "true", "1", "x"}
NO = {"no", "n", "false", "0", ""}

_NOTATIONS = {
    ".": re.compile(
        r"[-+]?([1-9]\d{0,2}(,\d{3})+|\d+|(?=\.\d))(\.\d+)?([eE][-+]?\d\d?)?", re.ASCII
    ),
    ",": re.compile(r"[-+]?([1-9]\d{0,2}(\.\d{3})+|\d+|(?=,\d))(,\d+)?([eE][-+]?\d\d?)?", re.ASCII),
}


_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("−"): ord("-")}
_MONEY = re.compile(r"^([-(]?)[$€£¥]\s?|\s?[$€£¥](?=\)?$)")
_STROKED = str.maketrans(
    {
        "ł": "l",
        "ø": "o",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\u0131": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
)


def readings(text: str) -> dict[str, Fraction]:
    """What a text is worth under each decimal mark that it fits. "1,250" fits both."""
    # A column formatted as money is saved with its sign, and with brackets for a minus.
    bare = _MONEY.sub(r"\1", text.strip().translate(_HALF_WIDTH))
    if bare.startswith("(") and bare.endswith(")"):
        bare = f"-{bare[1:-1]}"
    bare = re.sub(r"(?<=\d)[\s'’](?=\d{3}(\D|$))", "", bare)
    return {
        mark: Fraction(bare.replace("," if mark == "." else ".", "").replace(",", "."))
        for mark, notation in _NOTATIONS.items()
        if len(bare) < 40 and notation.fullmatch(bare)
    }


def read_number(text: str, decimal_mark: str | None = ".") -> Number:
    """`decimal_mark` settles a text that fits both notations. With none, such a text is refused."""
    found = readings(text)
    values = set(found.values())
    if not values:
        raise ValidationError(f"“{text}” is not a number.")
    if len(values) > 1 and decimal_mark is None:
        raise ValidationError(
            f"“{text}” could have a decimal mark or a thousands separator. "
            "Write it with no separator, or with more or fewer than three decimal places."
        )
    number = found[decimal_mark] if len(values) > 1 and decimal_mark else values.pop()
    if abs(number) >= LARGEST:
        raise ValidationError(f"{text} is too large.")
    return storable(number)


def within(least: int, most: int | None, number: Number, text: str) -> Number:
    """The number that was read from a text, if it is in bounds."""
    if number < least:
        raise ValidationError(f"{text} is below the least allowed, {figure(least)}.")
    if most is not None and number > most:
        raise ValidationError(f"{text} is above the most allowed, {figure(most)}.")
    return number


def read_flag(text: str) -> bool:
    word = text.strip().casefold()
    if word not in YES | NO:
        raise ValidationError(f"“{text}” is neither yes nor no.")
    return word in YES


def tidied(text: str) -> str:
    """Text as it is kept, whichever way it came in: trimmed, with plain spaces and line ends."""
    if text.isascii() and text.isprintable():
        return text.strip()
    return normalize("NFC", "\n".join(text.replace("\N{NO-BREAK SPACE}", " ").strip().splitlines()))


def unaccented(name: str) -> str:
    """In small letters. Unicode takes the accent off ź, but has ł as a letter of its own."""
    letters = normalize("NFKD", name).casefold().translate(_STROKED)
    return "".join(letter for letter in letters if not combining(letter))


@lru_cache(maxsize=20_000)
def folded(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unaccented(name))) or name.strip().casefold()


def first_free(stem: str, taken: Callable[[str], object]) -> str:
    """The stem itself, or else with "-2", "-3" and so on."""
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(filterfalse(taken, names))


def near(text: str, names: Iterable[str]) -> str:
    """A sentence that offers the names nearest to a wrong one, if any are near."""
    matches = process.extract(text, list(names), processor=str.casefold, limit=3, score_cutoff=75)
    return f" Did you mean {listed((name for name, *_ in matches), 'or')}?" if matches else ""


class Names:
    """Finds a thing's key from its key or its name, however that is typed."""

    def __init__(
        self, noun: str, names: Mapping[str, str], also: Mapping[str, str] | None = None
    ) -> None:
        self.noun = noun
        self.names = names
        self.also = also or {}
        """Second names, which are found and never written."""

    @cached_property
    def keys(self) -> dict[str, set[str]]:
        keys: dict[str, set[str]] = {}
        for key, name in self.names.items():
            for spelling in (key, name, self.also.get(key, name)):
                keys.setdefault(folded(spelling), set()).add(key)
        return keys

    def _matching(self, text: str) -> list[str]:
        if text.casefold() in self.names:
            return [text.casefold()]
        return sorted(self.keys.get(folded(text), ()))

    def find(self, text: str) -> str:
        keys = self._matching(text)
        if len(keys) > 1:
            each = listed(map(self.name, keys), "or")
            raise ValidationError(f"“{text}” could be {each}. Write one of these.")
        if not keys:
            offer = near(text, self.names.values())
            raise ValidationError(f"There is no {self.noun} “{text}”.{offer}")
        return keys[0]

    def name(self, key: str) -> str:
        """Its name, or its key where the name would not lead back to it."""
        name = self.names.get(key, key)
        return name if self._matching(name) == [key] else key


@lru_cache(maxsize=5000)
def in_order(name: str) -> tuple[str, ...]:
    """Sorts the 2nd before the 10th."""
    return tuple(part.zfill(9) if part.isdecimal() else part for part in re.split(r"(\d+)", name))
