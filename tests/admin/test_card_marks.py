def test_the_admin_holds_the_marks_that_its_cards_are_drawn_with(db, client):
    page = client.get("/admin/login/").text
    assert [page.count(f'<symbol id="suit-{suit}"') for suit in "SHDC"] == [1, 1, 1, 1]
