"""The daily caps, a project's and the site's. A call's highest possible cost is taken first, and corrected later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta

import sqlalchemy as sa

from loupe_inbox.core import clock, db
from loupe_inbox.core.state import state
from loupe_inbox.pilot import settings
from loupe_inbox.pilot.models import DOLLAR, Controls, SiteSpend, Spend


@dataclass(frozen=True)
class Budget:
    """One day's row of spend, and its cap."""

    table: type[Spend | SiteSpend]
    key: Mapping[str, str]
    ends_at: datetime
    cap: int | None
    gate: str


def of_project(project_id: str, timezone: str | None, cap: int) -> Budget:
    now = clock.now().astimezone(clock.zone(timezone))
    return Budget(Spend, {"project_id": project_id, "day": now.date().isoformat()}, _end_of_day(now), cap, "daily-cap")


def of_site() -> Budget:
    now = clock.now().astimezone(UTC)
    return Budget(SiteSpend, {"day": now.date().isoformat()}, _end_of_day(now), _site_cap(), "site-cap")


def spent(budget: Budget) -> int:
    return db.run(sa.select(budget.table.amount).filter_by(**budget.key)).scalar() or 0


def reserve(budgets: Sequence[Budget], amount: int) -> str | None:
    """Takes the amount from all of them or from none. Returns the gate of the one that it does not fit."""
    for place, budget in enumerate(budgets):
        if not _take(budget, amount):
            db.update(budget.table, dict(budget.key), refused_at_cap=budget.cap, ends_at=budget.ends_at)
            add(budgets[:place], -amount)
            return budget.gate
    return None


def add(budgets: Sequence[Budget], amount: int) -> None:
    for budget in budgets:
        db.update(budget.table, dict(budget.key), amount=budget.table.amount + amount)


def is_capped(project_id: str) -> bool:
    """Whether a daily cap, and nothing else, is what stops the project's pilot."""
    return cap_reached(project_id) is not None


def cap_reached(project_id: str) -> str | None:
    """The gate of that cap. The site's comes first, since raising the project's would not help."""
    site_cap = _site_cap()
    of_the_site = sa.false() if site_cap is None else _is_reached(SiteSpend, sa.literal(site_cap, sa.BigInteger))
    of_its_own = _is_reached(Spend, Controls.cap.expression, Spend.project_id == project_id)
    gate = sa.case((of_the_site, "site-cap"), (of_its_own, "daily-cap"))
    reached = db.run(sa.select(gate).where(Controls.project_id == project_id, Controls.enabled, ~Controls.paused))
    return found if (found := reached.scalar()) and settings.is_allowed() else None


def _is_reached(
    table: type[Spend | SiteSpend], cap: sa.ColumnElement[int], *whose: sa.ColumnElement[bool]
) -> sa.ColumnElement[bool]:
    """A call is refused when it could pass the cap, which is a little before the cap is spent."""
    is_full = (table.amount >= cap) | (table.refused_at_cap >= cap)
    return (cap == 0) | sa.exists().where(*whose, table.ends_at > clock.now(), is_full).correlate(Controls)


def _take(budget: Budget, amount: int) -> bool:
    """The check and the write are one statement, because no project's lock covers the site's row."""
    table = budget.table
    db.insert_if_absent(table, **budget.key, amount=0)
    take = sa.update(table).filter_by(**budget.key)
    if budget.cap is not None:
        take = take.where(table.amount < budget.cap, table.amount + amount <= budget.cap)
    return db.run(take.values(amount=table.amount + amount, refused_at_cap=None, ends_at=budget.ends_at)).rowcount > 0


def _site_cap() -> int | None:
    dollars = state().config.pilot_daily_cap
    return None if dollars is None else round(dollars * DOLLAR)


def _end_of_day(now: datetime) -> datetime:
    return datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
