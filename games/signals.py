"""How games speaks to the rest of the site without knowing what a club is."""

from django.dispatch import Signal

# (match, seats) Sent in the transaction that ends a match. A score pad sends it again after each correction,
# which may even undo the end: `match.ended_at` and the seats' places say how things stand now.
match_settled = Signal()

# (viewer, match) The viewer has no seat in the match and no shared link. A true answer lets them in.
may_open_match = Signal()

# (before, match, seats) A score pad's keeper has started `match` with the people of `before`, in the same
# seats. Sent in the transaction that opens it.
pad_repeated = Signal()

# (code) A code that is neither a table's nor a pad's has been typed into a box for codes. A receiver that
# knows it answers with a `games.forms.room_code.Elsewhere`. The guess is counted by the sender.
code_entered = Signal()

# () Sent about once a second by every sweeper, outside any transaction, for work that is due at some time.
sweeping = Signal()

# (viewer, table) The host is changing a table's rules. Each receiver answers with a list of NamedRules.
rules_offered = Signal()

# (viewer, table) A page shows a table that has no host, such as an event's. A receiver that knows the
# table answers with a `games.views.way_back.WayBack`. The viewer may be a watcher, and anonymous. Every
# player's page asks at the same moment, so keep to one query.
way_back_wanted = Signal()
