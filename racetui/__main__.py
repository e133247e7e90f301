"""The `racetui` command, and `python -m racetui`."""

import gc


def main() -> None:
    # Imports and simulations make many objects and few cycles, so collect less often.
    gc.set_threshold(20_000)
    from racetui import cli

    cli.main()


if __name__ == "__main__":
    main()
