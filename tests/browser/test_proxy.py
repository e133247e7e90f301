"""The manual's nginx example, as it is written but for its addresses and certificate."""

import os
import re
import shutil
import socket
import subprocess

import pytest

from tests.browser.support import Tab
from tests.server.support import PATIENCE, serving, until
from tests.server.web.support import url_in
from tests.support import ROOT

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


def write_configuration(folder, port, upstream):
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    files = "-keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"openssl {certificate} {files}".split(), cwd=folder, check=True)
    example = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
    for written, here in (
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("/etc/letsencrypt/live/race.example.org", str(folder)),
        ("http://127.0.0.1:8080", upstream),
    ):
        assert written in example
        example = example.replace(written, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
        f"http {{ access_log off; {temporary} {example} }}"
    )


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
@pytest.mark.in_one_browser
async def test_a_room_is_joined_and_reloaded_through_nginx_with_tls(tmp_path, browser):
    port = free_port()
    url = f"https://localhost:{port}"
    with serving(tmp_path, "--web-port", "0", "--web-url", url) as server:
        write_configuration(tmp_path, port, url_in(server.log))
        nginx = subprocess.Popen([NGINX, "-e", "stderr", "-c", tmp_path / "nginx.conf"])
        try:
            await until((tmp_path / "nginx.pid").exists)
            tab = Tab(browser, f"{url}/race/friday/")
            tab.sees(f"{url}/race/friday")
            tab.press("n", "Your nickname")
            browser.refresh()
            tab.sees("Your nickname")
            [cookie] = browser.get_cookies()
            assert cookie["secure"]

            direct = Tab(browser, url_in(server.log))
            direct.until(lambda: "did not let this page connect" in direct.notice)
        finally:
            nginx.terminate()
            nginx.wait(PATIENCE)
