"""The base of every question that a phase may put to the GM."""

from typing import ClassVar

from campaign.engine.forms import Filled

QUESTIONS: dict[str, type["Question"]] = {}


class Question(Filled):
    """Declare the answer's inputs as class attributes. The docstring guides the GM."""

    name: ClassVar[str]
    rule: ClassVar[str]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.name = f"{cls.__module__}.{cls.__name__}"
        QUESTIONS[cls.name] = cls
