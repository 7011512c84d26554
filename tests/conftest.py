"""Fixtures for tests that go through real processes and a real browser."""

import pytest

from tests.harness import Cluster, Site
from tests.harness.chromium import chromium, show_playwright_loop


@pytest.fixture(scope="session")
def site():
    """One embedded `crazy8 serve`, shared. A test that stops or kills it should use `new_site`."""
    with Site() as running:
        yield running


@pytest.fixture
def new_site():
    """Starts a `crazy8 serve` for this test alone. Takes the arguments of Site."""
    sites = []

    def start(*args, **options):
        sites.append(Site(*args, **options))
        return sites[-1].start()

    yield start
    for started in sites:
        print(started.log)
        started.close()


@pytest.fixture(scope="session")
def cluster():
    """Two web processes, a worker and the sweeper, on PostgreSQL and Redis. Leave them all running."""
    with Cluster() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens a page with cookies of its own. Any error in its console fails the test.

    `expected_errors` lists parts of messages to let pass, such as "404" or "WebSocket connection".
    """
    contexts, errors = [], []

    def open_page(expected_errors=(), **context_options):
        def note(text):
            if not any(expected in text for expected in expected_errors):
                errors.append(text)

        def note_console(message):
            if message.type == "error":
                note(f"{message.text} ({message.location['url']})")

        context = browser.new_context(**context_options)
        contexts.append(context)
        context.on("console", note_console)
        context.on("weberror", lambda event: note(event.error.stack or event.error.message))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, "The browser reported errors:\n" + "\n".join(errors)


@pytest.fixture(autouse=True)
def _print_server_logs(request):
    """Puts what the shared servers printed during a test into its report, should it fail."""
    servers = []
    if "site" in request.fixturenames:
        servers.append(request.getfixturevalue("site"))
    if "cluster" in request.fixturenames:
        shared = request.getfixturevalue("cluster")
        servers += [*shared.webs, *shared.workers, shared.sweeper]
    starts = [len(server.log) for server in servers]
    yield
    for server, start in zip(servers, starts, strict=True):
        print(server.log[start:], end="")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(getattr(item, "fixturenames", ()))
        if "browser" in fixtures:
            item.add_marker(pytest.mark.browser)
        if fixtures & {"site", "new_site", "cluster"}:
            item.add_marker(pytest.mark.servers)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    show_playwright_loop("browser" in getattr(item, "fixturenames", ()))


def _refuse_skip(report, config):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"Skipped under --no-skips: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _refuse_skip((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _refuse_skip((yield), collector.config)
