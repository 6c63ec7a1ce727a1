"""What a host may have around the inbox: CSRF protection, a proxy, a login guard, another app."""

import re
from urllib.parse import urlsplit

import pytest
from flask import Flask, redirect, request, url_for
from flask_login import LoginManager, current_user
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

from support import forms
from support.site import question

PROXIED = {"X-Forwarded-Prefix": "/tools/board", "X-Forwarded-Host": "example.test", "X-Forwarded-Proto": "https"}
MCP_PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


def bearer(site):
    return {"Authorization": f"Bearer {site.token()}", "Accept": "application/json, text/event-stream"}


@pytest.mark.parametrize("protection", [None, "before", "after"])
def test_forms_need_their_token_and_agents_none_whatever_the_host_does_about_csrf(sqlite_url, make_site, protection):
    site = make_site(sqlite_url, before_mount=lambda app, db: protection == "before" and CSRFProtect(app))
    if protection == "after":
        CSRFProtect(site.app)
    site.app.post("/hosts-form")(lambda: "Saved")
    (item,) = site.ask()["items"]
    assert site.visitor(None).post("/inbox/mcp", json=MCP_PING, headers=bearer(site)).json["result"] == {}

    visitor = site.visitor()
    forged = visitor.post("/inbox/projects/1/items/1", data={"do": "answer", "option": 0, "revision": 1})
    assert (forged.status_code in (400, 403), site.item(1)["state"]) == (True, "open")
    assert forms.answer(visitor, item).status_code == 303
    assert site.item(1)["selectedOptions"] == [1]
    assert visitor.post("/hosts-form").status_code == (400 if protection else 200)


def test_under_a_proxys_sub_path_links_assets_forms_and_redirects_keep_it(sqlite_site):
    site = sqlite_site
    site.app.wsgi_app = ProxyFix(site.app.wsgi_app, x_host=1, x_prefix=1)
    visitor, ask = site.visitor(), {"items": [question(cardIds=[site.add_card()])]}
    (item,) = visitor.post("/inbox/api/v1/inbox_ask", json=ask, headers=PROXIED | bearer(site)).json["items"]
    assert item["url"] == "https://example.test/tools/board/inbox/projects/1?item=1"

    headers = {"X-Forwarded-Prefix": "/tools/board"}
    page = visitor.get("/inbox/projects/1?item=1", headers=headers).text
    paths = re.findall(r'="(?:http://localhost)?(/[^"]*)"', page)
    assert any(".css" in path for path in paths)
    assert [path for path in paths if not path.startswith("/tools/board/")] == []
    sent = visitor.post("/inbox/projects/1/items/1", data=forms.answer_fields(page), headers=headers)
    assert urlsplit(sent.location).path == "/tools/board/inbox/projects/1"
    assert site.visitor(None).get("/inbox/projects/1", headers=headers).location.startswith("/tools/board/login")


def test_base_url_makes_links_with_or_without_a_request(sqlite_url, make_site):
    site = make_site(sqlite_url, config={"LOUPE_INBOX_BASE_URL": "https://example.test/board/"}, url_prefix="/asks")
    site.add_card()
    assert site.ask()["items"][0]["url"] == "https://example.test/board/asks/projects/1?item=1"
    with site.app.app_context():
        agent = site.inbox.agent(site.project)
        assert agent.get(1).url == "https://example.test/board/asks/projects/1?item=1"
        assert agent.cards().items[0].url == "https://example.test/board/projects/1/cards/1"


def test_a_site_wide_login_guard_can_let_agents_through_and_nobody_else(sqlite_site):
    site = sqlite_site

    @site.app.before_request
    def require_login():
        if not (current_user.is_authenticated or request.endpoint == "login" or site.inbox.is_agent_request()):
            return redirect(url_for("login"))
        return None

    (item,) = site.ask()["items"]
    nobody = site.visitor(None)
    assert nobody.post("/inbox/mcp", json=MCP_PING, headers=bearer(site)).status_code == 200
    assert nobody.post("/inbox/api/v1/inbox_list").status_code == 401
    for path in ("/", "/inbox/", "/inbox/projects/1", "/nowhere"):
        assert nobody.get(path, headers=bearer(site)).location == "/login"
    assert forms.answer(site.visitor(), item).status_code == 303


def test_a_host_can_tell_a_visit_from_what_a_page_fetches_by_itself(sqlite_site):
    site, seen = sqlite_site, []
    site.app.before_request(lambda: seen.append(site.inbox.is_background_request()))
    visitor = site.visitor()
    visitor.get("/inbox/projects/1")
    visitor.get("/inbox/projects/1", headers={"Loupe-Inbox": "background"})
    visitor.get("/", headers={"Loupe-Inbox": "background"})
    assert seen == [False, False, True, False]


def test_two_apps_in_one_process_share_nothing(sqlite_site, postgres_url, make_site):
    first, second = sqlite_site, make_site(postgres_url, id_type=str, url_prefix="/asks")
    first.ask("First?")
    (item,) = second.ask("Second?")["items"]
    assert forms.answer(second.visitor(), item).status_code == 303
    assert [(site.item(1)["title"], site.item(1)["state"]) for site in (first, second)] == [
        ("First?", "open"),
        ("Second?", "answered"),
    ]
    assert second.post("inbox_list", token=first.token()).status_code == 401
    first.set_flag("inbox.enabled", False)
    assert [site.post("inbox_list").status_code for site in (first, second)] == [404, 200]


def test_one_inbox_serves_each_app_of_a_factory(sqlite_site, make_site, tmp_path):
    other = make_site(f"sqlite:///{tmp_path}/other.db")
    app = Flask(__name__)
    app.config.update(SECRET_KEY="test", SQLALCHEMY_DATABASE_URI=other.database_url, LOUPE_INBOX_JOBS="off")
    sqlite_site.ask("First?")
    sqlite_site.db.init_app(app)
    LoginManager(app)
    app.register_blueprint(sqlite_site.inbox.blueprint, url_prefix="/asks")
    asked = app.test_client().post("/asks/api/v1/inbox_ask", json={"items": [question()]}, headers=bearer(other))
    assert asked.json["items"][0]["url"] == "http://localhost/asks/projects/1?item=1"
    assert (sqlite_site.item(1)["title"], other.item(1)["title"]) == ("First?", "Which format?")
