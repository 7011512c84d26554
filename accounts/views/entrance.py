"""Signing up and logging in, and what becomes of the guest who does either."""

from typing import Any

from allauth.account import views as allauth
from allauth.account.mixins import NextRedirectMixin
from django.contrib import messages
from django.contrib.auth.mixins import LoginRequiredMixin
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views import View

from accounts import forms, signals
from accounts.guests import current_guest, has_games
from accounts.models import NAME_TAKEN, User

GUEST_TO_CLAIM = "guest_to_claim"


class ForVisitorsAndGuests:
    """Sends a registered player on to where they were going."""

    def dispatch(self: Any, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.user.is_authenticated and not current_guest(request):
            return HttpResponseRedirect(self.get_authenticated_redirect_url())
        return super().dispatch(request, *args, **kwargs)  # type: ignore[misc]


class SignUp(ForVisitorsAndGuests, allauth.SignupView):  # type: ignore[misc]
    form_class = forms.SignupForm

    def get_initial(self) -> dict[str, str]:
        guest = current_guest(self.request)
        return {**super().get_initial(), "username": guest.name if guest else ""}

    def form_valid(self, form: forms.SignupForm) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:  # someone took the name while the password was being hashed
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)


class LogIn(ForVisitorsAndGuests, allauth.LoginView):  # type: ignore[misc]
    form_class = forms.LoginForm

    def form_valid(self, form: forms.LoginForm) -> Any:
        guest = current_guest(self.request)
        # request.user is lazy and about to be replaced, so note the id now.
        guest_id = guest.pk if guest and has_games(guest) else None
        response = super().form_valid(form)
        if guest_id is None or self.request.user.pk != form.user.pk:
            return response
        self.request.session[GUEST_TO_CLAIM] = guest_id
        return HttpResponseRedirect(self.passthrough_next_url(reverse("account_claim")))


def guest_to_claim(request: HttpRequest) -> User | None:
    """The guest that this browser was before it logged in, until the player has answered."""
    return User.objects.filter(pk=request.session.get(GUEST_TO_CLAIM, 0), is_guest=True).first()


class Claim(LoginRequiredMixin, NextRedirectMixin, View):  # type: ignore[misc]
    """Asks, since on a shared device the guest may have been someone else."""

    success_url = "/"

    def get(self, request: HttpRequest) -> HttpResponse:
        if guest := guest_to_claim(request):
            return render(request, "account/claim.html", {"guest": guest})
        return HttpResponseRedirect(self.get_success_url())

    def post(self, request: HttpRequest) -> HttpResponse:
        with transaction.atomic():
            guest = guest_to_claim(request)
            if guest and request.POST.get("bring") == "yes":
                user = User.objects.get(pk=str(request.user.pk))
                signals.guest_claimed.send(sender=None, guest=guest, user=user)
                messages.success(request, "Your games came along.")
        request.session.pop(GUEST_TO_CLAIM, None)
        return HttpResponseRedirect(self.get_success_url())
