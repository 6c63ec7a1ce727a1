"""A host that uses only the public API of 0.1.0, so that every version can serve it. Tests steer it under /test."""

import sys
from pathlib import Path

from flask import Flask, request
from flask_login import LoginManager, UserMixin
from flask_sqlalchemy import SQLAlchemy

import loupe_inbox
from loupe_inbox import Board, Card, Inbox, Project, Role, signals

IDS = range(1, 20)


class Owner(UserMixin):
    id = 1


class FixedBoard(Board):
    id_type = int

    def projects(self, ids):
        return [Project(id=id, name=f"Project {id}") for id in IDS if ids is None or id in ids]

    def role(self, user_id, project_id):
        return Role.OWNER

    def cards(self, project_id, ids):
        return [Card(id=id, title=f"Card {id}") for id in IDS if ids is None or id in ids]


app = Flask("host")
app.config.from_prefixed_env()
db = SQLAlchemy(app)
LoginManager(app).request_loader(lambda request: Owner())
inbox = Inbox(FixedBoard())
inbox.init_app(app, url_prefix="/inbox")
callers = set()


@app.before_request
def note_the_caller_and_play_dead():
    if request.path.startswith(("/inbox/api/", "/inbox/bridge/")):
        callers.add(request.user_agent.string)
        if Path("outage").exists():
            return "Restarting", 502
    return None


@signals.ask_closed.connect_via(app)
def note_the_closed_ask(app, ask_id, **about):
    Path(f"closed-{ask_id}").write_text(loupe_inbox.__version__)


@app.post("/test/command")
def command():
    result = app.test_cli_runner().invoke(args=["inbox", *request.json["words"]], input=request.json["input"])
    return result.output if result.exit_code else result.stdout, 500 if result.exit_code else 200


@app.post("/test/work/<int:project_id>/<int:card_id>")
def request_work(project_id, card_id):
    inbox.request_work(project_id, card_id, kind="implement")
    db.session.commit()
    return ""


@app.post("/test/blocked/<int:project_id>/<int:card_id>")
def report_a_blocked_run(project_id, card_id):
    inbox.report_run(project_id, "stuck", card_id=card_id, state="blocked", kind="implement", output="No key.")
    db.session.commit()
    return ""


@app.get("/test/code")
def code():
    modules = [module for name, module in list(sys.modules.items()) if name.partition(".")[0] == "loupe_inbox"]
    return {"files": [module.__file__ for module in modules], "callers": sorted(callers)}


if __name__ == "__main__":
    with app.app_context():
        inbox.upgrade()
        inbox.set_flag("inbox.enabled", True)
    app.run("127.0.0.1", int(sys.argv[1]), load_dotenv=False)
