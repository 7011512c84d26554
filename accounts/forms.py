from django import forms

from accounts.models import User


class GuestForm(forms.Form):
    name = forms.CharField(label="Your name")

    def clean_name(self) -> str:
        return User.objects.free_name(self.cleaned_data["name"])
