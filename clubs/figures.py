"""A season's running figures. Callers hold the club's lock, and never pass a closed season."""

from collections.abc import Collection, Iterable
from itertools import groupby, permutations
from operator import itemgetter

from django.db.models import Q

from clubs.models import HeadToHead, Placing, Result, Season, Standing

Score = tuple[int, int, bool]  # member, points, won


def add(season: Season, placings: Collection[Placing]) -> None:
    """Adds the season's newest match."""
    members = {placing.member_id for placing in placings}
    figures = _Figures(
        season,
        members,
        season.standings.filter(member__in=members),
        season.head_to_heads.filter(member__in=members, rival__in=members),
    )
    figures.count([(one.member_id, one.points, one.won) for one in placings])
    season.matches += 1
    figures.save()


def recount(season: Season, members: Collection[int]) -> None:
    """Starts these members' figures again from their placings, as a streak can't be mended by subtracting."""
    season.standings.filter(member__in=members).delete()
    season.head_to_heads.filter(Q(member__in=members) | Q(rival__in=members)).delete()
    counted = season.results.filter(state=Result.State.COUNTED)
    theirs = counted.filter(pk__in=Placing.objects.filter(member__in=members).values("result"))
    placings = Placing.objects.filter(result__in=theirs).order_by("result__number")
    figures = _Figures(season, members)
    for _, rows in groupby(placings.values_list("result", "member", "points", "won"), itemgetter(0)):
        figures.count([row[1:] for row in rows])
    season.matches = counted.count()
    figures.save()


class _Figures:
    """Some members' figures, in memory."""

    def __init__(
        self,
        season: Season,
        members: Collection[int],
        standings: Iterable[Standing] = (),
        pairs: Iterable[HeadToHead] = (),
    ) -> None:
        self.season, self.members = season, members
        self.standings = {one.member_id: one for one in standings}
        self.pairs = {(one.member_id, one.rival_id): one for one in pairs}

    def count(self, scores: list[Score]) -> None:
        for member, points, won in scores:
            if member in self.members:
                if member not in self.standings:
                    self.standings[member] = Standing(season=self.season, member_id=member)
                line = self.standings[member]
                line.played += 1
                line.won += won
                line.points += points
                line.streak = line.streak + 1 if won else 0
                line.best_streak = max(line.best_streak, line.streak)
        for (member, own, _), (rival, other, _) in permutations(scores, 2):
            if member in self.members or rival in self.members:
                if (member, rival) not in self.pairs:
                    self.pairs[member, rival] = HeadToHead(
                        season=self.season, member_id=member, rival_id=rival
                    )
                pair = self.pairs[member, rival]
                pair.matches += 1
                pair.ahead += own > other
                pair.behind += own < other

    def save(self) -> None:
        self.season.save(update_fields=["matches"])
        Standing.objects.bulk_create(
            self.standings.values(),
            update_conflicts=True,
            unique_fields=["season", "member"],
            update_fields=["played", "won", "points", "streak", "best_streak"],
        )
        HeadToHead.objects.bulk_create(
            self.pairs.values(),
            update_conflicts=True,
            unique_fields=["season", "member", "rival"],
            update_fields=["matches", "ahead", "behind"],
        )
