import shutil
from uuid import uuid4

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect, sync_playwright

from tcbr.cases import Case
from tcbr.gateway.app import create_app
from tcbr.gateway.rasa import Rasa
from tcbr.reply import Reply
from tcbr.retain.rows import Filing
from tcbr.settings import Settings
from tcbr.site.installation import Site

WAIT_MS = 15_000


class SilentRasa(Rasa):
    """For tests of routes that have nothing to do with the dialogue."""

    def __init__(self):
        super().__init__([], "")

    async def send(self, sender, text, metadata):
        return Reply(messages=[])

    async def ready(self):
        return True


class Gateway:
    """A gateway in this process, on a database of its own."""

    def __init__(self, home, **settings):
        self.site = Site(Settings(home=home, database_url="", timezone="Europe/London", **settings))
        self.app = create_app(self.site, SilentRasa())

    def client(self, role=None, token=None):
        if role:
            token = self.site.users.issue(self.site.users.ensure(f"a {role}", role))
        return TestClient(self.app, headers={"Authorization": f"Bearer {token}"} if token else {})

    def save(self, casebase="incidents", filing=None, **parts):
        usual = {"text": "Slipped by the sink."} if casebase == "incidents" else {"ratings": {"overall": 4}}
        case = Case(**{"solution": "Floor dried.", **usual, **parts})
        return self.site.casebase(casebase).save(case, filing or Filing(draft_id=uuid4().hex))


@pytest.fixture
def gateway(tmp_path):
    made = Gateway(tmp_path, guests_per_minute=3, public_url="")
    yield made
    made.site.engine.dispose()


# Playwright keeps an event loop running in this thread, which other packages' tests must not meet.
@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=WAIT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


class Tab:
    def __init__(self, page):
        self.page = page
        self.box = page.get_by_label("Your message")
        self.reply = page.locator(".reply").last

    def say(self, text):
        self.box.fill(text)
        self.box.press("Enter")
        self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()
        self.settle()

    def settle(self):
        expect(self.page.locator(".waiting")).to_have_count(0)

    def fits(self):
        """Whether nothing scrolls sideways."""
        return self.page.locator("html, .scroller").evaluate_all(
            "all => all.every(each => each.scrollWidth <= each.clientWidth)"
        )


@pytest.fixture
def visit(browser, live):
    """Opens the live site in a new profile. Script errors and requests to other sites fail the test."""
    contexts, faults = [], []

    def open_tab(fragment="", width=1366):
        context = browser.new_context(viewport={"width": width, "height": 800}, has_touch=width < 600)
        contexts.append(context)
        context.set_default_timeout(WAIT_MS)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        context.on("request", lambda sent: sent.url.startswith(live.url) or faults.append(sent.url))
        page = context.new_page()
        page.goto(f"{live.url}/{fragment}")
        return Tab(page)

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults
