"""The real uWSGI, which before 2.0.27 stops every thread while it is idle, unless it has `enable-threads`."""

import json
import os
import signal
import site as site_packages
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import Request, urlopen

import pytest

import loupe_inbox
from loupe_inbox import signals
from support import host, services
from support.jobs import queued
from support.services import eventually
from support.site import question

PLUGIN = f"python{sys.version_info.major}{sys.version_info.minor}"
slow = pytest.mark.only_in_test_all


@pytest.fixture
def uwsgi(sqlite_site, tmp_path):
    program = services.require("uwsgi", "uWSGI")
    if not Path(f"/usr/lib/uwsgi/plugins/{PLUGIN}_plugin.so").exists():
        pytest.skip(f"uWSGI's plugin {PLUGIN} is not installed.")
    folders = [Path(loupe_inbox.__file__).parents[1], Path(__file__).parents[1], *site_packages.getsitepackages()]
    sqlite_site.token()

    @contextmanager
    def run(options):
        port = services.free_port()
        command = [program, "--plugin", PLUGIN, "--http-socket", f"127.0.0.1:{port}", "--need-app", *options.split()]
        command += [*(f"--pythonpath={each}" for each in folders), "--module", "support.uwsgi_host", "--logto", "log"]
        environment = {"DATABASE_URL": sqlite_site.database_url, "LANG": "C.UTF-8"}
        process = subprocess.Popen(command, cwd=tmp_path, env=environment, start_new_session=True)
        try:
            eventually(lambda: services.listens(port))
            yield f"http://127.0.0.1:{port}"
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            print((tmp_path / "log").read_text())

    return run


def ask(site, address):
    headers = {"Authorization": f"Bearer {site.token()}", "Content-Type": "application/json"}
    request = Request(f"{address}/inbox/api/v1/inbox_ask", json.dumps({"items": [question()]}).encode(), headers)
    with urlopen(request, timeout=60) as reply:
        return json.load(reply)["items"][0]["itemId"]


def doctor(site):
    return host.create_app(site.database_url).test_cli_runner().invoke(args=["inbox", "doctor"])


def ask_from_another_process(site):
    with signals.item_opened.connected_to(lambda app, **ids: None, site.app):
        return site.ask()["items"][0]["itemId"]


@pytest.mark.parametrize(
    "options",
    [
        "--master --processes 2",
        pytest.param("--master --processes 2 --lazy-apps", marks=slow),
        pytest.param("--master --processes 3 --cheaper 1 --harakiri 30", marks=slow),
        pytest.param("--master --processes 2 --enable-threads", marks=slow),
        pytest.param("--threads 2", marks=slow),
    ],
)
def test_jobs_run_while_it_is_idle(sqlite_site, uwsgi, tmp_path, options):
    with uwsgi(options) as address:
        eventually((tmp_path / f"ended-{ask(sqlite_site, address)}").exists)
        eventually(lambda: not queued(sqlite_site))
        eventually((tmp_path / f"ended-{ask_from_another_process(sqlite_site)}").exists)
    assert (tmp_path / "hosts-hook").exists()
    assert doctor(sqlite_site).exit_code == 0
    assert "Traceback" not in (tmp_path / "log").read_text()


@slow
@pytest.mark.parametrize("options", ["--master", "--master --processes 2"])
def test_a_job_that_does_not_end_leaves_the_host_its_worker(sqlite_site, uwsgi, tmp_path, options):
    (tmp_path / "hold").touch()
    with uwsgi(options) as address:
        item = ask(sqlite_site, address)
        eventually((tmp_path / f"began-{item}").exists)
        for _ in range(5):
            with urlopen(address, timeout=20) as page:
                assert page.read() == b"The host's home page"
        (tmp_path / "hold").unlink()
        eventually((tmp_path / f"ended-{item}").exists)


@slow
def test_with_no_master_jobs_follow_requests_and_the_fix_is_named_until_it_is_made(sqlite_site, uwsgi, tmp_path):
    with uwsgi("") as address:
        eventually((tmp_path / f"ended-{ask(sqlite_site, address)}").exists)
    assert "Add `enable-threads = true`" in (tmp_path / "log").read_text()
    result = doctor(sqlite_site)
    assert (result.exit_code, "Add `enable-threads = true`" in result.output) == (1, True)

    with uwsgi("--enable-threads") as address:
        ask(sqlite_site, address)
        eventually(lambda: doctor(sqlite_site).exit_code == 0)
