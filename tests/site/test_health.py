import pytest


@pytest.mark.django_db(transaction=True)
def test_a_health_probe_is_not_sent_to_https(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert client.get("/healthz", headers={"Host": "anything"}).json()["broker"] == "ok"
    assert client.get("/").status_code == 301
