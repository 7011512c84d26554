"""The form on which a host chooses the rules, the clock and the stake."""

from collections.abc import Iterator
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts import names
from games.engine.rules import MAX_DRAW_LIMIT, MAX_TARGET, PRESETS, Rules, preset_key
from games.models import Table
from games.tables.policy.state import Terms
from games.wording import rules as wording

CLOCKS = [(0, pgettext_lazy("clock", "Off")), (10, _("10 s")), (20, _("20 s")), (60, _("60 s"))]
DEFAULT_CLOCK = 20
OPTIONS = (
    "scoring",
    "target",
    "draw_limit",
    "voluntary_draw",
    "drawn_card_only",
    "reshuffle",
    "blocked",
    "last_card_acts",
    "last_card_call",
    "multi_play",
    "keep_hands",
)
_PRESET_TITLES = list(wording.PRESET_TITLES.items())


def preset_choices() -> list[dict[str, Any]]:
    return [
        {
            "key": key,
            "title": wording.title(preset.rules),
            "summary": f"{wording.summary(preset.rules)} {wording.twist(key)}".strip(),
            "options": msgspec.to_builtins(preset.rules),
        }
        for key, preset in PRESETS.items()
    ]


def _nearest_preset(rules: Rules) -> str:
    def distance(key: str) -> tuple[bool, int]:
        other = PRESETS[key].rules
        differences = sum(getattr(rules, name) != getattr(other, name) for name in OPTIONS)
        return rules.scoring != other.scoring, differences

    return min(PRESETS, key=distance)


def _switch(label: Any, help_text: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _pick(label: Any, help_text: Any, **choices: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, help_text=help_text, choices=list(choices.items()), required=False)


class TableForm(forms.Form):
    """The chosen preset, changed by each rule field that differs from the preset it was `filled_from`.

    The page's script refills the fields for each preset. Without it they stay as they were sent, and only
    the host's own changes are carried over. A POST with no rule fields gets the preset as it is.
    """

    preset = forms.ChoiceField(choices=_PRESET_TITLES, required=False)
    # Not a hidden input: after Back, a browser would restore the other fields and not this one.
    filled_from = forms.ChoiceField(
        choices=_PRESET_TITLES, required=False, widget=forms.TextInput({"hidden": True})
    )
    clock = forms.TypedChoiceField(
        choices=CLOCKS,
        coerce=int,
        widget=forms.RadioSelect,
        help_text=_("When it runs out, the turn is played for you."),
    )
    stake = forms.CharField(
        label=_("A friendly stake (optional)"),
        help_text=_("Such as “loser washes up”. Everyone accepts it before the deal. No money."),
        max_length=80,
        required=False,
    )
    absence = forms.ChoiceField(
        label=_("When someone leaves"),
        help_text=_(
            "The usual way: with no clock, the table waits for them. With a clock, their turns are skipped "
            "in a one-hand game, and a bot plays for them in a match. If you choose to wait, the match is "
            "not rated."
        ),
        choices=[("", _("The usual way")), *Table.Absence.choices],
        required=False,
    )

    scoring = _pick(
        _("Scoring"),
        _("How hands are counted, and what ends the match."),
        pagat=_("Pagat: the winner collects"),
        family=_("Family: penalty points"),
        single=_("One hand, no points"),
        countdown=_("Countdown: from 8 to 0"),
    )
    target = forms.IntegerField(
        label=_("Target"),
        help_text=_("The points that end the match. Empty: 50 a player for Pagat, 100 for Family."),
        min_value=1,
        max_value=MAX_TARGET,
        required=False,
    )
    draw_limit = forms.IntegerField(
        label=_("Most cards drawn in a turn"),
        help_text=_("After that many, the turn may end. Empty: draw until a card fits."),
        min_value=1,
        max_value=MAX_DRAW_LIMIT,
        required=False,
    )
    voluntary_draw = _pick(
        _("Drawing when you could play"),
        _("May you draw although a card fits? With no limit, a player can hoard the deck and win."),
        once=_("One card a turn"),
        never=_("Never"),
        always=_("At any time"),
    )
    drawn_card_only = _switch(
        _("Only the drawn card"), _("After drawing, you may play only the card you drew last.")
    )
    reshuffle = _switch(
        _("Refill the deck"),
        _("When it runs out, the pile is shuffled to make a new one, up to ten times a hand."),
    )
    blocked = _pick(
        _("When nobody can move"),
        _("For one-hand games only."),
        fewest_cards=_("Fewest cards wins"),
        draw=_("Nobody wins"),
    )
    last_card_acts = _switch(
        _("A last Two still acts"), _("The next player takes the cards before the count.")
    )
    last_card_call = _switch(_("Call “last card”"), _("Forget as you go down to one card, and you take two."))
    multi_play = _switch(
        _("Several cards at once"), _("Play cards of one rank together, unless they are wild.")
    )
    keep_hands = _switch(_("Keep hands"), _("Countdown only: no fresh deal when someone goes out."))

    def __init__(self, data: Any = None, table: Table | None = None) -> None:
        rules = self._rules_before = table.rules if table else Rules()
        key = _nearest_preset(rules)
        initial = {**msgspec.to_builtins(rules), "preset": key, "filled_from": key}
        if table:
            initial |= {"clock": table.clock, "stake": table.stake, "absence": table.absence}
        super().__init__(data, initial={"clock": DEFAULT_CLOCK, **initial})

    def house_rules(self) -> Iterator[forms.BoundField]:
        return (self[name] for name in OPTIONS)

    def shows_house_rules(self) -> bool:
        return bool(self.errors) or self.initial["preset"] != preset_key(self._rules_before)

    def add_error(self, field: str | None, error: Any) -> None:
        super().add_error(field, error)
        if field:
            # The form is long, and this scrolls it to the first mistake.
            self.fields[field].widget.attrs["autofocus"] = True

    def clean_stake(self) -> str:
        stake = " ".join(self.cleaned_data["stake"].split())
        if names.has_hidden_character(stake):
            raise forms.ValidationError(_("That stake has a hidden character in it. Type it afresh."))
        return stake

    def clean(self) -> None:
        if self.errors:
            return
        given = self.cleaned_data
        changes = self._changes()
        if not (given["preset"] or changes):
            raise forms.ValidationError(_("Choose the rules to play by."))
        preset = PRESETS[given["preset"]].rules if given["preset"] else Rules()
        try:
            rules = Rules(**msgspec.structs.asdict(preset) | changes)
        except ValueError as error:
            raise forms.ValidationError(wording.CONFLICTS[str(error)]) from None
        self.terms = Terms(rules, given["clock"], given["stake"], given["absence"])

    def _changes(self) -> dict[str, Any]:
        given = self.cleaned_data
        # A browser leaves out a box that is not ticked, but always sends the scoring.
        sent = [name for name in OPTIONS if (given["scoring"] or name in self.data) and given[name] != ""]
        before = msgspec.structs.asdict(PRESETS[given["filled_from"]].rules) if given["filled_from"] else {}
        return {name: given[name] for name in sent if name not in before or given[name] != before[name]}
