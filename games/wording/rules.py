"""Rules in plain words, for lobbies and score sheets."""

from games.engine.rules import Rules

_DRAWING = {
    "once": "You may draw one card by choice, even if you could play.",
    "never": "If a card fits, you must play it.",
    "always": "You may always draw, even if you could play.",
}
_TWOS = {
    "draw": "A Two makes the next player take two cards.",
    "stack": "A Two makes the next player take two cards, unless they pass the debt on with another Two.",
}


def summary(rules: Rules, seats: int | None = None) -> str:
    """The way of scoring. Rule books disagree on its name, so this always stands beside the name."""
    target = rules.target_for(seats or 0)
    match rules.scoring:
        case "pagat":
            goal = f"First to {target} wins." if target else "The target is 50 for each seat."
            return f"Go out and collect the points left in the other hands. {goal}"
        case "family":
            return f"Cards left in your hand count against you. When someone passes {target}, lowest wins."
        case "single":
            return "One hand. The first to play all their cards wins."
        case "countdown":
            return "Each time you go out, your number drops, from 8 to 0. First to 0 wins."


def lines(rules: Rules) -> list[str]:
    """One sentence for each rule in force."""
    countdown = rules.scoring == "countdown"
    limit = "one card" if rules.draw_limit == 1 else f"up to {rules.draw_limit} cards"
    candidates = [
        (not countdown, "Match the suit or the rank. Eights are wild."),
        (countdown, "Match the suit or the rank. Your number is your wild rank and the size of your deal."),
        (not rules.draw_limit, "If nothing fits, draw until something does."),
        (rules.draw_limit, f"If nothing fits, draw {limit}; then your turn may end."),
        (True, _DRAWING[rules.voluntary_draw]),
        (rules.drawn_card_only, "After drawing, you may play only the card that you drew."),
        (not rules.reshuffle, "An empty deck is not refilled."),
        (rules.scoring == "single" and rules.blocked == "draw", "If nobody can move, nobody wins."),
        (rules.queens_skip, "A Queen skips the next player."),
        (rules.aces_reverse, "An Ace reverses the direction of play."),
        (rules.twos != "off", _TWOS.get(rules.twos, "")),
        (rules.twos != "off" and rules.last_card_acts, "A Two played as a last card still acts."),
        (rules.last_card_call, "Call “last card” as you go down to one, or take two cards."),
        (rules.multi_play, "You may play several cards of one rank at once."),
        (rules.keep_hands, "When someone goes out, the others keep their cards and play goes on."),
    ]
    return [sentence for applies, sentence in candidates if applies]


def length_warning(rules: Rules) -> str | None:
    if rules.scoring != "countdown":
        return None
    return "Countdown is long: about 330 moves for two players, 700 for five and 3,300 for twenty."


def twist(preset: str) -> str:
    """What sets a preset apart, beyond its way of scoring."""
    return {
        "draw_one": "You draw one card, and may play only that.",
        "action_cards": "Queens skip, Aces reverse, Twos stack.",
        "olsen": "Draw up to three; play several of a rank.",
        "countdown": "Your number is wild. A long game.",
    }.get(preset, "")
