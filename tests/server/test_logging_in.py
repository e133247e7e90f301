"""What rests on how asyncssh behaves. CI runs this under its lowest and newest versions too."""

import asyncio
import socket
from contextlib import AsyncExitStack
from hashlib import sha256

import asyncssh
import pytest
from asyncssh.packet import Boolean, String

from racetui.server.front_end import listening_on
from racetui.server.ssh.connection import Connection
from tests.server.support import ATTRACT, new_key, until


def folders(server, *keys):
    kept = server.home / "ssh" / "kept"
    return [(kept / sha256(key.public_data).hexdigest()).exists() for key in keys]


async def test_naming_a_key_without_proving_it_opens_nobodys_folder(server):
    owner = new_key()
    [unproven] = asyncssh.load_keypairs([new_key()])
    unproven.public_data = unproven.key_public_data = owner.public_data
    async with server.visit(unproven, password=""):
        assert folders(server, owner) == [False]
        assert len(server.visit_folders) == 1


async def test_a_client_that_names_one_key_and_signs_with_another_is_the_second(
    server, monkeypatch
):
    named, signed = new_key(), new_key()
    send = asyncssh.SSHClientConnection.send_userauth_request

    async def name_another_first(connection, method, *arguments, key=None, **options):
        if key:
            query = (Boolean(False), String(named.algorithm), String(named.public_data))
            await send(connection, b"publickey", *query)
        await send(connection, method, *arguments, key=key, **options)

    monkeypatch.setattr(asyncssh.SSHClientConnection, "send_userauth_request", name_another_first)
    monkeypatch.setattr(asyncssh.auth._ClientPublicKeyAuth, "_start", sign_at_once)
    async with server.visit(signed):
        assert folders(server, named, signed) == [False, True]


async def sign_at_once(auth):
    """Sends the signed request without asking first, and ignores replies to other requests."""
    auth._keypair = await auth._conn.public_key_auth_requested()
    auth._packet_handlers = {asyncssh.auth.MSG_USERAUTH_PK_OK: lambda *_: None}
    await auth._send_signed_request()


def test_the_key_that_signed_counts_in_whatever_order_keys_are_looked_at():
    connection, signer = Connection(None, set(), ""), new_key()
    signed, named = signer.convert_to_public(), new_key().convert_to_public()
    signature = signer.sign(b"request", signer.algorithm)
    for key in (signed, named):
        connection.validate_public_key("ann", key)
    assert not named.verify(b"request", signature)
    assert connection.key == ""
    assert signed.verify(b"request", signature)
    assert connection.key == sha256(signer.public_data).hexdigest()


async def test_thirty_who_arrive_together_are_all_greeted(server):
    async with AsyncExitStack() as stack:
        for _ in range(30):  # Each stays unauthenticated while the rest arrive.
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            stack.callback(writer.close)
            assert await reader.readline() == b"SSH-2.0-racetui\r\n"


@pytest.mark.parametrize("window", [4096, 2**32 - 1])
async def test_a_client_that_stops_reading_stalls_only_its_own_game(server, window):
    small_buffers = socket.socket()
    small_buffers.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    small_buffers.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    small_buffers.connect(("127.0.0.1", server.port))
    async with server.visit(window=window, size=(200, 60), sock=small_buffers) as visitor:
        [_, game] = server.family
        reader = visitor.channel if window == 4096 else visitor.connection._transport
        reader.pause_reading()
        # Each new size is a whole screen, until the game can send no more.
        written, still = 0, 0
        for width in range(10_000):
            visitor.channel.change_terminal_size(200 + width % 50, 60)
            await asyncio.sleep(0.05)
            was, written = written, game.io_counters().write_chars
            still = still + 1 if was == written and game.status() == "sleeping" else 0
            if still == 10:
                break
            assert written < 1_000_000, "The server takes all that the game draws."
        async with server.visit(sees=ATTRACT):
            pass
        visitor.channel.change_terminal_size(200, 60)
        reader.resume_reading()
        visitor.type(b"q")
        assert await visitor.leaves() == "Thanks for racing."


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6")
async def test_listening_on_every_ipv6_address_lets_ipv4_in_too():
    callers = []

    def greet(_, writer):
        callers.append(writer.get_extra_info("peername")[0])
        writer.close()

    async with await asyncio.start_server(greet, **listening_on("::", 0)) as listener:
        _, writer = await asyncio.open_connection("127.0.0.1", listener.sockets[0].getsockname()[1])
        await until(lambda: callers)
        writer.close()
    assert callers == ["::ffff:127.0.0.1"]
