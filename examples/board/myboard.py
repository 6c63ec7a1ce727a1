"""A minimal board, which knows nothing of the inbox. `app.py` adds that. Run this file once, to fill the database."""

import secrets

from flask import Flask, redirect, render_template_string
from flask_login import LoginManager, UserMixin, login_required, login_user
from flask_sqlalchemy import SQLAlchemy

app = Flask(__name__)
app.config.update(SECRET_KEY=secrets.token_hex(), SQLALCHEMY_DATABASE_URI="sqlite:///board.db")
app.config.from_prefixed_env()
db = SQLAlchemy(app)
login_manager = LoginManager(app)
login_manager.login_view = "login"


class User(UserMixin, db.Model):
    id = db.Column(db.Integer, primary_key=True)
    name = db.Column(db.String)


class Workspace(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    name = db.Column(db.String)
    owner_id = db.Column(db.Integer)


class Task(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    workspace_id = db.Column(db.Integer)
    title = db.Column(db.String)
    done = db.Column(db.Boolean, default=False)


@login_manager.user_loader
def load_user(id):
    return db.session.get(User, int(id))


@app.get("/login")
def login():
    """Every visitor is the owner, so keep this board on your own machine."""
    login_user(db.session.get(User, 1))
    return redirect("/")


@app.get("/")
@login_required
def tasks():
    page = """<!doctype html><title>Shop</title><h1>Shop</h1><a href="/inbox/projects/1">Inbox</a>
    <ul>{% for task in tasks %}<li>#{{ task.id }} {{ task.title }}{% endfor %}</ul>"""
    return render_template_string(page, tasks=Task.query.filter_by(done=False))


def fill():
    with app.app_context():
        db.create_all()
        db.session.add_all([User(id=1, name="owner"), User(id=2, name="guest")])
        db.session.add(Workspace(id=1, name="Shop", owner_id=1))
        db.session.add_all([Task(workspace_id=1, title="Export"), Task(workspace_id=1, title="Import", done=True)])
        db.session.commit()


if __name__ == "__main__":
    fill()
