import pytest

from tests.server.support import RIGGED, serving


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "home").mkdir()
    (folder / "home" / "settings.toml").write_text('ascii = true\nanimation = "off"\n')
    with serving(folder, TEXTUAL_LOG=str(folder / "textual.log"), NO_COLOR="1") as server:
        yield server


@pytest.fixture
async def server(_shared_server):
    """`racetui serve` with no flags and nobody on it. Its host has settings of their own."""
    await _shared_server.empties()
    return _shared_server


@pytest.fixture(scope="session")
def _rigged_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("rigged"), program=RIGGED) as server:
        yield server


@pytest.fixture
async def rigged(_rigged_server):
    """A server whose games misbehave at the keys of `rigged.py`."""
    await _rigged_server.empties()
    return _rigged_server
