"""The server log, which goes to standard error."""

import logging

log = logging.getLogger("racetui.serve")


def start_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    log.setLevel(logging.INFO)
