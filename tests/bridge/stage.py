"""A real bridge process, and a scripted server that can send it what the real one never would."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import psutil
from werkzeug import Request, Response

from loupe_inbox.protocol import bridge, commands
from support import processes
from support.services import eventually

AGENT = [sys.executable, str(Path(__file__).with_name("agent.py"))]
SLEEP = "import time; time.sleep(120)"
SAYS_DONE = """echo '{"status": "finished", "summary": "Done."}'"""
SHAPES = {"heartbeat": bridge.Heartbeat, "poll": bridge.Poll, "report": bridge.Report, "log": bridge.LogPart}
SHAPES |= {"transcript": bridge.TranscriptPart, "session": bridge.SessionReport, "diff": bridge.DiffPart}
SHAPES["endings"] = bridge.EndingsWanted


class Desk:
    def __init__(self):
        self.url, self.calls, self.logs, self.refusals, self.retry_after = None, [], {}, {}, 0
        self.away, self.blocked, self._instance = False, None, None
        self.ended, self._orders = {}, {"start": [], "stop": [], "steer": []}
        self._changed = threading.Condition()

    def __call__(self, environ, start_response):
        request = Request(environ)
        name, body = request.path.rpartition("/")[2], json.loads(request.get_data())
        if self.away:
            return Response("Restarting", 502)(environ, start_response)
        if name == self.blocked:
            return Response("Blocked", 403, mimetype="text/html")(environ, start_response)
        self.calls.append((name, body))
        if name in SHAPES:
            SHAPES[name].model_validate(body)
        status, code = self.refusals.pop(name, (200, None))
        reply = {"error": {"code": code, "message": f"Refused: {code}.", "field": None}} if code else None
        return Response(json.dumps(reply or self._reply(name, body)), status)(environ, start_response)

    def _reply(self, name, body):
        if name == "heartbeat":
            self._instance = None if body["leaving"] else body["instance"]
        if name == "poll":
            with self._changed:
                if not self.retry_after:
                    self._changed.wait_for(lambda: any(self._orders.values()), 0.2)
                if body["instance"] != self._instance:
                    return {}
                orders, self._orders = self._orders, {"start": [], "stop": [], "steer": []}
            return orders | {"retryAfter": self.retry_after}
        if name == "diff":
            return {"length": body["offset"] + len(body["files"])}
        if name == "endings":
            return {"ended": self.ended}
        if name == "log":
            log = self.logs.get(body["workId"], "")
            log = self.logs[body["workId"]] = log[: body["offset"]] + body["text"]
            return {"length": len(log), "full": len(log.encode()) >= bridge.LOG_BYTES}
        return {"interval": 60, "projects": {"7": "Shop"}, "inboxOn": True}

    def order(self, kind="stage", **fields):
        work_id = fields.setdefault("workId", str(uuid4()))
        usual = {"projectId": "7", "project": "Shop", "cardId": "31", "cardNumber": "5", "entry": "implement"}
        if kind in ("stage", "resume", "session"):
            usual |= {"sessionId": str(uuid4()), "token": f"run-token-{work_id}"}
        self._send("start", {"kind": kind, **usual, **fields})
        return work_id

    def confirm(self, entry, arguments, folder, **fields):
        return self.order("command", entry=entry, digest=commands.digest(arguments, str(folder)), **fields)

    def stop(self, work_id):
        self._send("stop", work_id)

    def steer(self, work_id, **fields):
        self._send("steer", {"workId": work_id, "version": str(uuid4()), **fields})

    def news(self, field):
        """What the bridge has told of its sessions under this name, each once."""
        told = {each["number"]: each for call in self.sent("session") for each in call["news"]}
        return [each[field] for each in told.values() if each[field] not in (None, [])]

    def sent(self, call):
        return [body for name, body in self.calls if name == call]

    def states(self, work_id):
        return [each["state"] for each in self.sent("report") if each["workId"] == work_id]

    def ending(self, work_id):
        def last_reports():
            return [each for each in self.sent("report") if each["workId"] == work_id and each["state"] != "running"]

        return eventually(last_reports)[-1]

    def held(self, work_id):
        """Returns once the bridge has taken the order, and has started it if it is going to."""
        eventually(lambda: sum(work_id in poll["holding"] for poll in self.sent("poll")) >= 2)

    def _send(self, kind, order):
        with self._changed:
            self._orders[kind].append(order)
            self._changed.notify_all()


class Stage:
    def __init__(self, home, monkeypatch, url, token, project="7"):
        self.folder, self.rules, self.output = home / "the shop", home / "rules.yaml", home / "bridge.log"
        self.project, self.processes, self.scripts, self._monkeypatch = project, [], self.folder, monkeypatch
        self.folder.mkdir()
        monkeypatch.setenv("LOUPE_INBOX_URL", url)
        monkeypatch.setenv("LOUPE_INBOX_TOKEN", token)
        self.write()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for process in self.processes:
            process.terminate()
            process.wait(30)
        print(self.output.read_text() if self.processes else "")

    def write(self, work=None, **keys):
        rules = {
            "projects": {self.project: {"dir": str(self.folder)}},
            "accounts": {"default": {"harness": "command", "start": AGENT, "resume": [*AGENT, "{sessionId}"]}},
            **keys,
        }
        work = {"implement": {"prompt": "Implement card {cardNumber} of {project}."}, **(work or {})}
        lines = [f"{key}: {json.dumps(value)}" for key, value in rules.items()]
        lines += ["work:", *(f"  {name}: {json.dumps(entry)}" for name, entry in work.items())]
        self.rules.write_text("\n".join(lines) + "\n")

    def script(self, text):
        (self.scripts / "script.py").write_text(text)

    def start(self):
        self.output.touch()
        self.processes.append(processes.loupe_inbox("bridge", "run", "--rules", self.rules, log=self.output))
        return self.processes[-1]

    def starts(self, at_least=0):
        def read():
            path = self.scripts / "starts.jsonl"
            return [json.loads(line) for line in path.read_text().split("\n")[:-1]] if path.exists() else []

        eventually(lambda: len(read()) >= at_least)
        return read()

    def git(self, *arguments, folder=None):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        command = ["git", *identity, *arguments]
        return (
            subprocess.run(command, cwd=folder or self.folder, check=True, capture_output=True).stdout.decode().strip()
        )

    def make_repository(self):
        self.git("init", "-b", "main")
        self.git("commit", "--allow-empty", "-m", "Begin")

    def use_worktrees(self, work=None, *, steps=None, project=None, **keys):
        """In a repository with `a.txt` and an ignored `.env`. `project` is more keys for the rule file's project."""
        if not (self.folder / ".git").exists():
            for name, text in {"a.txt": "one\n", ".gitignore": ".env\nbuilt\n", ".env": "KEY=private\n"}.items():
                (self.folder / name).write_text(text)
            self.git("init", "-b", "main")
            self.git("add", ".")
            self.git("commit", "-m", "Begin")
        self.scripts = self.folder.parent
        self._monkeypatch.setenv("STAGE_SCRIPTS", str(self.scripts))
        implement = {"prompt": "Implement card {cardNumber}.", "steps": steps or {}}
        projects = {self.project: {"dir": str(self.folder), "worktrees": True, **(project or {})}}
        self.write({"implement": implement, **(work or {})}, projects=projects, **keys)


def alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False
