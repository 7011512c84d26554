import pytest

from crazy8site.middleware.origins import is_own_origin


@pytest.mark.parametrize(
    ("origin", "host", "allowed"),
    [
        ("http://localhost:8000", "localhost:8000", True),
        ("http://localhost", "LOCALHOST:80", True),
        ("http://[::1]:8000", "[::1]:8000", True),
        (None, "localhost:8000", True),
        ("http://localhost:8001", "localhost:8000", False),
        ("http://localhost", "localhost:8000", False),
        ("https://localhost:8000", "localhost:8000", False),
        ("http://127.0.0.1:8000", "localhost:8000", False),
        ("http://other.example", "other.example", False),
        ("null", "localhost:8000", False),
        ("", "localhost:8000", False),
        (None, "", False),
    ],
)
def test_an_origin_must_match_in_scheme_host_and_port(origin, host, allowed):
    assert is_own_origin(origin, host) is allowed


def test_behind_https_only_the_https_origin_is_ours(settings):
    settings.BEHIND_HTTPS_PROXY = True
    assert is_own_origin("https://localhost", "localhost")
    assert not is_own_origin("http://localhost", "localhost")
