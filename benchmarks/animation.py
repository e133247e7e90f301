"""What a second of a race's animation costs: `python benchmarks/animation.py [RACETUI...]`.

It runs each racetui, or else this one, in a terminal of its own, and counts the bytes that it
writes and the CPU time that it takes. A player presses Enter whenever the screen is still, and the
time that it stood still does not count. It needs Linux.
"""

import argparse
import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
from pathlib import Path
from time import monotonic

SIZES = ((80, 24), (120, 40))
STILL = 0.8
"""The seconds without a byte after which a question is taken to be waiting."""
SETTLING = 1.0


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(command, columns, rows, seconds):
    """The bytes and the seconds of CPU time in each second of animation."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        settings = {"RACETUI_HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        process = subprocess.Popen(command, env=os.environ | settings, **streams)
        try:
            os.read(ours, 1)
            watch(ours, SETTLING)
            before = cpu_seconds(process)
            sent = watch(ours, seconds)
            return sent / seconds, (cpu_seconds(process) - before) / seconds
        finally:
            process.kill()
            process.wait()
            os.close(ours)
            os.close(theirs)


def watch(terminal, seconds):
    """The bytes in so many seconds of animation."""
    sent, silences = 0, 0
    while seconds > 0:
        start = monotonic()
        if select.select([terminal], [], [], STILL)[0]:
            sent, silences = sent + len(os.read(terminal, 65536)), 0
            seconds -= monotonic() - start
        elif (silences := silences + 1) > 10:
            sys.exit("The race has stopped.")
        else:
            os.write(terminal, b"\r")
    return sent


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="*", default=[Path(sys.executable).with_name("racetui")])
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--seed", default="3")
    arguments = parser.parse_args()
    print(f"{'':<18}{'kB/s':>8}{'CPU':>8}")
    for columns, rows in SIZES:
        for seat, flags in (("playing", []), ("watching", ["--watch"])):
            for program in arguments.programs:
                command = [program, "play", "--edition", "2", "--seed", arguments.seed, *flags]
                sent, cpu = measure(command, columns, rows, arguments.seconds)
                case = f"{columns}×{rows} {seat}"
                print(f"{case:<18}{sent / 1000:8.1f}{cpu:8.1%}  {program}", flush=True)


if __name__ == "__main__":
    main()
