"""What the seat to move may do, and why not."""

from functools import cache

from games.engine.cards import DECK, Card
from games.engine.hand import Hand
from games.engine.moves import DRAW, NAME, PASS, PLAY, Move
from games.engine.refusal import Refused

_TWOS = frozenset(card for card in DECK if card[0] == "2")


@cache
def fitting(top: Card, named: str | None, wild_rank: str) -> frozenset[Card]:
    if named:
        return frozenset(card for card in DECK if card[0] == wild_rank or card[1] == named)
    return frozenset(card for card in DECK if card[0] in (wild_rank, top[0]) or card[1] == top[1])


def playable(hand: Hand) -> list[Card]:
    if hand.end or hand.naming:
        return []
    cards = hand.hands[hand.turn]
    if hand.owed:
        return [card for card in cards if card in _TWOS] if hand.rules.twos == "stack" else []
    fits = fitting(hand.pile[-1], hand.named, hand.wild_rank(hand.turn))
    return [card for card in (cards[-1:] if _drawn_card_only(hand) else cards) if card in fits]


def legal_moves(hand: Hand) -> list[Move]:
    """Plays are of one card, without the call, twins once. `extras` says what may be added to one."""
    if hand.end:
        return []
    if hand.naming:
        return list(NAME.values())
    moves = [PLAY[card] for card in dict.fromkeys(playable(hand))]
    choice = hand.rules.voluntary_draw
    at_limit = hand.drawn == hand.rules.draw_limit
    by_choice = choice == "always" or (choice == "once" and not hand.drawn)
    if hand.owed or (not at_limit and (by_choice or not moves) and hand.card_can_be_had()):
        moves.append(DRAW)
    elif not moves or (at_limit and choice != "never"):
        moves.append(PASS)
    return moves


def is_forced(hand: Hand) -> bool:
    """Whether the seat's only move can be made for it. Not if it could also be a choice, as a pass after
    drawing can: the others would learn that nothing fitted."""
    moves, rules = legal_moves(hand), hand.rules
    if rules.voluntary_draw != "never":
        return moves == [PASS] and hand.drawn != rules.draw_limit
    return moves in ([PASS], [DRAW]) and not (hand.owed and rules.twos == "stack")


def extras(hand: Hand, first: Card) -> list[Card]:
    """The cards that may follow a playable card in the same play."""
    if not hand.rules.multi_play or first[0] == hand.wild_rank(hand.turn) or _drawn_card_only(hand):
        return []
    same_rank = [card for card in hand.hands[hand.turn] if card[0] == first[0]]
    same_rank.remove(first)
    return same_rank


def check(hand: Hand, move: Move) -> None:
    """Raise Refused unless the seat to move may make this move."""
    simple = PLAY[move.cards[0]] if move.kind == "play" else move
    if simple not in legal_moves(hand):
        raise _why_not(hand, move)
    if len(move.cards) > 1:
        allowed, rest = extras(hand, move.cards[0]), move.cards[1:]
        if any(rest.count(card) > allowed.count(card) for card in rest):
            if not hand.rules.multi_play or _drawn_card_only(hand):
                raise Refused("one_card_only")
            raise Refused("not_together")


def _drawn_card_only(hand: Hand) -> bool:
    return hand.rules.drawn_card_only and hand.drawn > 0


def _why_not(hand: Hand, move: Move) -> Refused:
    if hand.end:
        return Refused("hand_over")
    if hand.naming:
        return Refused("name_a_suit")
    if move.kind == "name":
        return Refused("no_wild_card")
    if move.kind == "play" and move.cards[0] not in hand.hands[hand.turn]:
        return Refused("not_your_card")
    if hand.owed:
        return Refused("cards_owed", count=hand.owed)
    if move.kind == "play":
        if _drawn_card_only(hand) and move.cards[0] != hand.hands[hand.turn][-1]:
            return Refused("drawn_card_only")
        return Refused("does_not_fit")
    if move.kind == "draw" and not hand.card_can_be_had():
        return Refused("stock_empty")
    if move.kind == "draw" and hand.drawn == hand.rules.draw_limit:
        return Refused("draw_limit")
    if playable(hand):
        return Refused("must_play")
    return Refused("must_draw")
