"""The SSH host key, by which clients recognise this server."""

import os
import shlex
import stat
from pathlib import Path

import asyncssh

from racetui.server.log import log
from racetui.storage.errors import FileError, cause_of


def host_key(path: Path) -> asyncssh.SSHKey:
    """Reads the key, having made it if there is none. Raises `FileError`."""
    try:
        if not path.exists():
            _make(path)
        key = asyncssh.read_private_key(path)
        if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
            log.warning(
                "Warning: other users can read or change the host key, and so pose as this server. "
                "Run: chmod 600 %s",
                shlex.quote(str(path)),
            )
        return key
    except OSError as error:
        raise FileError(path, f"the host key cannot be used: {cause_of(error)}") from None
    except asyncssh.KeyImportError:
        cause = "this is not a private key without a passphrase. Move it away to have a new one"
        raise FileError(path, cause) from None


def _make(path: Path) -> None:
    """Writes a new key, which is private from its first byte and whole before it has its name."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    draft.touch(mode=0o600)
    draft.write_bytes(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    draft.replace(path)
