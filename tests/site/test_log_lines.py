import logging

import pytest

from crazy8site.log_lines import DiscreetFormatter


@pytest.mark.parametrize(
    ("message", "args", "line"),
    [
        ("failed: %r", (KeyError("7H"),), "failed: KeyError"),
        ("failed: %r", (TimeoutError("no answer"),), "failed: 'TimeoutError: no answer'"),
        ("Task %(name)s raised: %(exc)s", ({"name": "wake", "exc": "KeyError('7H')"},), "Task wake raised: "),
        ("<Task exception=KeyError('7H')>", (), "<Task exception=***"),
        ("uri=/matches/1/?key=abc-123&hand=2", (), "uri=/matches/1/?key=***&hand=2"),
        ("/accounts/password/reset/key/1-abc/", (), "/accounts/password/reset/key/***/"),
        ("redis://:hunter2@redis:6379/0", (), "redis://***@redis:6379/0"),
    ],
)
def test_a_log_line_keeps_cards_and_keys_to_itself(message, args, line):
    record = logging.LogRecord("games", logging.ERROR, "", 0, message, args, None)
    assert DiscreetFormatter().format(record).replace("'", "") == line.replace("'", "")
