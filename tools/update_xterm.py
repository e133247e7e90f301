"""Fetches the web page's copy of xterm.js: `python tools/update_xterm.py`. It needs npm.

To update, change the versions below, run this and then `make test-browser`. The files are the
makers' own, unchanged, and npm checks each package against the registry's digest.
"""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

VERSIONS = {
    "xterm": "6.0.0",
    "addon-fit": "0.11.0",
    "addon-unicode11": "0.9.0",
    "addon-web-links": "0.12.0",
    "addon-webgl": "0.19.0",
}
FOLDER = Path(__file__).parents[1] / "racetui/server/web/static/xterm"


def files_of(name, version):
    """The files that the page needs from one package, by the names that they have here."""
    wanted = {f"{name}.js": f"lib/{name}.mjs", f"{name}.LICENSE": "LICENSE"}
    if name == "xterm":
        wanted["xterm.css"] = "css/xterm.css"
    with tempfile.TemporaryDirectory() as downloads:
        command = ["npm", "pack", "--loglevel=error", f"@xterm/{name}@{version}"]
        subprocess.run(command, cwd=downloads, check=True)
        [archive] = Path(downloads).iterdir()
        with tarfile.open(archive) as package:
            return {
                ours: package.extractfile(f"package/{theirs}").read()
                for ours, theirs in wanted.items()
            }


def main():
    files = {"VERSIONS": "".join(f"@xterm/{n} {v}\n" for n, v in VERSIONS.items()).encode()}
    for name, version in VERSIONS.items():
        files |= files_of(name, version)
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for name, content in files.items():
        (FOLDER / name).write_bytes(content)


if __name__ == "__main__":
    main()
