import pytest
from jinja2 import StrictUndefined
from web.browsing import Browser

from support.browser import make_stage, stage  # noqa: F401


@pytest.fixture
def make_site(make_site):
    """Every host here has `StrictUndefined`, so a template that reads a missing name fails its test."""

    def make(*arguments, **options):
        site = make_site(*arguments, **options)
        site.app.jinja_env.undefined = StrictUndefined
        return site

    return make


@pytest.fixture
def owner(site):
    return Browser(site)


@pytest.fixture
def sqlite_owner(sqlite_site):
    return Browser(sqlite_site)
