"""Texts that give a campaign's figures by their settings: the rules, and the help of forms.

`{bonus}` is a setting and `{costs[row]}` one row of it. `{bonus:%}` gives a share in per cent, and
`{delay:month}` counts a noun: "1 month", "3 months".
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup, escape

from campaign.engine.settings import Setting, Settings
from campaign.figures import counted, figure


@dataclass(frozen=True)
class _Quoted:
    setting: Setting[Any]
    value: Any
    default: Any

    def __getitem__(self, row: int | str) -> _Quoted:
        return _Quoted(self.setting, self.value[row], self.default[row])

    def _written(self, value: Any, form: str) -> str:
        if form == "%":
            return f"{figure(value * 100)}%"
        return counted(value, form) if form else self.setting.show(value)

    def __format__(self, form: str) -> str:
        return self._written(self.value, form)

    def __html_format__(self, form: str) -> Markup:
        now, usual = (self._written(value, form) for value in (self.value, self.default))
        if now == usual:
            return Markup("<b>{}</b>").format(now)
        return Markup("<mark><b>{}</b> (a house rule; usually {})</mark>").format(now, usual)


@dataclass(frozen=True)
class _Figures(Mapping[str, _Quoted]):
    settings: Settings

    def __getitem__(self, name: str) -> _Quoted:
        setting = self.settings.declared()[name]
        return _Quoted(setting, getattr(self.settings, name), setting.default)

    def __iter__(self) -> Iterator[str]:
        return iter(self.settings.declared())

    def __len__(self) -> int:
        return len(self.settings.declared())


def filled_in(text: str, settings: Settings) -> str:
    return text.format_map(_Figures(settings))


def marked_up(text: str, settings: Settings) -> Markup:
    """With its figures in bold, and each house rule marked as one."""
    return escape(text).format_map(_Figures(settings))
