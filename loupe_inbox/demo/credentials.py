"""The session key and the agents' tokens, kept beside the database so that a restart changes neither."""

import secrets
from pathlib import Path

from flask import Flask

from loupe_inbox.demo.samples import OWNER, STOREFRONT


def token(app: Flask, folder: Path, kind: str, name: str) -> str:
    """The saved token of this kind, or a new one if there is none or it was revoked."""
    file = folder / f"{kind}-token"
    if file.exists() and _is_accepted(app, saved := file.read_text()):
        return saved
    options = ["--user", str(OWNER), "--kind", kind, "--name", name]
    options += [] if kind == "bridge" else ["--project", str(STOREFRONT)]
    created = app.test_cli_runner().invoke(args=["inbox", "token", "create", *options], catch_exceptions=False)
    if created.exit_code:
        raise RuntimeError(created.output)
    return _save(file, created.stdout.strip())


def secret_key(folder: Path) -> str:
    file = folder / "secret-key"
    return (file.exists() and file.read_text()) or _save(file, secrets.token_hex())


def _save(file: Path, secret: str) -> str:
    file.touch(mode=0o600)
    file.write_text(secret)
    return secret


def _is_accepted(app: Flask, token: str) -> bool:
    headers = {"Authorization": f"Bearer {token}"}
    return app.test_client().post("/inbox/api/v1/inbox_list", json={}, headers=headers).status_code != 401
