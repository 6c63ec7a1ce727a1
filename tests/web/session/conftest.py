import pytest
from web.session.watched import Watched


@pytest.fixture
def watched(sqlite_site):
    return Watched(sqlite_site)
