"""Spares the libraries work that they would repeat for each test, since every test has an app of its own."""

import gc
import os
import sqlite3
import ssl

import sqlalchemy as sa
from flask import Flask
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.util import LRUCache
from werkzeug.routing import Rule

from loupe_inbox.live import waiters
from loupe_inbox.web.common import stream
from support import SHORTCUTS, host, python_path
from support.templates import COMPILED

_models = {}


def install():
    if not SHORTCUTS:
        return
    _share_url_builders()
    _share_compiled_sql()
    # For apps that `host.build` does not make, such as the demo.
    Flask.jinja_options = {"bytecode_cache": COMPILED}
    sa.event.listen(sa.pool.Pool, "connect", _skip_fsync)
    gc.set_threshold(20_000, 10, 10)
    os.environ.setdefault("PYTHONPATH", python_path())
    _skip_public_certificates()
    # A closed page's stream ends at a ping, and until then its app reads the database many times a second.
    stream.PING_SECONDS = 0.5
    waiters.READ_EVERY = 0.1


def models(id_type):
    """The host's `db` and models, shared as by an app factory, until a test adds a listener or a table to them."""
    if not SHORTCUTS or id_type not in _models or _additions(*_models[id_type][0]) != _models[id_type][1]:
        defined = host.define_models(id_type)
        _models[id_type] = defined, _additions(*defined)
    return _models[id_type][0]


def _additions(db, *classes):
    events = ["before_insert", "after_insert", "before_update", "after_update", "before_delete", "after_delete"]
    return len(db.metadata.tables), [len(getattr(sa.inspect(each).dispatch, at)) for each in classes for at in events]


def _share_url_builders():
    """Werkzeug compiles two functions for each route of each app."""
    compile_builder, builders = Rule._compile_builder, {}

    def shared(rule, append_unknown=True):
        key = (rule.rule, tuple(rule._trace), repr(rule.defaults), append_unknown)
        if key not in builders:
            builders[key] = compile_builder(rule, append_unknown)
        return builders[key]

    Rule._compile_builder = shared


def _share_compiled_sql():
    """SQLAlchemy keeps a cache for each engine, and its keys hold the engine's own dialect object."""
    compiled = LRUCache(4000)
    sa.Engine._compiled_cache = property(lambda engine: compiled, lambda engine, its_own: None)
    DefaultDialect.__hash__ = lambda dialect: hash(type(dialect))
    DefaultDialect.__eq__ = lambda dialect, other: type(dialect) is type(other)


def _skip_public_certificates():
    """Each HTTP client would parse a whole bundle of them, only to talk to loopback."""
    load = ssl.SSLContext.load_verify_locations

    def load_unless_a_bundle(context, cafile=None, capath=None, cadata=None):
        if not (cafile and os.path.isfile(cafile) and os.path.getsize(cafile) > 100_000):
            load(context, cafile, capath, cadata)

    ssl.SSLContext.load_verify_locations = load_unless_a_bundle


def _skip_fsync(connection, record):
    """Only a power cut could show the difference."""
    if isinstance(connection, sqlite3.Connection):
        connection.execute("PRAGMA synchronous = OFF")
