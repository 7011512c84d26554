from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import names
from clubs.models import NAME_LENGTH


def clean_title(form: forms.Form, field: str) -> str:
    """The name of a club or an event."""
    name = names.tidy(form.cleaned_data[field])
    if len(name) > NAME_LENGTH:
        raise forms.ValidationError(
            _("A name can have at most %(limit)s characters."), params={"limit": NAME_LENGTH}
        )
    if names.has_hidden_character(name):
        raise forms.ValidationError(_("That name has a hidden character in it. Type it afresh."))
    if not names.fold(name):
        raise forms.ValidationError(form.fields[field].error_messages["required"])
    return name


class ClubForm(forms.Form):
    club_name = forms.CharField(
        label=_("Name of the club"),
        widget=forms.TextInput({"autocomplete": "off"}),
        error_messages={"required": _("Give the club a name.")},
    )

    def clean_club_name(self) -> str:
        return clean_title(self, "club_name")
