"""Text typed into a form of Settings, when the page can't be shown again."""

import pytest
from notify.stage import BASE_URL, configure
from web.browsing import Html

from support.pilot import config_for, model  # noqa: F401

PAGES = ["settings", "pilot", *(f"settings/{tab}" for tab in ("policy", "notifications", "replies", "github"))]


def text_fields(page):
    is_text = [each for each in page.all("input") if each.get("type", "text") == "text"]
    return {each["name"] for each in (*is_text, *page.all("textarea"))}


@pytest.fixture
def site(make_site, sqlite_url, model):  # noqa: F811
    github = {"LOUPE_INBOX_GITHUB_TOKEN": "made-up", "LOUPE_INBOX_GITHUB_REPOSITORIES": {1: ["acme/shop"]}}
    site = make_site(sqlite_url, config=config_for(model) | github)
    configure(site, base_url=BASE_URL)
    site.set_flag("pilot.enabled", True)
    return site


def test_every_text_field_of_settings_but_a_secret_address_is_shown_after_the_login_has_expired(site, owner):
    owner.get(f"{owner.home}/pilot").send("/pilot", "on")
    for path in (f"{owner.home}/{page}" for page in PAGES):
        typed = {name: f"<typed {name}>" for name in text_fields(owner.get(path))}
        response = site.app.test_client().post(path, data=typed)
        page = Html(response.text)
        assert (response.status_code, page.links) == (401, [path])
        assert {name for name, text in typed.items() if text not in page.text} == typed.keys() & {"url"}, path


def test_a_policy_is_shown_when_the_inbox_went_off_but_not_when_another_site_sent_it(site, owner):
    page, policy = owner.get(f"{owner.home}/settings/policy"), "default: deny\nrules: []"
    site.set_flag("inbox.enabled", False)
    assert policy in page.send("/policy", "save", policy=policy).source
    foreign = page.send("/policy", "save", policy=policy, headers={"Sec-Fetch-Site": "cross-site"})
    assert (foreign.status, "default: deny" in foreign.source) == (404, False)


def test_a_form_with_nothing_typed_goes_to_the_login(site, owner):
    assert site.app.test_client().post(f"{owner.home}/settings", data={"name": " "}).status_code == 302
