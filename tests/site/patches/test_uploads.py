from socket import create_connection

import pytest

from tests.harness.process import PATIENCE

TOO_MUCH = b"x" * (2**20 + 1)


@pytest.mark.parametrize(
    "start", [b"Content-Length: 5000000000\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\nFFFFFFF\r\n"]
)
def test_an_endless_upload_is_refused_as_soon_as_it_is_too_large(site, start):
    with create_connection(("127.0.0.1", site.port), PATIENCE) as raw:
        raw.sendall(b"POST /host/ HTTP/1.1\r\nHost: 127.0.0.1\r\n" + start + TOO_MUCH)
        assert raw.recv(12) == b"HTTP/1.1 413"
    assert site.get("/").status_code == 200
