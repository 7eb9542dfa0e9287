"""The base of every question that a phase may put to the GM."""

from collections.abc import Mapping
from typing import Any, ClassVar

from campaign.engine.forms import Filled
from campaign.engine.inputs import OneOf
from campaign.engine.world import World

QUESTIONS: dict[str, type["Question"]] = {}


class Question(Filled):
    """Declare the answer's inputs as class attributes. The docstring guides the GM."""

    name: ClassVar[str]
    rule: ClassVar[str]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.name = f"{cls.__module__}.{cls.__name__}"
        QUESTIONS[cls.name] = cls

    @classmethod
    def in_words(cls, world: World, values: Mapping[str, Any]) -> str:
        """An answer, for the desk and the log."""
        given, unticked = [], []
        for name, declared in cls.inputs.items():
            value = values.get(name, declared.default)
            if declared.json_type == "boolean" and not value:
                unticked.append(f"{declared.label}: no.")
            elif isinstance(declared, OneOf) and value in declared.labels:
                given.append(f"{declared.label}: {declared.labels[value]}.")
            elif text := "yes" if value is True else declared.show(world, value):
                given.append(f"{declared.label}: {text.removesuffix('.')}.")
        return " ".join(given or unticked) or "Nothing."
