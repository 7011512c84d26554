"""The Compose file, and the site that its commands bring up."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import psycopg
import pytest

from games.engine.cards import DECK
from tests.harness import wait_until
from tests.harness.compose import compose_services, new_stack, succeed
from tests.harness.player import Player, play_until
from tests.harness.services import a_move_waits
from tests.harness.site import CHECKOUT, PLAIN_HTTP, only_line

pytestmark = pytest.mark.servers
WELL = {"database": "ok", "tables": "ok", "broker": "ok"}


@pytest.fixture(scope="module")
def stack(template):
    with new_stack(template) as running:
        running.up()
        yield running
        print(running.web.log, running.worker.log, running.sweeper.log)


@pytest.fixture
def database(stack):
    password = stack.client_env["PGPASSWORD"]
    with psycopg.connect(stack.env("web")["DATABASE_URL"], password=password, autocommit=True) as connection:
        yield connection


def health(stack, **options):
    return stack.web.get("/healthz", **options)


def against_a_bot(stack, **terms):
    ann = Player(stack.web, "Ann")
    code = ann.host(**terms)
    seat = ann.sit(code)
    seat.send("add_bot")
    seat.send("deal")
    return ann, code, seat.my_turn()


def test_only_the_proxies_are_published_and_replicas_and_the_domain_come_from_settings():
    services = compose_services("--profile", "https", CRAZY8_DOMAIN="cards.example.org", CRAZY8_WEBS=3)
    assert {name for name, service in services.items() if service.get("ports")} == {"proxy", "caddy"}
    assert "127.0.0.1" in str(services["proxy"]["ports"])
    assert int(services["web"]["deploy"]["replicas"]) == 3
    assert services["caddy"]["environment"]["CRAZY8_SITE"] == services["web"]["environment"]["CRAZY8_DOMAIN"]
    assert {name for name, one in services.items() if one["restart"] == "no"} == {"passwords", "migrate"}


def test_the_proxy_believes_nobody_about_a_visitors_address():
    # Daphne takes the leftmost address in X-Forwarded-For, so Caddy must overwrite the header.
    assert "trusted_proxies" not in (CHECKOUT / "Caddyfile").read_text()


def test_a_second_start_keeps_the_passwords(stack):
    before = {path: path.read_text() for path in (stack.folder / "passwords").iterdir()}
    succeed(stack.run("passwords"))
    assert {path: path.read_text() for path in before} == before
    assert len(set(before.values())) == 3


def test_the_commands_bring_up_a_healthy_site_on_which_a_bot_answers(stack):
    *_, seat = against_a_bot(stack)
    play_until([seat], lambda play: play["version"] > 8)
    seat.close()
    response = health(stack, headers={"Host": "10.0.0.7:8000"})
    assert (response.status_code, response.json()) == (200, WELL)


def test_a_scraper_on_the_same_network_needs_only_the_token(stack):
    bearer = {"Authorization": f"Bearer {stack.env('web')['CRAZY8_METRICS_TOKEN']}"}
    assert stack.web.get("/metrics", headers={"Host": "web:8000"}).status_code == 404
    text = stack.web.get("/metrics", headers={"Host": "web:8000"} | bearer).text
    assert 'crazy8_matches_in_play{kind="event"} 0.0' in text


@pytest.mark.parametrize(
    ("service", "name", "said"),
    [
        ("migrate", "CRAZY8_DATABASE_PASSWORD_FILE", "password authentication failed"),
        ("worker", "CRAZY8_REDIS_PASSWORD_FILE", "mend REDIS_URL"),
    ],
)
def test_a_wrong_password_stops_the_start_with_one_line(stack, tmp_path, service, name, said):
    (tmp_path / "wrong").write_text("hunter2/@#\n")
    line = only_line(stack.run(service, **{name: tmp_path / "wrong"}))
    assert said in line
    assert "hunter2" not in line


def test_health_names_a_frozen_broker_and_a_stuck_database_with_one_query_for_a_crowd(stack, database):
    down = {"database": "down", "tables": "unknown", "broker": "down"}
    with stack.redis.frozen(), database.transaction():
        database.execute("LOCK games_match")
        wait_until(lambda: health(stack).json() == down, "the faults to show")
        with httpx.Client(**PLAIN_HTTP) as client, ThreadPoolExecutor(4) as pool:
            answers = pool.map(client.get, [f"{stack.web.url}/healthz"] * 30)
            assert {response.status_code for response in answers} == {503}
        # The probe, the sweeper, and a few of the site's own threads.
        assert database.execute("SELECT count(*) FROM pg_locks WHERE NOT granted").fetchone()[0] < 10
    wait_until(lambda: health(stack).json() == WELL, "the recovery")
    assert "/healthz" not in stack.web.log


def test_overdue_tables_show_without_condemning_the_web_process(stack, database):
    *_, seat = against_a_bot(stack, clock=60)
    assert (stack.worker.stop(), stack.sweeper.stop()) == (0, 0)
    assert "The worker has stopped." in stack.worker.log
    assert "The sweeper has stopped." in stack.sweeper.log
    database.execute("UPDATE games_logentry SET due = due - 100")
    wait_until(lambda: health(stack).json() == WELL | {"tables": "overdue"}, "the overdue table")
    assert health(stack).status_code == 503
    assert stack.web_is_healthy()
    stack.sweeper.start(wait=False)
    stack.worker.start()
    wait_until(lambda: health(stack).status_code == 200, "the table to be woken")
    seat.close()


def test_logs_tell_of_faults_but_quote_no_row_key_or_password(stack, database):
    ann, _, seat = against_a_bot(stack)
    # PostgreSQL's complaint quotes the row that it refuses.
    tables = ("games_logentry", "games_secret", "accounts_user")
    for table in tables:
        database.execute(f"ALTER TABLE {table} ADD CONSTRAINT broken CHECK (false) NOT VALID")
    try:
        assert ann.post("/host/?key=a-share-key", name="Ann", preset="pagat", clock=0).status_code == 500
        typed = {"username": "Bea", "password1": "eights are wild", "password2": "eights are wild"}
        assert Player(stack.web, "Bea").post("/accounts/signup/", **typed).status_code != 302
        seat.move()
        wait_until(lambda: "group_commit" in stack.web.log, "the failed move to be logged")
    finally:
        for table in tables:
            database.execute(f"ALTER TABLE {table} DROP CONSTRAINT broken")
    seat.close()
    log = stack.web.log + stack.worker.log + stack.sweeper.log
    assert "Internal Server Error: /host/" in log
    assert "IntegrityError" in log
    private = ["Failing row", "a-share-key", "eights are wild", "pbkdf2", ann.http.cookies["sessionid"]]
    private += [value for (value,) in database.execute("SELECT value FROM games_secret")]
    private += [(stack.folder / name).read_text() for name in ("passwords/postgres", "passwords/redis")]
    private += [(stack.folder / "data/secret_key").read_text()]
    assert not [secret for secret in private if secret in log]
    assert set(DECK).isdisjoint(re.findall(r"\w+", log))


def test_sigterm_lets_a_move_in_flight_finish_and_then_sends_the_browser_elsewhere(stack, database):
    ann, code, seat = against_a_bot(stack, clock=60)
    version = seat.play["version"]
    cut_off = "SELECT coalesce(max(cut_off_at), 'epoch') FROM games_member"
    before = database.execute(cut_off).fetchone()
    with database.transaction():
        database.execute("LOCK games_logentry IN SHARE MODE")
        seat.move()
        wait_until(lambda: a_move_waits(database), "the move to reach the database")
        stack.web.popen.terminate()
        # This is what earns a running clock a fresh one.
        wait_until(lambda: database.execute(cut_off).fetchone() > before, "the stop to be recorded")
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", stack.web.port))
    assert seat.close_code() == 4000
    assert seat.play["version"] > version
    assert stack.web.popen.wait(20) == 0
    assert stack.web.log.endswith("The web process is stopping.\n")
    stack.web.start()
    play_until([ann.sit(code)], lambda play: play["version"] > version + 3)
