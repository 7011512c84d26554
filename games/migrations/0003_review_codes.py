"""Reviews were stored as English sentences. They now hold moves and codes, and are worded when shown."""

import re

from django.db import migrations
from django.db.migrations.state import StateApps

SUIT = "spades|hearts|diamonds|clubs"
# Enough of each sentence to tell it from the others, and to find its parameters.
REASONS = {
    "did_better": "It did clearly better",
    "goes_out": "rid of all your cards",
    "makes_the_call": "Without the call",
    "avoids_debt": r"saves you taking (?P<count>\d+)",
    "sheds_a_card": "instead of adding one",
    "keeps_wild": "It keeps your wild card",
    "sheds_wild": r"is down to (?P<count>\w+) .* counts (?P<points>\d+)",
    "keeps_hand": "It keeps the cards",
    "sheds_several": r"(?P<count>\d+) cards at once",
    "sheds_points": r"(?P<count>\d+) points out of your hand\.",
    "sheds_more_points": r"(?P<count>\d+) points out of your hand, not (?P<points>\d+)",
    "passes_debt": r"owing (?P<count>\d+)",
    "skips_next": "It skips",
    "next_lacked_suit": r"the suit was (?P<suit>\w+)",
    "next_named_suit": r"had asked for (?P<suit>\w+)",
    "can_follow": r"leaves you (?P<count>\w+) cards? in (?P<suit>\w+)",
    "keeps_suits": "It keeps more suits",
    "scarce_suit": r"fewer (?P<suit>\w+) than (?P<other_suit>\w+) .*: (?P<count>\d+)",
    "scarce_rank": "harder to change",
}


def letter(word: str) -> str:
    return "T" if word == "10" else word[0].upper()


def plan(words: str) -> list[str]:
    cards = [letter(rank) + letter(suit) for rank, suit in re.findall(rf"(\w+) of ({SUIT})", words)]
    named = [f"name {letter(suit)}" for suit in re.findall(rf"[Nn]ame ({SUIT})", words)]
    if cards:
        return [" ".join(["play", *cards]) + " call" * ("calling" in words), *named]
    return named or ["draw" if words == "Draw" else "pass"]


def reason(words: str) -> dict[str, int | str]:
    for code, pattern in REASONS.items():
        if found := re.search(pattern, words):
            return {"code": code} | {
                name: letter(word) if name.endswith("suit") else int(word.replace("one", "1"))
                for name, word in found.groupdict().items()
            }
    return {"code": "did_better"}


def store_codes(apps: StateApps, schema_editor: object) -> None:
    for review in apps.get_model("games", "Review").objects.filter(state="done").iterator():
        for mark in review.mistakes:
            mark.update(
                played=plan(mark["played"])[0], better=plan(mark["better"]), reason=reason(mark["reason"])
            )
        review.save(update_fields=["mistakes"])


class Migration(migrations.Migration):
    dependencies = [("games", "0002_tables")]

    operations = [migrations.RunPython(store_codes)]
