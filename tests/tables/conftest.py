import time
from functools import partial

import pytest
import time_machine

from tests.harness.tables import Sitting


@pytest.fixture
def sitting(db, settings):
    """Opens a table at which time stands still until the test moves it."""
    settings.BOT_DELAY = 0
    with time_machine.travel(round(time.time()), tick=False) as travel:
        yield partial(Sitting, travel=travel)
