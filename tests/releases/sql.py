"""The inbox's part of a database as plain SQL, written and loaded without our models or migrations."""

import re
import sqlite3
import subprocess
from contextlib import closing

import sqlalchemy as sa

from support.services import require

PREFIX = "loupe_inbox_"
SEARCH = "loupe_inbox_search"


def dialect(url):
    return sa.make_url(url).get_backend_name()


def dump(url):
    return _dump_sqlite(url) if dialect(url) == "sqlite" else _dump_postgresql(url)


def run(url, script):
    if dialect(url) == "sqlite":
        with closing(sqlite3.connect(sa.make_url(url).database)) as connection:
            connection.executescript(f"BEGIN; {script}; COMMIT;")
    else:
        import psycopg

        with psycopg.connect(url.replace("+psycopg", "")) as connection:
            connection.execute(script)


def _dump_sqlite(url):
    """`iterdump` would write the blocks of the search index, and declare its table by editing `sqlite_master`."""
    statements = []
    with closing(sqlite3.connect(sa.make_url(url).database)) as connection:
        ours = f"tbl_name GLOB '{PREFIX}*' AND tbl_name NOT GLOB '{SEARCH}_*' AND sql IS NOT NULL"
        for kind, name, definition in connection.execute(f"SELECT type, name, sql FROM sqlite_master WHERE {ours}"):
            statements.append(re.sub(" +\n", "\n", definition))
            if kind == "table" and (rows := _rows(connection, name)):
                statements.append(rows)
    return "".join(f"{each};\n" for each in statements)


def _rows(connection, table):
    columns = ["rowid"] * (table == SEARCH) + [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
    quoted = ", ".join(f'quote("{column}")' for column in columns)
    rows = [f"({','.join(row)})" for row in connection.execute(f"SELECT {quoted} FROM {table}")]
    into = f"{table} ({', '.join(columns)})" if table == SEARCH else table
    return rows and f"INSERT INTO {into} VALUES\n" + ",\n".join(rows)


def _dump_postgresql(url):
    engine = sa.create_engine(url, poolclass=sa.NullPool)
    tables = [name for name in sa.inspect(engine).get_table_names() if not name.startswith(PREFIX)]
    options = ["--no-owner", "--no-privileges", "--rows-per-insert=10000", "--encoding=UTF8"]
    options += [f"--exclude-table={name}{suffix}" for name in tables for suffix in ("", "_id_seq")]
    command = [require("pg_dump", "PostgreSQL"), *options, url.replace("+psycopg", "")]
    text = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.decode()
    # Comments, psql's commands and settings all depend on the version of pg_dump.
    noise = r"(?m)^(--\n-- .*\n--\n|-- Dumped .*\n|\\(un)?restrict .*\n|SET \w+ = .*;\n)\n*"
    return re.sub(r";\n{2,}(?=[A-Z]+ )", ";\n", re.sub(noise, "", text)).strip() + "\n"
