import os
import shutil
from urllib.parse import urlsplit

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.browser.support import DESKTOP, Tab
from tests.server.support import PATIENCE, serving

CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    "--disable-3d-apis",  # The page must look as good with no WebGL.
    # Each window would otherwise spend over a second preparing its address bar.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("browser"), "--web-port", "0") as server:
        yield server
    assert "Traceback" not in server.log


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not program:
        pytest.fail("Put chromium on the PATH, or name a Chromium or Chrome program in CHROMIUM.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="session")
async def open_tab(browser):
    """Opens a URL with cookies of its own. No page may have an error, or ask another host."""
    faults = []

    async def open_tab(url, device=DESKTOP):
        def check_host(request):
            if urlsplit(request.url).netloc != urlsplit(url).netloc:
                faults.append(request.url)

        def check_message(message):
            if "Content Security Policy" in message.text:
                faults.append(message.text)

        page = await browser.new_page(**device, ignore_https_errors=True)
        page.set_default_timeout(PATIENCE * 1000)
        page.on("request", check_host)
        page.on("websocket", check_host)
        page.on("console", check_message)
        page.on("pageerror", lambda error: faults.append(error))
        await page.goto(url)
        return Tab(page)

    yield open_tab
    for context in browser.contexts:
        await context.close()
    assert faults == []
