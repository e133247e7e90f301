"""`python -m racetui`."""

from racetui.cli import main

if __name__ == "__main__":
    main()
