import pytest
from jinja2 import BytecodeCache, StrictUndefined
from web.browsing import Browser


class Compiled(BytecodeCache):
    """Every test has an app of its own, and compiling our templates for each would be most of its time."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


COMPILED = Compiled()


@pytest.fixture
def make_site(make_site):
    """Every host here has `StrictUndefined`, so a template that reads a missing name fails its test."""

    def make(*arguments, **options):
        site = make_site(*arguments, **options)
        site.app.jinja_env.undefined = StrictUndefined
        site.app.jinja_env.bytecode_cache = COMPILED
        return site

    return make


@pytest.fixture
def owner(site):
    return Browser(site)


@pytest.fixture
def sqlite_owner(sqlite_site):
    return Browser(sqlite_site)
