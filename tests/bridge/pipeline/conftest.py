import pytest
from bridge.git.conftest import _own_git, first_shop, shop  # noqa: F401
from bridge.pipeline.line import Line


@pytest.fixture
def local(shop):  # noqa: F811
    return Line(shop, "local").begin()


@pytest.fixture
def forge(shop):  # noqa: F811
    return Line(shop, "pull-request").begin()
