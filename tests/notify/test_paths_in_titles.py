import json

from markdown_it import MarkdownIt
from notify.stage import BASE_URL, run_everything

from support.site import question

TITLE = r"Edit src/__init__.py, C:\work\.env or src/**/*.py and tests/**/*.py?"


def test_a_chat_that_reads_any_text_as_markdown_shows_a_path_whole(sqlite_site, sqlite_settings, receiver):
    sqlite_settings.add_notification(receiver, "mmost")
    sqlite_site.ask(question(TITLE))
    run_everything(sqlite_site)

    (request,) = receiver.requests
    sent = json.loads(request.body)["text"]
    assert TITLE in MarkdownIt().render(sent)
    assert sent.endswith(f"\n{BASE_URL}/inbox/projects/{sqlite_site.project}?item=1")
