"""Starting and stopping the server, and its limits."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import sysconfig

import asyncssh
import psutil

from racetui.server.disk import disk_use
from tests.server.support import MENU, PATIENCE, QUESTION, RIGGED, serving, until
from tests.support import RACETUI


def serve(*flags):
    command = [RACETUI, "serve", *flags]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def test_it_listens_on_loopback_alone_with_a_private_host_key(server):
    sockets = psutil.Process(server.process.pid).net_connections("inet")
    assert [each.laddr for each in sockets if each.status == "LISTEN"] == [
        ("127.0.0.1", server.port)
    ]
    assert (server.home / "ssh" / "host_key").stat().st_mode & 0o777 == 0o600
    assert "Warning" not in server.log


def test_a_port_in_use_is_one_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = serve("--port", str(port))
    advice = f"Error: port {port} is already in use on 127.0.0.1. Try another with --port.\n"
    assert (done.returncode, done.stdout, done.stderr) == (1, "", advice)


def test_a_damaged_host_key_is_named_and_left_alone(home):
    key = home.root / "ssh" / "host_key"
    key.parent.mkdir(parents=True)
    key.write_text("half a key")
    done = serve("--port", "0")
    assert done.returncode == 1
    assert done.stderr.startswith(f"{key}: this is not a private key")
    assert key.read_text() == "half a key"


async def test_stopping_resets_terminals_leaves_no_child_and_keeps_keys_and_games(tmp_path):
    key, host_keys = asyncssh.generate_private_key("ssh-ed25519"), []
    for stop in (signal.SIGINT, signal.SIGTERM):
        with serving(tmp_path) as server:
            async with (
                server.visit(key, sees="Race friends") as visitor,
                server.connect() as lingering,
            ):
                host_keys.append(lingering.get_server_host_key())
                if stop is signal.SIGINT:
                    await visitor.press("m", MENU)
                await visitor.press("11" if stop is signal.SIGINT else "c", QUESTION)
                family = [*server.family, server.rooms_process]
                os.killpg(server.process.pid, stop)
                assert "the server is stopping" in await visitor.leaves()
                assert visitor.is_restored
                await lingering.wait_closed()
            await until(lambda: server.process.poll() is not None)
            assert server.process.returncode == 0
            assert len(family) == 3
            assert not any(each.is_running() for each in family)
            assert list((tmp_path / "tmp").iterdir()) == []
            assert "Traceback" not in server.log
    assert host_keys[0] == host_keys[1]


async def test_a_full_server_says_so_and_a_killed_one_leaves_no_child_or_folder(tmp_path):
    with serving(tmp_path, "--max-visitors", "1") as server:
        async with server.visit():
            async with server.visit(sees="every seat is taken") as second:
                await second.leaves()
            await server.logs("127.0.0.1 refused: server full")
        await server.empties()
        async with server.visit():
            family = [*server.family, server.rooms_process]
            server.process.kill()
            await until(lambda: all(map(is_gone, family)))
    assert len(server.visit_folders) == 1
    (server.home / "ssh" / "host_key").chmod(0o644)
    with serving(tmp_path) as server:
        assert server.visit_folders == []
        assert "other users can read or change the host key" in server.log


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_one_address_one_visits_cpu_and_its_disk_are_limited(tmp_path):
    flags = ("--max-per-address", "1", "--max-cpu", "1", "--max-visit-disk", "1")
    with serving(tmp_path, *flags, program=RIGGED) as server:
        async with server.visit() as visitor:
            await visitor.press("m", MENU)
            async with server.visit(sees="your address has all the seats"):
                await server.logs("refused: too many from this address")
            await visitor.press("\x1b[19~", "space on this server is full")
            assert 1_250_000 <= disk_use(server.visit_folders[0]) <= 1_500_000, (
                "A margin, and a file."
            )
            visitor.type(b"\x1b[17~")
            assert "its share of the server" in await visitor.leaves()
            assert visitor.is_restored
        await server.logs("out of CPU time")


async def test_a_visit_works_under_a_hosts_ulimits_with_libraries_outside_site_packages(tmp_path):
    """As after `pip install --target`, Python itself does not know where the libraries are."""
    limited = ("sh", "-c", 'ulimit -t 300 && ulimit -f 2000 && exec "$@"', "sh")
    python = (os.path.realpath(sys.executable), "-S", "-m", "racetui")
    libraries = sysconfig.get_path("purelib")
    with serving(tmp_path, program=limited + python, PYTHONPATH=libraries) as server:
        async with server.visit() as visitor:
            [_, game] = server.family
            assert game.rlimit(psutil.RLIMIT_CPU) == (295, 300)
            await visitor.press("m", MENU)
            await visitor.press("b", "pgup")  # The rulebook has a scrollbar.
            visitor.type(b"\x03")
            assert await visitor.leaves() == "Thanks for racing."


async def test_the_idle_and_the_slow_to_log_in_are_told_why_they_are_disconnected(tmp_path):
    """A spectator has a limit of their own, and does not end their key's other visit."""
    flags = ("--idle-timeout", "3", "--watch-timeout", "5", "--login-timeout", "3")
    key = asyncssh.generate_private_key("ssh-ed25519")
    with serving(tmp_path, *flags) as server:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        async with (
            server.visit(key, sees="") as visitor,
            server.visit(key, "watch-x", sees="") as spectator,
        ):
            assert "away a while" in await visitor.leaves()
            assert visitor.is_restored
            assert "watched for as long" in await spectator.leaves()
        assert b"logging in took too long" in await asyncio.wait_for(reader.read(), PATIENCE)
        writer.close()
        await server.logs("refused: slow to log in")
        await server.logs(": idle")
