"""The rows of the inbox page's lists and their counts, with the triggers that keep both right.

Triggers cost no round trip, and also follow the writes of an earlier release that runs on after the upgrade.
For that reason, three more fill in the columns of a receipt that 0.1.0 does not write.
"""

from itertools import product

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

ITEM, ASK, HELD = "loupe_inbox_item", "loupe_inbox_ask", "loupe_inbox_ask_item"
RECEIPT, REPLY = "loupe_inbox_receipt", "loupe_inbox_reply"
ROW, COUNT = "loupe_inbox_list_row", "loupe_inbox_list_count"
INSERT_ROW = f"INSERT INTO {ROW} (id, project_id, unit, kinds, side, since, place, awake_items)"
INSERT_COUNT = f"INSERT INTO {COUNT} (project_id, unit, kinds, side, total)"
IN_OPEN_ASK = f"(SELECT a.closed_seq FROM {ASK} a WHERE a.id = h.ask_id) IS NULL"
ALWAYS = "true"


def upgrade() -> None:
    _create_tables()
    _create_indexes()
    rebuild()


def rebuild() -> None:
    """`flask inbox upgrade` also runs this where the triggers or the counts are damaged."""
    _drop_triggers()
    # Before the triggers: in one transaction, PostgreSQL takes longer for each further update of the same count.
    _fill()
    _follow_rows()
    _follow_items()
    _follow_asks()
    _follow_items_of_asks()
    _complete_receipts()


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
        ("by_kind", ["kind", "state", "blocking", "snoozed_until", "number"], sa.text("revision > 0")),
    ):
        op.create_index(f"{ITEM}_{name}", ITEM, ["project_id", *columns], sqlite_where=where, postgresql_where=where)
    op.create_index("loupe_inbox_run_by_bridge", "loupe_inbox_run", ["bridge_id", "project_id"])


def _drop_triggers() -> None:
    if (bind := op.get_bind()).dialect.name == "sqlite":
        ours = "SELECT name FROM sqlite_master WHERE type = 'trigger' AND name GLOB 'loupe_inbox_*_on_*'"
        for name in bind.scalars(sa.text(ours)).all():
            op.execute(f"DROP TRIGGER {name}")
        return
    # Every change reads an item first, so none can slip in before the triggers are there.
    op.execute(f"LOCK TABLE {ITEM}")
    for table, event in product((ITEM, ASK, HELD, ROW, RECEIPT, REPLY), ("insert", "update", "delete")):
        op.execute(f"DROP TRIGGER IF EXISTS {table}_on_{event} ON {table}")


def _fill() -> None:
    op.execute(f"DELETE FROM {ROW}")
    op.execute(f"DELETE FROM {COUNT}")
    op.execute(f"""
        {INSERT_COUNT} SELECT project_id, 'item', kind, {_side("i")}, count(*)
        FROM {ITEM} i WHERE state = 'open' GROUP BY 1, 3, 4""")
    asks = _insert_asks(_kinds(), f"sum({_awake('i')})")
    op.execute(f"{asks} FROM {ASK} a JOIN {HELD} h ON h.ask_id = a.id JOIN {ITEM} i ON i.id = h.item_id GROUP BY a.id")
    op.execute(_insert_loose(ALWAYS))
    op.execute(f"{INSERT_COUNT} SELECT project_id, unit, kinds, side, count(*) FROM {ROW} GROUP BY 1, 2, 3, 4")


def _follow_rows() -> None:
    add, take = _add("NEW.unit", "NEW.kinds", "NEW.side"), _take("OLD.unit", "OLD.kinds", "OLD.side")
    _after("INSERT", ROW, add=[ALWAYS, add])
    _after("UPDATE", ROW, move=["OLD.kinds <> NEW.kinds OR OLD.side <> NEW.side", take, add])
    _after("DELETE", ROW, take=[ALWAYS, take])


def _follow_items() -> None:
    add = ["NEW.state = 'open'", _add("'item'", "NEW.kind", _side("NEW"))]
    take = ["OLD.state = 'open'", _take("'item'", "OLD.kind", _side("OLD"))]
    its_asks = f"SELECT h.ask_id FROM {HELD} h WHERE h.item_id = NEW.id"
    woke = f"({_awake('NEW')} - {_awake('OLD')})"
    _after("INSERT", ITEM, add=add)
    _after(
        "UPDATE OF state, kind, blocking, snoozed_until, set_aside",
        ITEM,
        add=add,
        take=take,
        wake=[f"{woke} <> 0", f"UPDATE {ROW} SET {_wake(woke)} WHERE id IN ({its_asks} AND {IN_OPEN_ASK})"],
        retype=["OLD.kind <> NEW.kind", f"UPDATE {ROW} SET {_retype()} WHERE id IN ({its_asks})"],
        # An item that blocks keeps an ask open, so it never has a row of its own.
        relist=["NOT (OLD.blocking AND NEW.blocking)", *_relist("NEW.id")],
        receipts=[
            "OLD.blocking <> NEW.blocking",
            f"UPDATE {RECEIPT} SET blocking = NEW.blocking, wake = NEW.wake WHERE item_id = NEW.id",
        ],
    )
    _after("DELETE", ITEM, take=[*take, _unlist("OLD.id")])


def _follow_asks() -> None:
    close = f"UPDATE {ROW} SET side = 'closed', since = NULL, place = NEW.closed_seq WHERE id = NEW.id"
    left_open = _insert_loose(f"i.id IN (SELECT item_id FROM {HELD} WHERE ask_id = NEW.id)")
    _after("UPDATE OF closed_seq", ASK, close=["NEW.closed_seq IS NOT NULL", close, left_open])
    _after("DELETE", ASK, unlist=[ALWAYS, _unlist("OLD.id")])


def _follow_items_of_asks() -> None:
    has_kind = f"' ' || {ROW}.kinds || ' ' LIKE '% ' || excluded.kinds || ' %'"
    hold = f"""
        {_insert_asks("i.kind", _awake("i"))} FROM {ASK} a, {ITEM} i WHERE a.id = NEW.ask_id AND i.id = NEW.item_id
        ON CONFLICT (id) DO UPDATE SET {_wake("excluded.awake_items")},
            kinds = CASE WHEN {has_kind} THEN {ROW}.kinds ELSE {ROW}.kinds || ' ' || excluded.kinds END"""
    blocks_nothing = f"NOT (SELECT blocking FROM {ITEM} WHERE id = NEW.item_id)"
    _after("INSERT", HELD, hold=[ALWAYS, hold], relist=[blocks_nothing, *_relist("NEW.item_id")])

    was_awake = f"coalesce((SELECT {_awake('i')} FROM {ITEM} i WHERE i.id = OLD.item_id), 0)"
    leave = f"UPDATE {ROW} SET {_wake(f'-{was_awake}')}, {_retype()} WHERE id = OLD.ask_id"
    _after("DELETE", HELD, leave=[ALWAYS, leave, *_relist("OLD.item_id")])


def _complete_receipts() -> None:
    """An ask would close over an open item whose receipt does not say that it blocks."""
    traits = f"""
        UPDATE {RECEIPT} SET (blocking, wake) = (SELECT i.blocking, i.wake FROM {ITEM} i WHERE i.id = NEW.item_id)
        WHERE item_id = NEW.item_id AND session_id = NEW.session_id
        AND (SELECT i.blocking OR i.wake FROM {ITEM} i WHERE i.id = NEW.item_id)"""
    _after("INSERT", RECEIPT, traits=["NOT (NEW.blocking OR NEW.wake)", traits])
    replied = f"UPDATE {RECEIPT} SET reply_seq = NEW.seq WHERE item_id = NEW.item_id AND reply_seq < NEW.seq"
    _after("INSERT", REPLY, receipts=["NEW.author_kind = 'person'", replied])


def _after(event: str, table: str, **steps: list[str]) -> None:
    """Each step is a condition and its statements. They may run in any order."""
    name, moment = f"{table}_on_{event.split()[0].lower()}", f"AFTER {event} ON {table} FOR EACH ROW"
    bodies = [(step, when, "".join(f"{each};\n" for each in then)) for step, (when, *then) in steps.items()]
    if op.get_bind().dialect.name == "sqlite":
        for step, when, body in bodies:
            op.execute(f"CREATE TRIGGER {name}_{step} {moment} WHEN ({when}) BEGIN {body} END")
        return
    # One function, because PostgreSQL compiles a trigger's WHEN anew in every statement. A function keeps its
    # plans, which it may have made while the tables were small enough to scan.
    head = f"CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off"
    ifs = "".join(f"IF ({when}) THEN {body} END IF;\n" for _, when, body in bodies)
    op.execute(f"{head} AS $$ BEGIN {ifs} RETURN NULL; END $$")
    op.execute(f"CREATE TRIGGER {name} {moment} EXECUTE FUNCTION {name}()")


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
        FROM {ITEM} i WHERE {which} AND i.state = 'open' AND NOT i.blocking
        AND (SELECT h.ask_id FROM {HELD} h WHERE h.item_id = i.id AND {IN_OPEN_ASK} LIMIT 1) IS NULL
        ON CONFLICT (id) DO NOTHING"""


def _relist(item_id: str) -> list[str]:
    return [_unlist(item_id), _insert_loose(f"i.id = {item_id}")]


def _retype() -> str:
    """It reads all of the ask's items, so it is only for an item that changes its kind or is left."""
    return f"kinds = (SELECT {_kinds()} FROM {HELD} h JOIN {ITEM} i ON i.id = h.item_id WHERE h.ask_id = {ROW}.id)"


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
