"""What a release's running server and bridge leave on disk, taken up by today's."""

from releases.installs import TODAY
from releases.processes import SECONDS, serving_host
from releases.reading import lost

from support.services import eventually, free_port


def test_queued_jobs_an_undelivered_report_and_a_session_all_outlive_the_upgrade(old, machine, tmp_path):
    # A bridge keeps its state under the server's address.
    folder, port = tmp_path / "server", free_port()
    hold, outage = machine.home / "hold", folder / "outage"

    with serving_host(old, folder, port, LOUPE_INBOX_JOBS="off") as server:
        server.use_new_project()
        project, token = server.project, server.token
        machine.use(server.url, server.new_token("bridge"))
        machine.set_up_bridge(project, {"kind": "todo", "title": "Export 注文"})
        hold.touch()
        with machine.bridge(old):
            server.request_work(card=1)
            (started,) = machine.worker_runs(1)
            outage.touch()
            hold.unlink()
            machine.wait_for_log("waiting-for-person")
        outage.unlink()
        server.call("inbox_ask", items=[{"kind": "todo", "title": "Sign", "blocking": True}], sessionId="other")
        server.call("inbox_done", itemId=2)
        before = [server.call("inbox_get", itemId=number) for number in (1, 2)]
        assert server.call("inbox_list")["total"] == 2
    signalled = folder / f"closed-{before[1]['asks'][0]['askId']}"
    assert not signalled.exists()

    with serving_host(TODAY, folder, port) as server:
        server.project, server.token = project, token
        for item in before:
            assert list(lost(item, server.call("inbox_get", itemId=item["number"]), "The item")) == []
        assert eventually(lambda: signalled.exists() and signalled.read_text(), SECONDS) == TODAY.version

        with machine.bridge(TODAY):
            (wait,) = server.call("inbox_get", itemId=server.open_item("wait")["itemId"])["waits"]
            server.call("inbox_done", itemId=1)
            _, resumed = machine.worker_runs(2)

    assert wait["trigger"] == "run-waiting-for-person"
    assert "Did the start." in wait["reason"]
    assert (started["version"], resumed["version"]) == (old.version, TODAY.version)
    assert (resumed["mode"], resumed["session"], resumed["read"]) == ("resume", started["session"], ["done", None])
