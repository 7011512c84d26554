import pytest
from django.template import Context, Template
from django.template.loader import render_to_string

from games.engine.powers import NO_POWER, POWERS


def drawn(code, **options):
    tag = Template("{% load cards %}{% card code wild=wild power=power %}")
    return tag.render(Context({"code": code, **options}))


@pytest.mark.parametrize(
    ("code", "power", "label"),
    [
        ("7H", "again", "7 of hearts, play again"),
        ("JH", POWERS["cancel"], "jack of hearts, cancel what is owed"),
        ("XX", "draw 5", "Joker, draw 5"),
        ("XX", NO_POWER, "Joker"),
    ],
)
def test_a_power_is_spoken_after_the_name(code, power, label):
    assert f'aria-label="{label}"' in drawn(code, power=power)


@pytest.mark.parametrize("power", POWERS)
def test_every_power_has_a_sign(power):
    sign = f"power-{power.replace(' ', '-')}"
    assert f'href="#{sign}"' in drawn("7H", power=power)
    assert f'id="{sign}"' in render_to_string("cards/marks.html")


def test_a_joker_is_always_wild_and_another_card_when_marked():
    cards = drawn("XX"), drawn("JS", wild=True), drawn("8S")
    assert ["playing-card wild" in card for card in cards] == [True, True, False]
