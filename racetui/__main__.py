"""`python -m racetui`, which is the `racetui` command."""

from racetui.cli import main

if __name__ == "__main__":
    main()
