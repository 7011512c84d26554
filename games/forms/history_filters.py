"""The form above a player's matches."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import BigIntegerField
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from games.engine.rules import HOUSE_RULES
from games.history.search import Filters, met_rival
from games.models import Seat
from games.wording.rules import HOUSE_TITLES, KINDS_OF_RULES

_HOUSE_RULES_BY_SCORING = [(f"{HOUSE_RULES}-{scoring}", title) for scoring, title in HOUSE_TITLES.items()]


def _day(label: Any) -> forms.DateField:
    # Midnight at either end of the calendar can't be moved between time zones.
    limits = [
        MinValueValidator(date(1900, 1, 1), _("Type the year in full.")),
        MaxValueValidator(date(2999, 12, 31), _("That year is too far off.")),
    ]
    return forms.DateField(
        label=label, required=False, validators=limits, widget=forms.DateInput({"type": "date"})
    )


class FilterForm(forms.Form):
    opponent = forms.CharField(
        label=_("Opponent"),
        required=False,
        max_length=100,
        widget=forms.TextInput({"placeholder": _("Anyone"), "autocomplete": "off"}),
    )
    rival = forms.IntegerField(
        required=False, min_value=1, max_value=BigIntegerField.MAX_BIGINT, widget=forms.HiddenInput
    )
    rules = forms.ChoiceField(
        label=_("Rules"),
        required=False,
        choices=[("", pgettext_lazy("rules", "Any")), *KINDS_OF_RULES, *_HOUSE_RULES_BY_SCORING],
    )
    result = forms.ChoiceField(
        label=_("Result"),
        required=False,
        choices=[("", pgettext_lazy("result", "Any")), *Seat.Result.choices],
    )
    since = _day(pgettext_lazy("date", "From"))
    until = _day(pgettext_lazy("date", "To"))

    def __init__(self, data: Any, user_id: int) -> None:
        super().__init__(data)
        self.user_id = user_id

    def filters(self) -> Filters:
        chosen = self.cleaned_data
        rules, _, scoring = chosen["rules"].partition("-")
        rival = chosen["rival"] and chosen["rival"].pk
        return Filters(**chosen | {"rules": rules, "scoring": scoring, "rival": rival})

    def finer_filters(self) -> list[forms.BoundField]:
        """Folded away until one is used, so that a phone shows matches rather than a form."""
        return [field for field in self if field.name not in ("opponent", "rival")]

    def narrowed(self) -> bool:
        return any(field.value() for field in self.finer_filters())

    def clean_rival(self) -> User | None:
        if (rival_id := self.cleaned_data["rival"]) is None:
            return None
        if rival := met_rival(self.user_id, rival_id):
            return rival
        raise forms.ValidationError(_("You have no matches with that player."))

    def clean(self) -> dict[str, Any]:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", _("This is before the “From” date."))
        return self.cleaned_data
