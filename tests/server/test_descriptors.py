"""A descriptor stays open in its sender until it has been received, as macOS needs."""

import socket
from select import select

import psutil

from racetui.server.descriptors import receive_descriptors, send_descriptors
from tests.server.support import until


async def test_a_descriptor_is_held_until_it_has_been_received_and_no_longer():
    (sender, receiver), (kept, sent) = socket.socketpair(), socket.socketpair()
    with sender, receiver, kept, sent:
        process = psutil.Process()
        before = process.num_fds()
        send_descriptors(sender, b"+", [sent.fileno()])
        assert process.num_fds() == before + 3, "Its copy, and the two ends of the receipt."
        message, [descriptor] = receive_descriptors(receiver, 1, 1)
        with socket.socket(fileno=descriptor) as received:
            received.sendall(message)
        assert kept.recv(1) == b"+"
        await until(lambda: process.num_fds() == before)


async def test_a_descriptor_is_let_go_if_its_receiver_has_died(monkeypatch):
    monkeypatch.setattr("racetui.server.descriptors.RECEIPT_SECONDS", 0)
    (sender, receiver), (kept, sent) = socket.socketpair(), socket.socketpair()
    with sender, receiver, sent:
        send_descriptors(sender, b"+", [sent.fileno()])
    with kept:
        await until(lambda: select([kept], [], [], 0)[0])
        assert kept.recv(1) == b""
