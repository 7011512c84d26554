import pytest

from clubs.points import points_for


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([2, 1], [0, 100]),
        ([1, 2, 3, 4], [100, 67, 33, 0]),
        ([1, 1, 3], [75, 75, 0]),
        ([1, 1, 1], [50, 50, 50]),
        ([2, 5, 7], [100, 50, 0]),
    ],
)
def test_points_for_places(places, points):
    assert points_for(places) == points


def test_the_average_is_50_at_a_table_of_any_size():
    assert all(sum(points_for(range(1, size + 1))) == 50 * size for size in range(2, 21))
