"""A set of inputs, declared on a class, and the Django form that follows from it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from django import forms

from campaign.engine.command import Command
from campaign.engine.inputs import Input, Maybe
from campaign.engine.quoting import filled_in
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.spelling import near

Values = dict[str, Any]

LONG_FORM, ALWAYS_SHOWN = 11, 7


class Filled:
    """The base of orders and questions. An instance holds the loaded value of each input."""

    inputs: ClassVar[dict[str, Input[Any]]] = {}
    seldom: ClassVar[tuple[str, ...]] = ()
    """The optional inputs that its form folds away, however few it has."""
    leading: ClassVar[tuple[str, ...]] = ()
    """The inputs that head its form, in this order."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = {name: value for name, value in vars(cls).items() if isinstance(value, Input)}
        # On a form a type's own inputs come before those it inherits, and optional ones last.
        inputs = own | {name: value for name, value in cls.inputs.items() if name not in own}
        usual = sorted(inputs, key=lambda name: isinstance(inputs[name], Maybe))
        # A base class may lead with an input that only its subclasses declare.
        cls.inputs = {name: inputs[name] for name in (*cls.leading, *usual) if name in inputs}

    def __init__(self, world: World, nation: str, values: Mapping[str, Any]) -> None:
        self.nation = nation
        for name, declared in self.inputs.items():
            try:
                value = declared.load(world, nation, values.get(name, declared.default))
            except Refusal as refusal:
                refusal.field = name
                raise
            setattr(self, name, value)
        self.check(world)

    @classmethod
    def explanation(cls, world: World) -> str:
        """The docstring, with the campaign's figures for the settings that it names."""
        return filled_in(" ".join((cls.__doc__ or "").split()), world.settings)

    @classmethod
    def implied(cls, world: World, typed: Values) -> Values:
        """What inputs that are left empty must be, given the others. Those are not checked yet."""
        return {}

    def check(self, world: World) -> None:
        """Refuse inputs that can never go together. This runs when it is saved, too."""


class InputForm(forms.Form):
    def __init__(
        self,
        kind: type[Filled],
        world: World,
        nation: str,
        data: Mapping[str, Any] | None = None,
        post: str = "",
        **options: Any,
    ) -> None:
        super().__init__(data, **options)
        self.kind, self.world, self.nation = kind, world, nation
        self.command = Command(world, nation, post)
        self.values: Values = {}
        self.broken_rules: list[str] = []
        for name, declared in kind.inputs.items():
            self.fields[name] = declared.field()
            self.fields[name].initial = declared.default if declared.preset else None

    def explanation(self) -> str:
        return self.kind.explanation(self.world)

    def branches(
        self, name: str, offered: Mapping[str, str]
    ) -> Iterator[tuple[str, int, str, str]]:
        """The part of a tree that is on offer, closed up where branches above it are not."""
        shown_above: list[bool] = []
        for key, depth, label, remark in self.kind.inputs[name].branches(self.world, self.nation):
            shown_above[depth:] = [key in offered]
            if key in offered:
                yield key, sum(shown_above) - 1, label, remark

    def folded(self) -> dict[str, str]:
        """The labels of the seldom or, on a long form, later inputs, if optional and untouched."""
        inputs = self.kind.inputs
        later = list(inputs)[ALWAYS_SHOWN:] if len(inputs) > LONG_FORM else []
        return {
            name: declared.label
            for name, declared in inputs.items()
            if name in (*later, *self.kind.seldom)
            and not (declared.required or name in self.errors)
            and (not (value := self[name].value()) or str(value) == str(declared.default))
        }

    def refuse(self, name: str | None, refusal: Refusal) -> None:
        self.add_error(name, refusal.reason)
        if refusal.rule and refusal.rule not in self.broken_rules:
            self.broken_rules.append(refusal.rule)

    def clean(self) -> None:
        implied = self.kind.implied(self.world, self.cleaned_data)
        for name, cleaned in list(self.cleaned_data.items()):
            declared = self.kind.inputs[name]
            self.values[name] = declared.store(cleaned or implied.get(name, cleaned))
            try:
                declared.load(self.world, self.nation, self.values[name])
                self.command.check(declared, self.values[name])
            except Refusal as refusal:
                self.refuse(name, refusal)
        if not self.errors:
            try:
                self.kind(self.world, self.nation, self.values)
            except Refusal as refusal:
                self.refuse(refusal.field or None, refusal)


def read_values(kind: type[Filled], world: World, nation: str, data: Mapping[str, Any]) -> Values:
    """Check values that came from a program or a file, which may misspell a field's name."""
    problems = {
        name: [f"There is no such field.{near(name, kind.inputs)}"]
        for name in data
        if name not in kind.inputs
    }
    for name, declared in kind.inputs.items():
        value = data.get(name)
        if declared.json_type == "boolean" and not isinstance(value, bool | None):
            problems[name] = ["Give true or false."]
        elif declared.json_type not in ("array", "object") and isinstance(value, list | dict):
            problems[name] = ["Give one value."]
    if problems:
        raise forms.ValidationError(problems)
    form = InputForm(kind, world, nation, data)
    if not form.is_valid():
        raise forms.ValidationError(form.errors.as_data())
    return form.values
