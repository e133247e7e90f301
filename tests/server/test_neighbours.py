"""No visitor disturbs another, or leaves anything behind."""

import asyncio
import os
import signal

import psutil

from tests.server.support import MENU, QUESTION, until

CRASH, SPIN = b"\x1b[15~", b"\x1b[17~"


async def plays_on(visitor):
    await visitor.press("m", MENU)
    await visitor.press("11", QUESTION)


async def test_a_crash_is_one_line_for_its_visitor_and_a_traceback_for_the_host(rigged):
    async with rigged.visit() as neighbour, rigged.visit() as visitor:
        visitor.type(CRASH)
        assert await visitor.leaves() == "Sorry, the game has crashed. The host has the details."
        assert visitor.is_restored
        assert b"ValueError" not in visitor.output
        await rigged.logs("ValueError: rigged to fail")
        assert "in crash" in rigged.log
        await plays_on(neighbour)


async def test_a_game_that_is_killed_outright_still_leaves_a_sound_terminal(server):
    async with server.visit() as visitor:
        os.kill(server.family[1].pid, signal.SIGKILL)
        assert "crashed" in await visitor.leaves()
        assert visitor.is_restored


async def test_a_game_stuck_in_a_loop_holds_up_nobody_and_ends_with_its_connection(rigged):
    async with rigged.visit() as visitor:
        [_, stuck] = rigged.family
        visitor.type(SPIN)
        async with rigged.visit() as neighbour:
            await plays_on(neighbour)
        assert stuck.is_running()
    await rigged.empties()


async def test_a_pasted_megabyte_is_dropped_with_a_word_and_both_play_on(server):
    async with server.visit() as neighbour, server.visit() as visitor:
        visitor.type(b"\x1b[200~")
        visitor.type(b"q" * 1_000_000 + b"\x1b[201~")
        # The notice passes, so it is looked for while the neighbour plays.
        await asyncio.gather(visitor.sees("too much input"), plays_on(neighbour))
        await until(lambda: visitor.channel.get_write_buffer_size() == 0)
        while MENU not in visitor.text:
            await asyncio.sleep(0.6)
            visitor.type(b"m")
        assert not visitor.has_left


async def test_200_visits_leave_processes_descriptors_files_and_memory_as_they_were(rigged):
    server = rigged
    host = [psutil.Process(server.process.pid), server.rooms_process, *server.family]

    async def call(number):
        """Half stay for the first frame, and then quit or are cut off. Half go at once."""
        async with server.visit(sees="") as visitor:
            if number % 4 in (1, 2):
                await until(lambda: b"wheel" in visitor.output)
            if number % 4 == 1:
                visitor.type(b"q")
                await visitor.leaves()
            elif number % 4 in (2, 3):
                visitor.connection.abort()

    async def after(visits):
        for first in range(0, visits, 10):
            await asyncio.gather(*map(call, range(first, first + 10)))
            server.process.send_signal(signal.SIGUSR1)  # Garbage is no leak.
        await server.empties()
        await until(lambda: len(host[0].net_connections("inet")) == 1)
        return [each.num_fds() for each in host], sum(each.memory_info().rss for each in host)

    logged = len(server.log)
    descriptors, memory = await after(10)
    later_descriptors, later_memory = await after(200)
    assert later_descriptors == descriptors
    assert later_memory - memory < 2_000_000, "Keeping each closed connection would cost 6 MB."
    assert server.family == host[2:]
    assert server.visit_folders == []
    assert "Traceback" not in server.log[logged:]


async def test_a_silent_host_makes_way_and_is_back_in_the_room_on_waking(rigged):
    async with (
        rigged.visit(username="race-sleepy", sees="host") as sleeper,
        rigged.visit(username="race-sleepy", sees="host") as other,
    ):
        assert "◂ Dust Bowl" not in other.text
        sleeper.connection._transport.pause_reading()
        await other.sees("◂ Dust Bowl")
        assert other.text.count(" open") == 5
        sleeper.connection._transport.resume_reading()
        await until(lambda: other.text.count(" open") == 4, lambda: other.text)
        await sleeper.press("\r", "Not ready")
