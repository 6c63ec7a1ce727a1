"""The session key and the agents' tokens, kept beside the database so that a restart changes neither."""

from pathlib import Path

from flask import Flask

from loupe_inbox.demo.samples import OWNER, STOREFRONT


def token(app: Flask, folder: Path, kind: str, name: str) -> str:
    """The saved token of this kind, or a new one if there is none or it was revoked."""
    saved = read(folder, f"{kind}-token")
    if saved and _is_accepted(app, saved):
        return saved
    options = ["--user", str(OWNER), "--kind", kind, "--name", name]
    options += [] if kind == "bridge" else ["--project", str(STOREFRONT)]
    created = app.test_cli_runner().invoke(args=["inbox", "token", "create", *options], catch_exceptions=False)
    if created.exit_code:
        raise RuntimeError(created.output)
    return save(folder, f"{kind}-token", created.stdout.strip())


def read(folder: Path, name: str) -> str | None:
    file = folder / name
    return file.read_text() if file.exists() else None


def save(folder: Path, name: str, secret: str) -> str:
    file = folder / name
    file.touch(mode=0o600)
    file.write_text(secret)
    return secret


def _is_accepted(app: Flask, token: str) -> bool:
    headers = {"Authorization": f"Bearer {token}"}
    return app.test_client().post("/inbox/api/v1/inbox_list", json={}, headers=headers).status_code != 401
