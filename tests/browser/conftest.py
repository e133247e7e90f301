import pytest

from tests.browser.browsers import chosen, started
from tests.server.support import serving


def pytest_generate_tests(metafunc):
    if "browser" in metafunc.fixturenames:
        needs_one = metafunc.definition.get_closest_marker("in_one_browser")
        names = chosen()[:1] if needs_one else chosen()
        metafunc.parametrize("running_browser", names, indirect=True, scope="session")


def pytest_configure(config):
    config.addinivalue_line("markers", "in_one_browser: what does not depend on the browser")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("browser"), "--web-port", "0") as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture(scope="session")
def running_browser(request):
    with started(request.param) as browser:
        yield browser


@pytest.fixture
def browser(running_browser):
    """Each browser in turn, as a new visitor. Chromium's log must show no fault of the page's."""
    yield running_browser
    running_browser.delete_all_cookies()
    running_browser.get("about:blank")
    if running_browser.name == "chrome":
        log = running_browser.get_log("browser")
        assert [each for each in log if each["source"] != "network"] == []
