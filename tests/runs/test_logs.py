import pytest

from loupe_inbox.protocol.bridge import LOG_BYTES, LOG_PART
from loupe_inbox.runs import logs


def send(stage, order, offset, text):
    reply = stage.bridge.call("log", workId=order["workId"], offset=offset, text=text)
    return reply["length"], reply["full"]


def read(stage, order, last=None):
    work = stage.work(order["workId"])
    with stage.site.app.app_context():
        return logs.read(work, last)


@pytest.mark.postgres
def test_parts_that_repeat_overlap_or_leave_a_gap_make_one_log(bridged_on_both):
    stage = bridged_on_both
    order = stage.worker()
    parts = [(0, "oné\n"), (0, "oné\n"), (2, "é\n🙂\x00"), (9, "gap"), (6, "\x1b[3"), (9, "1mred\n")]

    assert [send(stage, order, *part)[0] for part in parts] == [4, 4, 6, 6, 9, 15]
    assert (read(stage, order), read(stage, order, 4)) == ("oné\n🙂\ufffdred\n", "red\n")
    assert stage.work(order["workId"]).log_lines == 2
    send(stage, order, 15, "no newline")
    assert stage.work(order["workId"]).log_lines == 3


def test_a_log_stops_at_one_mebibyte_on_a_whole_character_and_says_so(bridged):
    order = bridged.worker()
    replies = [send(bridged, order, part * LOG_PART, "語" * LOG_PART) for part in range(7)]

    kept = LOG_BYTES // 3
    assert replies[4:] == [(5 * LOG_PART, False), (kept, True), (kept, True)]
    assert read(bridged, order) == "語" * kept + "\nLoupe stopped storing the log at 1 MiB\n"
    assert read(bridged, order, 3) == "語語語\nLoupe stopped storing the log at 1 MiB\n"
    assert bridged.bridge.post("log", workId=order["workId"], offset=0, text="x" * (LOG_PART + 1)).status_code == 422


def test_what_only_a_terminal_would_act_on_is_left_out():
    for text, plain in {
        "\x1b[1;31mred\x1b[0m \x9b2Jclear": "red clear",
        "\x1b]0;title\x07a\x1b]8;;https://example.com\x1b\\link\x1b]8;;\x1b\\": "alink",
        "\x1b]0;never ended\nnext line": "\nnext line",
        "10%\r20%\r\n\tdone\x07\x08\x1b(B\x1b": "10%\n20%\n\tdone",
        "<b>[31m</b>": "<b>[31m</b>",
    }.items():
        assert logs.plain(text) == plain
