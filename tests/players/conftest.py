from tests.tables.conftest import sitting  # noqa: F401
