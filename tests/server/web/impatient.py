"""`racetui`, which keeps a visit for only a moment after its page has closed."""

import racetui.server.limits
from racetui.cli import main

if __name__ == "__main__":
    racetui.server.limits.RELOAD_SECONDS = 0.05
    main()
