import gc
from contextlib import suppress

from racetui.cli.loading import loading


def test_the_collector_is_off_while_loading_and_on_again_even_after_an_error():
    with suppress(KeyError), loading():
        assert not gc.isenabled()
        raise KeyError
    assert gc.isenabled()
