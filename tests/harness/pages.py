"""Pages through Django's test client."""

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext


def visitor(user=None):
    """A client with cookies of its own, logged in if there is a user."""
    client = Client()
    if user:
        client.force_login(user)
    return client


def queries_for(client, url):
    """The SQL that it takes to serve this page."""
    with CaptureQueriesContext(connection) as made:
        assert client.get(url).status_code == 200
    assert made.captured_queries
    return [query["sql"] for query in made]
