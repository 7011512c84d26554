"""The house rules of one match, and the presets."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

MIN_SEATS = 2
MAX_SEATS = 20
MAX_TARGET = 2000
MAX_DRAW_LIMIT = 10
# With endless refills about one hand in 500 never ends: only the eights go round.
MAX_REFILLS = 10
FIRST_NUMBER = 8


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    scoring: Literal["pagat", "family", "single", "countdown"] = "pagat"
    target: Annotated[int, Meta(ge=1, le=MAX_TARGET)] | None = None
    draw_limit: Annotated[int, Meta(ge=1, le=MAX_DRAW_LIMIT)] | None = None
    voluntary_draw: Literal["once", "never", "always"] = "once"
    drawn_card_only: bool = False
    reshuffle: bool = True
    blocked: Literal["fewest_cards", "draw"] = "fewest_cards"
    queens_skip: bool = False
    aces_reverse: bool = False
    twos: Literal["off", "draw", "stack"] = "off"
    last_card_acts: bool = False
    last_card_call: bool = False
    multi_play: bool = False
    keep_hands: bool = False

    def __post_init__(self) -> None:
        if self.keep_hands and not (self.scoring == "countdown" and self.reshuffle):
            raise ValueError("keep_hands_conflict")

    @property
    def counts_points(self) -> bool:
        return self.scoring in ("pagat", "family")

    def target_for(self, seats: int) -> int | None:
        if not self.counts_points:
            return None
        return self.target or (50 * seats if self.scoring == "pagat" else 100)

    def cards_each(self, seats: int) -> int:
        """The size of the first deal."""
        if self.scoring == "countdown":
            return FIRST_NUMBER
        return 7 if seats == 2 else 5


class Preset(NamedTuple):
    rules: Rules


PRESETS = {
    "pagat": Preset(Rules()),
    "family": Preset(Rules(scoring="family", voluntary_draw="never")),
    "party": Preset(Rules(scoring="single", voluntary_draw="never")),
    "draw_one": Preset(Rules(scoring="single", draw_limit=1, drawn_card_only=True, blocked="draw")),
    "action_cards": Preset(
        Rules(
            scoring="family",
            draw_limit=1,
            queens_skip=True,
            aces_reverse=True,
            twos="stack",
            last_card_call=True,
        ),
    ),
    "olsen": Preset(Rules(scoring="single", voluntary_draw="never", draw_limit=3, multi_play=True)),
    "countdown": Preset(Rules(scoring="countdown", draw_limit=1)),
}
HOUSE_RULES = "house"
_PRESET_KEYS = {preset.rules: key for key, preset in PRESETS.items()}


def preset_key(rules: Rules) -> str:
    """The preset that these rules are, unchanged, or else HOUSE_RULES."""
    return _PRESET_KEYS.get(rules, HOUSE_RULES)
