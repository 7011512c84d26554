from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import names
from clubs.models import NAME_LENGTH


class ClubForm(forms.Form):
    club_name = forms.CharField(
        label=_("Name of the club"),
        widget=forms.TextInput({"autocomplete": "off"}),
        error_messages={"required": _("Give the club a name.")},
    )

    def clean_club_name(self) -> str:
        name = names.tidy(self.cleaned_data["club_name"])
        if len(name) > NAME_LENGTH:
            raise forms.ValidationError(
                _("A name can have at most %(limit)s characters."), params={"limit": NAME_LENGTH}
            )
        if names.has_hidden_character(name):
            raise forms.ValidationError(_("That name has a hidden character in it. Type it afresh."))
        if not names.fold(name):
            raise forms.ValidationError(_("Give the club a name."))
        return name
