"""The rows of the inbox page's lists and their counts, with the triggers that keep both right.

Triggers cost no round trip, and also follow the writes of an earlier release that runs on after the upgrade.
"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

ITEM, ASK, HELD = "loupe_inbox_item", "loupe_inbox_ask", "loupe_inbox_ask_item"
ROW, COUNT = "loupe_inbox_list_row", "loupe_inbox_list_count"
INSERT_ROW = f"INSERT INTO {ROW} (id, project_id, unit, kinds, side, since, place, awake_items)"
INSERT_COUNT = f"INSERT INTO {COUNT} (project_id, unit, kinds, side, total)"


def upgrade() -> None:
    _create_tables()
    _create_indexes()
    _count_rows()
    _count_items()
    _list_asks()
    _list_loose_items()
    _fill()


def _create_tables() -> None:
    group = ("project_id", "unit", "kinds", "side")
    op.create_table(
        ROW,
        *(sa.Column(name, sa.Text, nullable=False) for name in ("id", *group)),
        sa.Column("since", sa.DateTime),
        sa.Column("place", sa.BigInteger, nullable=False),
        sa.Column("awake_items", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name=f"{ROW}_pk"),
        sqlite_with_rowid=False,
    )
    op.create_index(f"{ROW}_in_order", ROW, [*group, "since", "place"])
    op.create_table(
        COUNT,
        *(sa.Column(name, sa.Text, nullable=False) for name in group),
        sa.Column("total", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint(*group, name=f"{COUNT}_pk"),
        sqlite_with_rowid=False,
    )


def _create_indexes() -> None:
    op.drop_index(f"{ITEM}_snoozed", ITEM)
    for name, columns, where in (
        ("snoozed", ["snoozed_until"], sa.text("snoozed_until IS NOT NULL")),
        ("by_kind", ["kind", "state", "blocking", "number"], sa.text("number > 0")),
    ):
        op.create_index(f"{ITEM}_{name}", ITEM, ["project_id", *columns], sqlite_where=where, postgresql_where=where)
    op.create_index("loupe_inbox_run_by_bridge", "loupe_inbox_run", ["bridge_id", "project_id"])


def _count_rows() -> None:
    add, take = _add("NEW.unit", "NEW.kinds", "NEW.side"), _take("OLD.unit", "OLD.kinds", "OLD.side")
    _after("INSERT", ROW, "count_new", add)
    _after("UPDATE", ROW, "count_moved", take, add, when="OLD.kinds <> NEW.kinds OR OLD.side <> NEW.side")
    _after("DELETE", ROW, "count_gone", take)


def _count_items() -> None:
    add, take = _add("'item'", "NEW.kind", _side("NEW")), _take("'item'", "OLD.kind", _side("OLD"))
    changed = "UPDATE OF state, kind, snoozed_until, set_aside"
    _after("INSERT", ITEM, "count_new", add, when="NEW.state = 'open'")
    _after(changed, ITEM, "count_after", add, when="NEW.state = 'open'")
    _after(changed, ITEM, "count_before", take, when="OLD.state = 'open'")
    _after("DELETE", ITEM, "count_gone", take, when="OLD.state = 'open'")


def _list_asks() -> None:
    """Only a change of an item's kind, and a session that leaves an item, read the ask's other items."""
    has_kind = f"' ' || {ROW}.kinds || ' ' LIKE '% ' || excluded.kinds || ' %'"
    hold = f"""
        {_insert_asks("i.kind", _awake("i"))} FROM {ASK} a, {ITEM} i WHERE a.id = NEW.ask_id AND i.id = NEW.item_id
        ON CONFLICT (id) DO UPDATE SET {_wake("excluded.awake_items")},
            kinds = CASE WHEN {has_kind} THEN {ROW}.kinds ELSE {ROW}.kinds || ' ' || excluded.kinds END"""
    _after("INSERT", HELD, "list_ask", hold)

    was_awake = f"coalesce((SELECT {_awake('i')} FROM {ITEM} i WHERE i.id = OLD.item_id), 0)"
    kinds = f"kinds = (SELECT {_kinds()} FROM {HELD} h JOIN {ITEM} i ON i.id = h.item_id WHERE h.ask_id = {ROW}.id)"
    _after("DELETE", HELD, "relist_ask", f"UPDATE {ROW} SET {_wake(f'-{was_awake}')}, {kinds} WHERE id = OLD.ask_id")

    holding = f"id IN (SELECT ask_id FROM {HELD} WHERE item_id = NEW.id)"
    woke = f"{_awake('NEW')} - {_awake('OLD')}"
    wake = f"UPDATE {ROW} SET {_wake(woke)} WHERE {holding}"
    _after("UPDATE OF state, snoozed_until, set_aside", ITEM, "wake_asks", wake, when=f"{woke} <> 0")
    retype = f"UPDATE {ROW} SET {kinds} WHERE {holding}"
    _after("UPDATE OF kind", ITEM, "retype_asks", retype, when="OLD.kind <> NEW.kind")

    left_open = _insert_loose(f"i.id IN (SELECT item_id FROM {HELD} WHERE ask_id = NEW.id)")
    close = f"UPDATE {ROW} SET side = 'closed', since = NULL, place = NEW.closed_seq WHERE id = NEW.id"
    _after("UPDATE OF closed_seq", ASK, "list_closed", close, left_open, when="NEW.closed_seq IS NOT NULL")
    _after("DELETE", ASK, "unlist", _unlist("OLD.id"))


def _list_loose_items() -> None:
    """An item that blocks keeps an ask open, so it never has a row of its own."""

    def relist(id: str) -> tuple[str, str]:
        return _unlist(id), _insert_loose(f"i.id = {id}")

    _after("INSERT", HELD, "relist_new", *relist("NEW.item_id"))
    _after("DELETE", HELD, "relist_gone", *relist("OLD.item_id"))
    changed = "UPDATE OF state, kind, blocking, snoozed_until, set_aside"
    _after(changed, ITEM, "relist", *relist("NEW.id"), when="NOT (OLD.blocking AND NEW.blocking)")
    _after("DELETE", ITEM, "unlist", _unlist("OLD.id"), when="OLD.state = 'open'")


def _fill() -> None:
    op.execute(f"""
        {INSERT_COUNT} SELECT project_id, 'item', kind, {_side("i")}, count(*)
        FROM {ITEM} i WHERE state = 'open' GROUP BY 1, 3, 4""")
    asks = _insert_asks(_kinds(), f"sum({_awake('i')})")
    op.execute(f"{asks} FROM {ASK} a JOIN {HELD} h ON h.ask_id = a.id JOIN {ITEM} i ON i.id = h.item_id GROUP BY a.id")
    op.execute(_insert_loose("true"))


def _after(event: str, table: str, name: str, *statements: str, when: str = "true") -> None:
    name, body = f"{table}_{name}", "".join(f"{statement};\n" for statement in statements)
    trigger = f"CREATE TRIGGER {name} AFTER {event} ON {table} FOR EACH ROW WHEN ({when})"
    if op.get_bind().dialect.name == "sqlite":
        op.execute(f"{trigger} BEGIN {body} END")
        return
    # A function keeps its plans, which it may have made while the tables were small enough to scan.
    head = f"CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off"
    op.execute(f"{head} AS $$ BEGIN {body} RETURN NULL; END $$")
    op.execute(f"{trigger} EXECUTE FUNCTION {name}()")


def _add(unit: str, kinds: str, side: str) -> str:
    return f"""
        {INSERT_COUNT} VALUES (NEW.project_id, {unit}, {kinds}, {side}, 1)
        ON CONFLICT (project_id, unit, kinds, side) DO UPDATE SET total = {COUNT}.total + 1"""


def _take(unit: str, kinds: str, side: str) -> str:
    return f"""
        UPDATE {COUNT} SET total = total - 1
        WHERE project_id = OLD.project_id AND unit = {unit} AND kinds = {kinds} AND side = {side}"""


def _insert_asks(kinds: str, awake_items: str) -> str:
    side = _ask_side("a.closed_seq IS NOT NULL", awake_items)
    since, place = "CASE WHEN a.closed_seq IS NULL THEN a.created_at END", "coalesce(a.closed_seq, a.opened_seq)"
    return f"{INSERT_ROW} SELECT a.id, a.project_id, 'ask', {kinds}, {side}, {since}, {place}, {awake_items}"


def _insert_loose(which: str) -> str:
    return f"""
        {INSERT_ROW} SELECT i.id, i.project_id, 'loose', i.kind, {_side("i")}, i.created_at, i.number, {_awake("i")}
        FROM {ITEM} i WHERE {which} AND i.state = 'open' AND NOT i.blocking AND NOT EXISTS (
            SELECT 1 FROM {HELD} h WHERE h.item_id = i.id
            AND (SELECT a.closed_seq FROM {ASK} a WHERE a.id = h.ask_id) IS NULL
        ) ON CONFLICT (id) DO NOTHING"""


def _unlist(id: str) -> str:
    return f"DELETE FROM {ROW} WHERE id = {id}"


def _wake(more: str) -> str:
    total, is_closed = f"{ROW}.awake_items + {more}", f"{ROW}.side = 'closed'"
    return f"awake_items = {total}, side = {_ask_side(is_closed, total)}"


def _kinds() -> str:
    if op.get_bind().dialect.name == "sqlite":
        return "coalesce(replace(group_concat(DISTINCT i.kind), ',', ' '), '')"
    return "coalesce(string_agg(DISTINCT i.kind, ' '), '')"


def _side(item: str) -> str:
    snoozed = f"WHEN {item}.snoozed_until IS NOT NULL THEN 'snoozed'"
    return f"CASE WHEN {item}.set_aside IS NOT NULL THEN 'aside' {snoozed} ELSE 'open' END"


def _awake(item: str) -> str:
    is_awake = f"{item}.state = 'open' AND {item}.snoozed_until IS NULL AND {item}.set_aside IS NULL"
    return f"CASE WHEN {is_awake} THEN 1 ELSE 0 END"


def _ask_side(is_closed: str, awake_items: str) -> str:
    return f"CASE WHEN {is_closed} THEN 'closed' WHEN {awake_items} > 0 THEN 'open' ELSE 'snoozed' END"
