"""Through the stdio server, as `loupe-inbox setup` leaves it."""

from base64 import b64encode

import pytest

from support.files import attach, fetch, png
from support.gating import COMMAND
from support.site import question
from tests.agents.claude_code import ClaudeCode
from tests.agents.programs import only

pytestmark = [only(ClaudeCode), pytest.mark.not_in_ci]


def test_it_attaches_a_screenshot_and_its_model_sees_a_persons_image_and_text(agent, front):
    site = front.site
    agent.execute([COMMAND, "setup", agent.name, front.url, "--yes"], stdin=site.new_token())
    (agent.project / "shot.png").write_bytes(png())
    mock_up = png(40, 30, (200, 0, 0))

    heard = agent.run(
        agent.inbox("inbox_ask", items=[question(attachmentPaths=["shot.png"])]),
        agent.inbox("inbox_attachment", attachmentId=attach(site, mock_up, "mock-up.png")),
        agent.inbox("inbox_attachment", attachmentId=attach(site, b"The button is too wide")),
    )

    assert fetch(site, site.item(1)["attachments"][0]["attachmentId"]).data == png()
    assert '"type": "image"' in heard
    assert b64encode(mock_up).decode() in heard
    assert "The button is too wide" in heard
