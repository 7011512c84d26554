"""The form above a player's matches."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

from games.engine.rules import KINDS_OF_RULES
from games.models import Seat


def _day(label: str) -> forms.DateField:
    # Midnight at either end of the calendar can't be moved between time zones.
    limits = [
        MinValueValidator(date(1900, 1, 1), "Type the year in full."),
        MaxValueValidator(date(2999, 12, 31), "That year is too far off."),
    ]
    return forms.DateField(
        label=label, required=False, validators=limits, widget=forms.DateInput({"type": "date"})
    )


class FilterForm(forms.Form):
    opponent = forms.CharField(
        required=False,
        max_length=100,
        widget=forms.TextInput({"placeholder": "Anyone", "autocomplete": "off"}),
    )
    rules = forms.ChoiceField(required=False, choices=[("", "Any"), *KINDS_OF_RULES])
    result = forms.ChoiceField(required=False, choices=[("", "Any"), *Seat.Result.choices])
    since = _day("From")
    until = _day("To")

    def finer_filters(self) -> list[forms.BoundField]:
        """Folded away until one is used, so that a phone shows matches rather than a form."""
        return [field for field in self if field.name != "opponent"]

    def narrowed(self) -> bool:
        return any(field.value() for field in self.finer_filters())

    def clean(self) -> dict[str, Any]:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", "This is before the “From” date.")
        return self.cleaned_data
