"""Passing open descriptors to another process, over a Unix socket.

On macOS a descriptor can be lost if its sender closes it before it has been received. So each
message also carries a pipe, on which the receiver says that it has arrived.
"""

import asyncio
import os
import socket
from collections.abc import Sequence
from contextlib import ExitStack, suppress

RECEIPT_SECONDS = 10
"""How long descriptors are held for a receiver that says nothing, because it has died."""


def send_descriptors(channel: socket.socket, message: bytes, descriptors: Sequence[int]) -> None:
    """Sends copies of `descriptors`, so the caller may close its own at once. Raises `OSError`."""
    loop = asyncio.get_running_loop()
    with ExitStack() as opened:

        def hold(descriptor: int) -> int:
            opened.callback(os.close, descriptor)
            return descriptor

        receipt, their_receipt = map(hold, os.pipe())
        copies = [hold(os.dup(each)) for each in descriptors]
        socket.send_fds(channel, [message], [their_receipt, *copies])
        held = opened.pop_all()
    held.callback(loop.call_later(RECEIPT_SECONDS, held.close).cancel)
    held.callback(loop.remove_reader, receipt)
    loop.add_reader(receipt, held.close)


def receive_descriptors(channel: socket.socket, size: int, most: int) -> tuple[bytes, list[int]]:
    """A message of up to `size` bytes, and up to `most` descriptors that were sent with it."""
    message, descriptors, _, _ = socket.recv_fds(channel, size, most + 1)
    if descriptors:
        receipt = descriptors.pop(0)
        with suppress(BrokenPipeError):
            os.write(receipt, b"+")
        os.close(receipt)
    return message, descriptors
