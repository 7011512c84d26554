"""A player's own page: their name and their e-mail."""

from typing import cast

from allauth.decorators import rate_limit
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from accounts.forms import EmailForm, RenameForm
from accounts.models import NAME_TAKEN, User
from accounts.public_names import why_unfit
from accounts.views.claim import guest_to_claim


@login_required
def account(request: HttpRequest) -> HttpResponse:
    player = _player(request)
    old_login = player.username
    form = RenameForm(player, request.POST or None)
    if form.is_valid():
        try:
            form.save()
        except IntegrityError:
            form.add_error("name", NAME_TAKEN)
        else:
            if player.username == old_login:
                messages.success(request, _("Your name is saved."))
            else:
                saved = _("Your name is saved. From now on, log in as %(name)s.")
                messages.success(request, saved % {"name": player.name})
            return redirect("account")
    context = {"form": form, "guest": guest_to_claim(request), "unfit": why_unfit(form.initial["name"])}
    return render(request, "account/account.html", context)


@login_required
@sensitive_post_parameters("password")
@rate_limit(action="manage_email")  # type: ignore[untyped-decorator]
def email(request: HttpRequest) -> HttpResponse:
    player = _player(request)
    if player.is_guest:
        return redirect("account_signup")
    form = EmailForm(player, request.POST or None)
    if form.is_valid():
        form.save()
        messages.success(
            request, _("Your e-mail is saved.") if player.email else _("Your e-mail is removed.")
        )
        return redirect("account")
    return render(request, "account/email.html", {"form": form})


def _player(request: HttpRequest) -> User:
    return cast(User, request.user)
