"""Which lessons teach a set of rules. Each is a template in templates/lessons/."""

from typing import NamedTuple

from games.engine.rules import PRESETS, Rules


class Lesson(NamedTuple):
    name: str
    rules: Rules

    @property
    def template(self) -> str:
        return f"lessons/{self.name}.html"


def lessons_for(rules: Rules) -> list[Lesson]:
    """All that a player needs under these rules, and nothing else."""
    needed = {
        "matching": True,
        "eights": rules.scoring != "countdown",
        "your_number": rules.scoring == "countdown",
        "drawing": True,
        "drawing_by_choice": True,
        "drawn_card_only": rules.drawn_card_only,
        "last_card_call": rules.last_card_call,
        "several_cards": rules.multi_play,
        f"scoring_{rules.scoring}": True,
        "card_values": rules.counts_points,
        "keep_hands": rules.keep_hands,
        "empty_stock": True,
        "blocked": True,
    }
    return [Lesson(name, rules) for name, applies in needed.items() if applies]


STANDARD = [
    Lesson(name, Rules())
    for name in ("matching", "eights", "drawing", "drawing_by_choice", "empty_stock", "blocked")
]
SCORING = [
    Lesson("scoring_pagat", Rules()),
    Lesson("scoring_family", PRESETS["family"].rules),
    Lesson("card_values", Rules()),
    Lesson("scoring_single", PRESETS["party"].rules),
    Lesson("scoring_countdown", PRESETS["countdown"].rules),
    Lesson("your_number", PRESETS["countdown"].rules),
]
EXTRAS = [
    Lesson("last_card_call", Rules(last_card_call=True)),
    Lesson("several_cards", Rules(multi_play=True)),
    Lesson("drawing", Rules(draw_limit=3)),
    Lesson("drawing_by_choice", Rules(voluntary_draw="never")),
    Lesson("drawing_by_choice", Rules(voluntary_draw="always")),
    Lesson("drawn_card_only", Rules(drawn_card_only=True)),
    Lesson("empty_stock", Rules(reshuffle=False)),
    Lesson("blocked", Rules(scoring="single", blocked="draw")),
    Lesson("keep_hands", Rules(scoring="countdown", keep_hands=True)),
]
