"""Form controls that Django's own do not serve."""

from typing import Any, cast

from django import forms
from django.forms.utils import flatatt
from django.utils.html import escape
from django.utils.safestring import SafeString


class LongSelect(forms.Select):
    """Django renders a template for each option, which is too slow for hundreds."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        chosen = "" if value is None else str(value)
        options = "".join(
            f'<option value="{escape(key)}"{" selected" * (str(key) == chosen)}>'
            f"{escape(label)}</option>"
            for key, label in cast("list[tuple[object, str]]", self.choices)
        )
        about = flatatt({"name": name, **self.build_attrs(self.attrs, attrs)})
        return SafeString(f"<select{about}>{options}</select>")
