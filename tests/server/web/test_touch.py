"""The keys that a touch screen's page is told of."""

import json
import re

import pytest

from racetui.server.worker.touch import KEYS_OSC, typed_by
from racetui.ui.textual_internals import input_parser
from tests.server.support import QUESTION, serving, until
from tests.server.web.support import Client, url_in
from tests.support import ROOT


def first_keys_of_bindings():
    sources = "".join(path.read_text() for path in (ROOT / "racetui").rglob("*.py"))
    return sorted(set(re.findall(r'Binding\(\s*"([^",]+)', sources)))


def test_every_bound_key_is_typed_as_textual_reads_it():
    keys = first_keys_of_bindings()
    assert {"escape", "ctrl+y", "question_mark", "pageup"} <= set(keys)
    assert [each.key for key in keys for each in input_parser().feed(typed_by(key))] == keys


def offered(page):
    """What each of the page's buttons types, by its label."""
    lists = re.findall(rb"\x1b\]%d;(.*?)\a" % KEYS_OSC, page.output)
    return {each["label"]: each["typed"] for each in json.loads(lists[-1])} if lists else {}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("touch"), "--web-port", "0") as server:
        yield server


async def test_buttons_follow_the_screen_and_are_there_after_a_reload(server):
    async with Client(url_in(server.log)) as client:
        async with client.page("/?touch") as page:
            await until(lambda: "Menu" in offered(page))
            assert offered(page)["Take the wheel"] == "\r"
            await page.press("\r", QUESTION)
            await until(lambda: "cars" in offered(page))
            assert "Menu" not in offered(page)
            assert "i cars" not in page.text
        async with client.page("/?touch", sees=QUESTION) as page:
            await until(lambda: "cars" in offered(page))
            await page.socket.send_json(["stdin", offered(page)["cars"]])
            await until(lambda: QUESTION not in page.text)


async def test_a_page_with_a_keyboard_is_told_of_no_keys(server):
    async with Client(url_in(server.log)) as client, client.page() as page:
        await page.press("\r", "i cars")
        assert offered(page) == {}
