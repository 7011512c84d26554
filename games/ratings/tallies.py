"""Players' running records. A match is added in the transaction that ends it, and so exactly once."""

from collections.abc import Iterable, Sequence
from itertools import groupby, permutations

from games.engine.rules import Rules
from games.models import Career, Match, Rivalry, Seat, Tally

COUNTED = (Seat.Result.WON, Seat.Result.LOST, Seat.Result.DRAWN)


class Ledger:
    """Some players' records, locked and in memory."""

    def __init__(self, players: Iterable[int]) -> None:
        self.players = sorted(players)
        Career.objects.bulk_create([Career(user_id=one) for one in self.players], ignore_conflicts=True)
        # Locked in one order, since two matches with the same players may end at once.
        careers = Career.objects.filter(pk__in=self.players).order_by("pk").select_for_update()
        self.careers = {career.pk: career for career in careers}
        self.tallies: dict[tuple[int, str, str], Tally] = {}
        self.rivalries: dict[tuple[int, int], Rivalry] = {}

    def add(self, seats: Sequence[Seat], rules: Rules) -> None:
        """Adds a match that has just ended, with all its people among this ledger's players."""
        preset = seats[0].match.preset
        tallies = Tally.objects.filter(user__in=self.players, preset=preset, scoring=rules.scoring)
        self.tallies = {tally.pk: tally for tally in tallies}
        if len(self.players) > 1:
            rivalries = Rivalry.objects.filter(user__in=self.players, rival__in=self.players)
            self.rivalries = {rivalry.pk: rivalry for rivalry in rivalries}
        self._count(seats, preset, rules)
        self._save()

    def recount(self) -> None:
        """Starts again from the seats. It reads whole histories, so is for when seats change owner."""
        Tally.objects.filter(user__in=self.players).delete()
        Rivalry.objects.filter(user__in=self.players).delete()
        Rivalry.objects.filter(rival__in=self.players).delete()
        self.careers = {one: Career(user_id=one) for one in self.players}
        played = Seat.objects.filter(user__in=self.players, result__in=COUNTED).values("match")
        matches = Match.objects.filter(pk__in=played).only("preset", "options")
        terms = {match.pk: (match.preset, match.rules) for match in matches}
        seats = Seat.objects.filter(match__in=played, user__isnull=False).order_by("ended_at", "match")
        for match_id, together in groupby(seats.iterator(), lambda seat: seat.match_id):
            self._count(list(together), *terms[match_id])
        self._save()

    def _count(self, seats: Sequence[Seat], preset: str, rules: Rules) -> None:
        people = {seat.user_id: seat for seat in seats if seat.user_id and seat.result in COUNTED}
        for user_id in people.keys() & self.careers.keys():
            self._count_seat(user_id, people[user_id], preset, rules)
        for user_id, rival_id in permutations(people, 2):
            if user_id in self.careers or rival_id in self.careers:
                fresh = Rivalry(user_id=user_id, rival_id=rival_id)
                rivalry = self.rivalries.setdefault((user_id, rival_id), fresh)
                own, other = people[user_id].place or 0, people[rival_id].place or 0
                rivalry.matches += 1
                rivalry.ahead += own < other
                rivalry.behind += own > other

    def _count_seat(self, user_id: int, seat: Seat, preset: str, rules: Rules) -> None:
        won = seat.result == Seat.Result.WON
        career = self.careers[user_id]
        career.streak = career.streak + 1 if won else 0
        career.best_streak = max(career.best_streak, career.streak)

        fresh = Tally(user_id=user_id, preset=preset, scoring=rules.scoring)
        tally = self.tallies.setdefault(fresh.pk, fresh)
        tally.matches += 1
        tally.wins += won
        tally.draws += seat.result == Seat.Result.DRAWN
        tally.hands += seat.hands
        tally.hands_won += seat.hands_won
        tally.points += (seat.total or 0) - (seat.opening_score or 0) if rules.counts_points else 0

    def _save(self) -> None:
        Career.objects.bulk_create(
            self.careers.values(),
            update_conflicts=True,
            unique_fields=["user"],
            update_fields=["streak", "best_streak"],
        )
        Tally.objects.bulk_create(
            self.tallies.values(),
            update_conflicts=True,
            unique_fields=["user", "preset", "scoring"],
            update_fields=["matches", "wins", "draws", "hands", "hands_won", "points"],
        )
        Rivalry.objects.bulk_create(
            self.rivalries.values(),
            update_conflicts=True,
            unique_fields=["user", "rival"],
            update_fields=["matches", "ahead", "behind"],
        )
