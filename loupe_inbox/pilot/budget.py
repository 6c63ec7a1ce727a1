"""The daily cap. A call's highest possible cost is taken before it leaves, and corrected when it is back."""

from datetime import datetime

import sqlalchemy as sa

from loupe_inbox.core import clock, db
from loupe_inbox.host.snapshots import Project
from loupe_inbox.pilot.models import Spend


def today(project: Project) -> str:
    return day_of(clock.now(), project)


def day_of(moment: datetime, project: Project) -> str:
    return moment.astimezone(clock.zone(project.timezone)).date().isoformat()


def spent(project_id: str, day: str) -> int:
    return db.run(sa.select(Spend.amount).filter_by(project_id=project_id, day=day)).scalar() or 0


def reserve(project_id: str, day: str, amount: int, cap: int) -> bool:
    """The caller holds the project's lock."""
    so_far = spent(project_id, day)
    if so_far >= cap or so_far + amount > cap:
        return False
    db.insert_if_absent(Spend, project_id=project_id, day=day, amount=0)
    add(project_id, day, amount)
    return True


def add(project_id: str, day: str, amount: int) -> None:
    db.run(sa.update(Spend).filter_by(project_id=project_id, day=day).values(amount=Spend.amount + amount))
