"""How accounts speaks to the rest of the site without knowing what a match is."""

from django.dispatch import Signal

# (guest) A true answer from any receiver means that the guest has something worth keeping.
guest_has_games = Signal()

# (guest, user) Sent in a transaction. Receivers move what the guest has, and may delete the guest.
# Each answers with how many things it moved.
guest_claimed = Signal()

# (user, by) A superuser wants to deactivate an account. A receiver that objects answers with its reason.
deactivating = Signal()

# (user, old_name) The admin has renamed a player. Sent in that transaction, which holds the account's lock.
renamed = Signal()

# (user, request) Each receiver answers with a dict of sections for the download of the player's data.
data_requested = Signal()
