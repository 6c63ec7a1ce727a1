"""The board's own tables. The inbox adds nothing to them."""

from datetime import UTC, datetime

from flask_login import UserMixin
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import ForeignKey
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

COLUMNS = {
    "backlog": "Backlog",
    "design": "Design",
    "doing": "In progress",
    "review": "In review",
    "ship": "Ship it",
    "done": "Done",
}


class Base(DeclarativeBase):
    pass


db = SQLAlchemy(metadata=Base.metadata)


def now() -> datetime:
    return datetime.now(UTC)


class User(UserMixin, Base):  # type: ignore[misc]
    __tablename__ = "users"
    id: Mapped[int] = mapped_column(primary_key=True)
    username: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str]
    is_admin: Mapped[bool] = mapped_column(default=False)


class Project(Base):
    __tablename__ = "projects"
    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    summary: Mapped[str]
    cards: Mapped[list["Card"]] = relationship(order_by="Card.id")


class Member(Base):
    __tablename__ = "members"
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id"), primary_key=True)
    project_id: Mapped[int] = mapped_column(ForeignKey("projects.id"), primary_key=True)
    role: Mapped[str]


class Card(Base):
    __tablename__ = "cards"
    # SQLite would otherwise give a deleted card's number to the next card.
    __table_args__ = ({"sqlite_autoincrement": True},)
    id: Mapped[int] = mapped_column(primary_key=True)
    project_id: Mapped[int] = mapped_column(ForeignKey("projects.id"), index=True)
    title: Mapped[str]
    body: Mapped[str] = mapped_column(default="")
    column: Mapped[str]
    assignee: Mapped[str | None]
    pull_request: Mapped[int | None]
    pause_reason: Mapped[str | None]
    pauses: Mapped[int] = mapped_column(default=0)
    """How often it has been paused, which makes the id of its present pause."""
    is_epic: Mapped[bool] = mapped_column(default=False)
    epic_id: Mapped[int | None] = mapped_column(ForeignKey("cards.id"))
    epic: Mapped["Card | None"] = relationship(back_populates="children", remote_side=id)
    children: Mapped[list["Card"]] = relationship(back_populates="epic", order_by=id)
    documents: Mapped[list["Document"]] = relationship(back_populates="card", lazy="selectin")
    history: Mapped[list["Note"]] = relationship(order_by="Note.id", cascade="all, delete-orphan")

    @property
    def finished(self) -> bool:
        return self.column == "done"

    @property
    def pull_request_url(self) -> str:
        return f"https://git.example.com/shop/pull/{self.pull_request}"


class Note(Base):
    __tablename__ = "notes"
    id: Mapped[int] = mapped_column(primary_key=True)
    card_id: Mapped[int] = mapped_column(ForeignKey("cards.id"), index=True)
    author: Mapped[str]
    text: Mapped[str]
    at: Mapped[datetime] = mapped_column(default=now)


class Document(Base):
    __tablename__ = "documents"
    id: Mapped[int] = mapped_column(primary_key=True)
    project_id: Mapped[int] = mapped_column(ForeignKey("projects.id"), index=True)
    card_id: Mapped[int | None] = mapped_column(ForeignKey("cards.id"), index=True)
    title: Mapped[str]
    body: Mapped[str]
    tag: Mapped[str] = mapped_column(default="design")
    version: Mapped[int] = mapped_column(default=1)
    card: Mapped[Card | None] = relationship(back_populates="documents")
    verdicts: Mapped[list["Verdict"]] = relationship(order_by="Verdict.id", lazy="selectin")

    @property
    def standing_verdict(self) -> "Verdict | None":
        """The verdict on this version, unless it was withdrawn. Without one the document is in review."""
        return next((each for each in self.verdicts if each.version == self.version and not each.withdrawn_at), None)


class Verdict(Base):
    __tablename__ = "verdicts"
    id: Mapped[int] = mapped_column(primary_key=True)
    document_id: Mapped[int] = mapped_column(ForeignKey("documents.id"), index=True)
    version: Mapped[int]
    approved: Mapped[bool]
    note: Mapped[str]
    at: Mapped[datetime] = mapped_column(default=now)
    reviewer_id: Mapped[int] = mapped_column(ForeignKey("users.id"))
    withdrawn_at: Mapped[datetime | None]
    withdrawn_by_id: Mapped[int | None] = mapped_column(ForeignKey("users.id"))
    reviewer: Mapped[User] = relationship(foreign_keys=reviewer_id, lazy="joined")
    withdrawn_by: Mapped[User | None] = relationship(foreign_keys=withdrawn_by_id, lazy="joined")
