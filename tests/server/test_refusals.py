"""The game is all that a client gets."""

import re
import socket
import subprocess

import asyncssh
import pytest

from tests.server.support import ATTRACT, MENU, PATIENCE, QUESTION, OpenSsh, needs_openssh


def run(command):
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE
    )


@needs_openssh
def test_a_client_with_no_terminal_is_told_to_use_ssh_t(server):
    done = run(server.openssh())
    assert (done.returncode, done.stdout) == (1, "")
    assert "ssh -t" in done.stderr
    assert server.log.endswith("127.0.0.1 refused: no terminal\n")


@needs_openssh
@pytest.mark.parametrize("terminal", ["-T", "-tt"])
def test_a_command_is_not_run(server, tmp_path, terminal):
    done = run(server.openssh(terminal, command=["touch", str(tmp_path / "ran")]))
    assert done.returncode == 1
    assert "only plays racetui" in done.stdout + done.stderr
    assert not (tmp_path / "ran").exists()
    assert server.log.endswith("refused: asked for a command\n")


@needs_openssh
async def test_batch_mode_gets_in_as_guest(server):
    client = OpenSsh(server.openssh("-oBatchMode=yes", "-l", "guest"))
    try:
        await client.sees(ATTRACT)
        assert client.process.poll() is None
    finally:
        client.close()


async def test_there_is_no_sftp_or_other_subsystem(server):
    for subsystem in ("sftp", "netconf"):
        async with server.connect() as connection:
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.create_process(subsystem=subsystem)
    await server.logs("refused: asked for a subsystem")


async def test_nothing_is_forwarded_either_way(server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unix")
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(socket.AF_UNIX) as unix:
        unix.bind(str(folder / "a"))
        unix.listen()
        async with server.connect() as connection:
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.open_connection(*tcp.getsockname())
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.open_unix_connection(str(folder / "a"))
            with pytest.raises(asyncssh.ChannelListenError):
                await connection.forward_remote_port("127.0.0.1", 0, *tcp.getsockname())
            with pytest.raises(asyncssh.ChannelListenError):
                await connection.forward_remote_path(str(folder / "b"), str(folder / "a"))
        for listener in (tcp, unix):
            listener.setblocking(False)
            with pytest.raises(BlockingIOError):
                listener.accept()
    assert not (folder / "b").exists()
    assert server.log.splitlines()[-1].endswith("refused: asked for forwarding")


async def test_there_is_no_agent_or_x11_forwarding(server):
    async with server.visit() as visitor:
        ask = visitor.channel._make_request
        assert not await ask(b"auth-agent-req@openssh.com")
        cookie = asyncssh.packet.String("MIT-MAGIC-COOKIE-1") + asyncssh.packet.String("00")
        assert not await ask(b"x11-req", b"\0", cookie, bytes(4))


async def test_one_connection_is_one_visit(server):
    async with server.visit() as visitor:
        with pytest.raises(asyncssh.ChannelOpenError):
            await visitor.connection.create_process(term_type="xterm")
        await visitor.press("m", MENU)


async def test_the_user_name_and_the_environment_reach_no_path_and_no_log(server, tmp_path):
    planted = str(tmp_path / "planted")
    environment = dict.fromkeys(("RACETUI_HOME", "HOME", "TEXTUAL_LOG", "TMPDIR"), planted)
    key = asyncssh.generate_private_key("ssh-ed25519")
    options = {"env": environment, "term_type": "../planted"}
    async with server.visit(key, "../../planted", **options) as visitor:
        await visitor.press("m", MENU)
        await visitor.press("11", QUESTION)
        assert list(server.folder.rglob("*planted*")) == list(tmp_path.iterdir()) == []
    assert "planted" not in server.log
    assert not (server.folder / "textual.log").exists(), "Nor do the host's own TEXTUAL settings."


async def test_a_game_holds_nothing_of_the_servers_or_of_another_visitors(server):
    async with server.visit(), server.visit():
        for game in server.family[1:]:
            assert game.net_connections("inet") == []
            assert game.open_files() == []
            assert not any("cryptography" in each.path for each in game.memory_maps())


async def test_a_game_with_a_bug_still_cannot_reach_the_host(rigged):
    async with rigged.visit() as visitor:
        await visitor.press("\x1b[18~", "4 of 4 refused")
        await visitor.press("\x1b[20~", "dust-bowl.toml: is bad")
        assert re.search(r" dust-bowl\.toml: is bad .*\n.* cars/x\.toml: too ", visitor.text)
    assert not (rigged.home / "planted").exists()
