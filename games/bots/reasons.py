"""Why one plan is better than another, in a sentence that is true of what the seat could see."""

from collections.abc import Iterator

from games.bots import expert
from games.bots.sight import FACE_DOWN, Plan, Sight
from games.engine.cards import DECK, SUIT_NAMES, Card, card_name, card_value
from games.engine.deal import pack
from games.engine.hand import Hand
from games.engine.legal import legal_moves
from games.engine.moves import DRAW, PASS, Move
from games.engine.rules import MAX_REFILLS
from games.engine.turn import make_move

_GOES_OUT = "It gets rid of all your cards."


def in_words(plan: Plan) -> str:
    move = plan[0]
    if move.kind != "play":
        return {"draw": "Draw", "pass": "End the turn"}.get(move.kind) or f"Name {SUIT_NAMES[move.suit]}"
    words = "Play " + ", then ".join(f"the {card_name(card)}" for card in move.cards)
    words += ", calling “last card”" * move.call
    return f"{words} and name {SUIT_NAMES[plan[1].suit]}" if plan[1:] else words


def hint(sight: Sight) -> tuple[Plan, str]:
    """The expert's plan, and why it beats the next best."""
    best = expert.best_plan(sight)
    others = [plan for plan in sight.plans() if plan != best]
    if not others:
        return best, "It is your only move."
    if expert.going_out(sight, [best]):
        # Other plans may go out too, and the expert can't weigh an empty hand.
        return best, _GOES_OUT
    others = [plan for plan in others if plan[0].kind != "draw"] or others
    rival = others[int(expert.worths(sight, others).argmax())]
    return best, reason(sight, best, rival) or "It is a close choice, and the expert leans this way."


def reason(sight: Sight, better: Plan, worse: Plan) -> str | None:
    return next(_reasons(sight, better, worse), None)


def _reasons(sight: Sight, better: Plan, worse: Plan) -> Iterator[str]:
    """The weightiest first."""
    view, good, bad = sight.view, better[0], worse[0]
    if len(good.cards) == len(view.hand):
        yield _GOES_OUT
    if good.call and not bad.call and len(good.cards) == len(bad.cards):
        yield "Without the call you take two cards."
    if good.cards and bad.kind == "draw":
        yield (
            f"It saves you taking {view.owed} cards."
            if view.owed
            else "It gets rid of a card instead of adding one."
        )

    spends, would_spend = _is_wild(sight, good), _is_wild(sight, bad)
    if would_spend and not spends:
        if good.kind != "draw" or any(not _is_wild(sight, move) for move in _after_bad_draws(sight)):
            yield "It keeps your wild card for when nothing else fits."
        else:
            yield "If you draw a card that fits, you can play that instead of your wild card."
    fewest = min(count for seat, count in enumerate(view.counts) if seat != view.seat)
    if spends and not would_spend and sight.rules.counts_points and fewest <= 3:
        value = card_value(good.cards[0])
        yield f"Another player is down to {_cards(fewest)}, and a wild card left in your hand counts {value}."
    if good.kind == "draw":
        if PASS in _after_bad_draws(sight):
            yield "It keeps the cards that you hold, and may add a better one."
        else:
            yield "It may bring you a better card to play."
    if len(good.cards) > len(bad.cards) > 0:
        yield f"It gets rid of {len(good.cards)} cards at once."
    if good.kind in ("play", "name"):
        yield from _about_what_follows(sight, _after(sight, better), _after(sight, worse))
    points, other_points = (sum(map(card_value, move.cards)) for move in (good, bad))
    if sight.rules.counts_points and points > other_points:
        yield f"It takes {points} points out of your hand" + (
            f", not {other_points}." if other_points else "."
        )


def _is_wild(sight: Sight, move: Move) -> bool:
    return bool(move.cards) and move.cards[0][0] == sight.view.wild


def _after_bad_draws(sight: Sight) -> set[Move]:
    """The ways to end the turn if the seat draws, and nothing that it draws fits."""
    if sight.view.owed:
        return {PASS}  # Taking the cards ends the turn.
    hand, moves = sight.as_seen(), set[Move]()
    # A seat can't see how many refills are left, so it counts on none.
    hand.refills, hand.stock = MAX_REFILLS, hand.stock or [FACE_DOWN]
    while True:
        make_move(hand, DRAW)
        moves.update(now := legal_moves(hand))
        if DRAW not in now:
            return moves - {DRAW}


def _about_what_follows(sight: Sight, good: Hand, bad: Hand) -> Iterator[str]:
    if good.owed > bad.owed:
        yield f"It leaves the next player owing {good.owed} cards."
    if any(event.kind == "skip" for event in good.events) and good.turn != bad.turn:
        yield "It skips the next player."
    suit, other = (hand.named or hand.pile[-1][1] for hand in (good, bad))
    name = SUIT_NAMES[suit]
    if suit != other and good.turn != sight.seat:
        if sight.memory.drew_on[good.turn] == suit:
            yield f"The last time that the next player drew or passed, the suit was {name}."
        if sight.memory.last_named[bad.turn] == other and bad.turn != sight.seat:
            yield f"The next player had asked for {SUIT_NAMES[other]}."
    kept, would_keep = (
        [card[1] for card in hand.hands[sight.seat] if card[0] != sight.view.wild] for hand in (good, bad)
    )
    if kept.count(suit) > would_keep.count(other):
        yield f"It leaves you {_cards(kept.count(suit))} in {name} to follow with."
    if len(set(kept)) > len(set(would_keep)):
        yield "It keeps more suits in your hand, so you are less likely to be stuck."
    seen = [card[1] for card in (*sight.view.hand, *sight.memory.pile)]
    if seen.count(suit) > seen.count(other):
        left = 13 * len(pack(len(good.hands))) // len(DECK) - seen.count(suit)
        yield f"There are fewer {name} than {SUIT_NAMES[other]} for others to hold: {left} at most."
    if suit == other and not good.named and not bad.named and good.turn != sight.seat:
        twins, other_twins = (_unseen_of_rank(sight, hand.pile[-1]) for hand in (good, bad))
        if twins < other_twins:
            yield "It makes the suit harder to change, since fewer cards of its rank are still out there."


def _unseen_of_rank(sight: Sight, top: Card) -> int:
    """Those of another suit."""
    everything, seen = pack(len(sight.view.counts)), (*sight.view.hand, *sight.memory.pile)
    there_are, known = (
        sum(card[0] == top[0] and card != top for card in cards) for cards in (everything, seen)
    )
    return there_are - known


def _after(sight: Sight, plan: Plan) -> Hand:
    hand = sight.as_seen()
    for move in plan:
        if move.kind != "draw":
            make_move(hand, move)
    return hand


def _cards(count: int) -> str:
    return "one card" if count == 1 else f"{count} cards"
