from accounts.models import User
from games.tables import play
from games.tables.people import guests
from tests.harness.tables import person


def test_a_guest_brings_finished_matches_and_a_live_seat_to_their_account(sitting):
    guest, account = person("Otter", is_guest=True), person("Ann")
    finished, live = sitting(guest, bots=1, preset="party"), sitting(guest, "Ben")
    finished.play_until()
    cards = live.state.hand.hands[0]
    guests.claim(guest, account)
    assert {seat.match for seat in account.seats.all()} == {finished.match, live.match}
    assert (live.table.host, live.state.hand.hands[0]) == (account, cards)
    assert not User.objects.filter(is_guest=True).exists()
    play.make_move(live.live, account.pk, "draw", live.state.version)
    assert live.log[-1] == ("draw", 0, "player")


def test_an_account_never_gets_two_seats_in_one_match(sitting):
    guest, account = person("Otter", is_guest=True), person("Ann")
    table = sitting(guest, account)
    guests.claim(guest, account)
    assert table.live.players == (guest.pk, account.pk)
