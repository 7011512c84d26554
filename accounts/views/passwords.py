"""Changing a password, and resetting a forgotten one."""

import logging
from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.http import HttpRequest
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _

from accounts import forms
from accounts.guests import current_guest

log = logging.getLogger(__name__)


class ChangePassword(allauth.PasswordChangeView):  # type: ignore[misc]
    form_class = forms.ChangePasswordForm
    success_url = reverse_lazy("account")


class AskForReset(allauth.PasswordResetView):  # type: ignore[misc]
    form_class = forms.ResetPasswordForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.PASSWORD_RESET:
            return render(request, "account/password_reset_off.html", {"contact": settings.CONTACT})
        return super().dispatch(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> Any:
        return super().get_context_data(contact=settings.CONTACT, **kwargs)

    def form_valid(self, form: forms.ResetPasswordForm) -> Any:
        try:
            return super().form_valid(form)
        except OSError:  # smtplib's errors are OSErrors too
            log.exception("A password reset could not be mailed. Check EMAIL_URL.")
            form.add_error(None, _not_sent())
            return self.form_invalid(form)


class ResetSent(allauth.PasswordResetDoneView):  # type: ignore[misc]
    def get_context_data(self, **kwargs: Any) -> Any:
        printed = settings.EMAIL_BACKEND.endswith("console.EmailBackend")
        return super().get_context_data(printed=printed, **kwargs)


class ChooseNewPassword(allauth.PasswordResetFromKeyView):  # type: ignore[misc]
    form_class = forms.NewPasswordForm

    def logout(self) -> None:
        # A guest who is logged out can never get back in, nor bring their games along afterwards.
        if not current_guest(self.request):
            super().logout()


def _not_sent() -> str:
    if not settings.CONTACT:
        return _("The mail could not be sent. Try again later, or ask whoever runs this site.")
    return _("The mail could not be sent. Try again later, or ask %(contact)s.") % {
        "contact": settings.CONTACT
    }
