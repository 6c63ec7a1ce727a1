"""The tables of pull requests read from GitHub, of its backoff, of settings, and of comments seen."""

from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import db
from loupe_inbox.core.messages import MessageJson, MessageText


class Reading(db.Model):
    """What is known of a pull request. It is read once, however many projects and cards link it."""

    __tablename__ = "loupe_inbox_github_reading"

    repository: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    wanted_at: Mapped[datetime | None]
    """When a webhook last told of a change that has not been read since."""
    tried_at: Mapped[datetime | None]
    read_at: Mapped[datetime | None]
    problem: Mapped[str | None]
    """`token`, `missing`, `forbidden`, `moved` or `incomplete`."""
    failing_since: Mapped[datetime | None]
    """Since when GitHub's replies have lacked some of it."""
    status: Mapped[dict[str, Any] | None] = mapped_column(db.Json)
    head_sha: Mapped[str | None]
    head_seen_at: Mapped[datetime | None]
    approved_sha: Mapped[str | None]
    """The reviewed commit that `changed_since_approval` or `changed_since_request` was worked out from."""
    comments_read_to: Mapped[datetime | None]
    activity: Mapped[str | None]
    """A hash that differs once anything has happened which a pipeline would act on."""


class BackoffRow(db.Model):
    """The one row that says how GitHub has been answering. Its limits belong to the token, not to a project."""

    __tablename__ = "loupe_inbox_github_pace"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    failures: Mapped[int]
    """In a row."""
    not_before: Mapped[datetime]
    fault: Mapped[str] = mapped_column(MessageText)


class ProjectSettings(db.Model):
    __tablename__ = "loupe_inbox_github_project"

    project_id: Mapped[str] = mapped_column(primary_key=True)
    commands_since: Mapped[datetime | None]
    """None while commands are off."""
    agent_logins: Mapped[list[str]] = mapped_column(db.Json, default=list)
    told: Mapped[list[str]] = mapped_column(MessageJson, default=list)
    """The problems that a notice has listed, so that one which was dismissed does not come back."""


class SeenComment(db.Model):
    """A command that has had its one turn."""

    __tablename__ = "loupe_inbox_github_comment"

    id: Mapped[str] = mapped_column(primary_key=True)
    heard_at: Mapped[datetime]
    reaction: Mapped[str | None]
    """Until it has been sent."""
