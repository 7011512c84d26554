"""The form that takes a room code, or a pasted link."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.models import Table


class CodeForm(forms.Form):
    code = forms.CharField(
        max_length=500, error_messages={"required": _("Type the room code, or paste the link.")}
    )

    def __init__(self, data: Any, find_table: Callable[[str], Table | None]) -> None:
        super().__init__(data)
        self.find_table = find_table

    def clean_code(self) -> Table:
        table = self.find_table(self.cleaned_data["code"])
        if table is None:
            raise forms.ValidationError(_("No open table has that code. Check it with the host."))
        return table
