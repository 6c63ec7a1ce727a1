"""The board that the README's reader already has. It knows nothing of the inbox."""

from flask import Flask
from flask_login import LoginManager, UserMixin, login_user
from flask_sqlalchemy import SQLAlchemy

app = Flask(__name__)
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
    login_user(db.session.get(User, 1))
    return "Logged in"


def fill():
    with app.app_context():
        db.create_all()
        db.session.add_all([User(id=1, name="Ada"), User(id=2, name="Ben"), Workspace(id=1, name="Shop", owner_id=1)])
        db.session.add_all([Task(workspace_id=1, title="Export"), Task(workspace_id=1, title="Import", done=True)])
        db.session.commit()


if __name__ == "__main__":
    fill()
