"""The numbers by which the expert judges the position that a plan leads to."""

from collections import Counter
from functools import cache

from games.bots.memory import BIT, OF_RANK, OF_SUIT, fitting_mask
from games.bots.sight import Plan, Sight
from games.engine.cards import DECK, SUITS, card_value
from games.engine.deal import pack
from games.engine.hand import Hand
from games.engine.rules import Rules
from games.engine.turn import make_move

_FOLLOWERS = {card: OF_SUIT[card[1]] | OF_RANK[card[0]] for card in DECK}
_VALUES = {card: card_value(card) / 25 for card in DECK}


@cache
def _steps(count: int, most: int) -> tuple[float, ...]:
    """A count as a staircase, since one card against two matters more than eleven against twelve."""
    return (*(float(count > step) for step in range(1, most)), min(count, 30) / 10)


@cache
def _rule_features(rules: Rules, seats: int) -> tuple[float, ...]:
    return (
        rules.scoring == "pagat",
        rules.scoring == "family",
        rules.scoring == "countdown",
        1 / (rules.draw_limit or 100),
        rules.voluntary_draw != "never",
        rules.drawn_card_only,
        rules.twos != "off",
        rules.queens_skip,
        rules.multi_play,
        seats == 2,
        2 / seats,
    )


class Reading:
    """What a seat can tell of the cards that it cannot see. A mask has 52 bits for each deck."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.hand = sight.as_seen()
        decks = len(pack(len(self.hand.hands))) // len(DECK)
        self.every_deck = sum(1 << (len(DECK) * deck) for deck in range(decks))
        self.unseen = (1 << len(DECK) * decks) - 1
        for card in (*sight.view.hand, *sight.memory.pile):
            copies = self.unseen & BIT[card] * self.every_deck
            self.unseen ^= copies & -copies
        self._held: dict[int, list[tuple[int, int, int]]] = {}
        self._suits: dict[int, dict[str, tuple[float, ...]]] = {}

    def held(self, seat: int) -> list[tuple[int, int, int]]:
        """The seat's cards in groups: what each could be, how many that is, and how many cards are so."""
        if seat not in self._held:
            groups = Counter(self.sight.memory.could_be[seat]).items()
            masks = [(mask * self.every_deck & self.unseen or self.unseen, count) for mask, count in groups]
            self._held[seat] = [(mask, mask.bit_count(), count) for mask, count in masks]
        return self._held[seat]

    def odds(self, seat: int, cards: int) -> tuple[float, float]:
        """The chance that the seat holds none of these cards, and how many it is likely to hold."""
        cards *= self.every_deck
        none, likely = 1.0, 0.0
        for mask, size, count in self.held(seat):
            among = (mask & cards).bit_count()
            likely += count * among / size
            none *= max(0.0, 1 - among / max(size - (count - 1) / 2, 1)) ** count
        return none, likely

    def share(self, cards: int) -> float:
        return (cards * self.every_deck & self.unseen).bit_count() / (self.unseen.bit_count() or 1)

    def suits(self, seat: int) -> dict[str, tuple[float, ...]]:
        if seat not in self._suits:
            tame = ~OF_RANK[self.hand.wild_rank(seat)]
            named = self.sight.memory.last_named[seat]
            self._suits[seat] = {}
            for suit in SUITS:
                none, likely = self.odds(seat, OF_SUIT[suit] & tame)
                self._suits[seat][suit] = (
                    none,
                    likely / 2,
                    3 * self.share(OF_SUIT[suit] & tame),
                    suit == named,
                )
        return self._suits[seat]

    def features(self, plan: Plan) -> list[float]:
        me, hand = self.sight.seat, self.hand
        drawing = plan[0].kind == "draw"
        if not drawing:
            hand = hand.copy()
            for move in plan:
                make_move(hand, move)
        rival = hand.next_present(me) if hand.turn == me else hand.turn
        return [
            *_rule_features(hand.rules, len(hand.hands)),
            drawing,
            not drawing and hand.turn == me,
            hand.named is not None,
            min(hand.owed, 8) / 4,
            min(len(hand.stock), 40) / 20,
            len(hand.stock) < 6,
            min(len(hand.pile), 40) / 20,
            *self._table(hand, rival),
            *self._cards(hand, rival),
        ]

    def _table(self, hand: Hand, rival: int) -> list[float]:
        me = self.sight.seat
        counts = [len(cards) for seat, cards in enumerate(hand.hands) if seat != me]
        before_me = len(hand.hands[(me - hand.direction) % len(hand.hands)])
        return [
            *_steps(len(hand.hands[me]), 7),
            *_steps(len(hand.hands[rival]), 7),
            *_steps(min(counts), 4),
            *_steps(before_me, 3),
            min(sum(counts) / len(counts), 20) / 10,
            *self._threat(hand, rival),
        ]

    def _threat(self, hand: Hand, rival: int) -> tuple[float, ...]:
        """Of the later seats, the one nearest to going out: how near, and whether it can follow this suit."""
        later = [seat for seat in range(len(hand.hands)) if seat not in (rival, self.sight.seat)]
        seat = min(later, key=lambda seat: len(hand.hands[seat]), default=None)
        if seat is None or len(hand.hands[seat]) > 2:
            return (0, 0, 0)
        none, _ = self.odds(seat, OF_SUIT[hand.named or hand.pile[-1][1]])
        return (1 / len(hand.hands[seat]), none / len(hand.hands[seat]), seat == hand.next_present(rival))

    def _cards(self, hand: Hand, rival: int) -> list[float]:
        mine, top = hand.hands[self.sight.seat], hand.pile[-1]
        wild, their_wild = hand.wild_rank(self.sight.seat), hand.wild_rank(rival)
        tame = [card for card in mine if card[0] != wild]
        wilds, ranks = len(mine) - len(tame), [card[0] for card in tame]
        lengths, links, followers, points = dict.fromkeys(SUITS, 0), dict.fromkeys(SUITS, 0), 0, 0.0
        for card in tame:
            lengths[card[1]] += 1
            links[card[1]] += ranks.count(card[0]) > 1
            followers |= _FOLLOWERS[card]
            points += _VALUES[card]

        # What the rival can answer with, and whether I can follow that.
        suit = hand.named or top[1]
        answers = fitting_mask(top, hand.named, their_wild) & ~OF_RANK[their_wild]
        no_answer, likely = self.odds(rival, answers)
        no_wild, _ = self.odds(rival, OF_RANK[their_wild])
        no_switch, switches = self.odds(rival, answers & ~OF_SUIT[suit])
        no_trouble, troubles = self.odds(rival, answers & ~followers)
        drawn_fits = self.share(answers | OF_RANK[their_wild])
        stuck = no_answer * no_wild
        row = [
            wilds > 0,
            wilds > 1,
            wilds / 2,
            not tame,
            len(tame) == 1,
            min(points, 6) / 2,
            min(ranks.count("2"), 2) * (hand.rules.twos != "off"),
            min(ranks.count("Q"), 2) * hand.rules.queens_skip,
            (len(ranks) - len(set(ranks))) / 3,
            not hand.named and top[0] in ranks,
            self.share(followers),
            4 * self.share(OF_RANK[wild]),
            no_answer,
            no_wild,
            stuck,
            stuck * min(1 / (drawn_fits + 0.05), 12) / 4,
            3 * drawn_fits,
            no_switch,
            switches / (likely + 0.01),
            no_trouble,
            troubles / (likely + 0.01),
            self.share(answers & ~followers) / (drawn_fits + 0.01),
        ]
        theirs = self.suits(rival)
        others = sorted((one for one in SUITS if one != suit), key=lambda one: (lengths[one], theirs[one][0]))
        for one in (suit, *others):
            length = lengths[one]
            row += (length > 0, length > 1, min(length, 8) / 3, min(links[one], 3) / 2, *theirs[one])
        return row
