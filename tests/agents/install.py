"""Installs the agents that `make test-agents` runs. Its variables `AGENTS` and `VERSIONS` say which."""

import json
import os
import subprocess
import sys
from pathlib import Path

PACKAGES = {
    "claude-code": "@anthropic-ai/claude-code",
    "codex": "@openai/codex",
    "gemini": "@google/gemini-cli",
    "opencode": "opencode-ai",
}
CHOSEN = os.environ.get("LOUPE_TESTS_AGENTS", "").split() or list(PACKAGES)
VERSIONS = os.environ.get("LOUPE_TESTS_VERSIONS") or "pinned"
FOLDER = Path(__file__).resolve().parents[2] / (".venv-agents-latest" if VERSIONS == "latest" else ".venv-agents")


def main():
    if unknown := sorted(set(CHOSEN) - set(PACKAGES)):
        sys.exit(f"AGENTS names {', '.join(unknown)}. Choose from: {' '.join(PACKAGES)}")
    if VERSIONS not in ("pinned", "latest"):
        sys.exit("VERSIONS is pinned or latest.")
    manifest = json.loads(Path(__file__).with_name("package.json").read_text())
    packages = [PACKAGES[name] for name in CHOSEN]
    wanted = {each: "latest" if VERSIONS == "latest" else manifest["dependencies"][each] for each in packages}
    # It is written last, so an install that was cut short starts over.
    ready = FOLDER / "ready"
    present = json.loads((ready.exists() and ready.read_text()) or "{}")
    if VERSIONS == "pinned" and wanted.items() <= present.items():
        return
    FOLDER.mkdir(exist_ok=True)
    ready.unlink(missing_ok=True)
    # npm removes what is not listed.
    (FOLDER / "package.json").write_text(json.dumps(manifest | {"dependencies": present | wanted}))
    options = ["--prefix", FOLDER, "--no-audit", "--no-fund", "--loglevel", "error", "--save-exact"]
    subprocess.run(["npm", "install", *options, *map("@".join, wanted.items())], check=True)
    installed = json.loads((FOLDER / "package.json").read_text())["dependencies"]
    print(*(f"{each} {installed[each]}" for each in packages), sep="\n")
    ready.write_text(json.dumps(installed))


if __name__ == "__main__":
    main()
