"""The table that holds a refused form across a redirect."""

from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import db


class RefusedForm(db.Model):
    """A refused form between its POST and the host's page that shows it. It would not fit in a cookie."""

    __tablename__ = "loupe_inbox_refused_form"

    project_id: Mapped[str] = mapped_column(primary_key=True)
    user_id: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str]
    created_at: Mapped[datetime]
    typed: Mapped[dict[str, Any]] = mapped_column(db.Json)
