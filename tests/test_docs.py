"""The manual's commands, files and Python examples really work, and its links lead somewhere."""

import doctest
import re
import shlex
import shutil

import pytest
from typer.testing import CliRunner

from racetui import api
from racetui.cli import COMMANDS, app
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
every_page = pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.stem
)

FEW_GAMES = "2"
WHOLE_FILE = re.compile(r"# ([\w./-]+\.(?:toml|json))\b")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def commands(page):
    """The arguments of each `racetui` line in a page's shell blocks."""
    for block in blocks(page, "sh"):
        for line in block.replace("\\\n", " ").splitlines():
            words = shlex.split(re.split(r" [>|] ", line)[0], comments=True)
            if words[:1] == ["racetui"]:
                yield words[1:]


def without_a_terminal(arguments):
    """The same command in plain lines and with few games, or None if it must be run by hand."""
    command = arguments[0] if arguments else "--ascii"
    if command in ("serve", "watch", "--ascii", "--install-completion"):
        return None
    if command == "sim":
        return [*arguments, "--games", FEW_GAMES, "--jobs", "1"]
    needs_text = command in ("play", "resume", "replay", "season") and "--markdown" not in arguments
    return [*arguments, "--text"] if needs_text else arguments


@every_page
def test_files_are_valid_and_commands_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "saves", "saves")
    files = {}
    for block in blocks(page, "toml"):
        if named := WHOLE_FILE.match(block):
            files[named[1]] = block
            (tmp_path / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / named[1]).write_text(block, encoding="utf-8")
    checks = [["check", name] for name in files]

    for arguments in [*checks, *commands(page)]:
        runnable = without_a_terminal(arguments) or [*arguments, "--help"]
        done = CliRunner().invoke(app, runnable, input="")
        assert done.exit_code == 0, f"{runnable}: {done.exception!r}\n{done.output}"


@every_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    """The name that GitHub gives to each heading."""
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@every_page
def test_links_to_sections_name_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8"))
    broken = [
        f"{target}#{anchor}"
        for target, anchor in links
        if anchor not in anchors(page.parent / (target or page.name))
    ]
    assert broken == []


def test_every_flag_in_the_manual_is_in_some_commands_help():
    helps = [CliRunner().invoke(app, [*name, "--help"]).output for name in [[], *zip(COMMANDS)]]
    pages = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    named = set(re.findall(r"[`\[](--[a-z][a-z-]*)", pages))
    assert named - set(re.findall(r"--[a-z][a-z-]*", "".join(helps))) == set()


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme] == []


def test_the_command_line_page_shows_every_command():
    page = (ROOT / "docs/scripting.md").read_text(encoding="utf-8")
    assert [command for command in COMMANDS if f"`racetui {command}" not in page] == []


def test_the_apis_examples_run_and_cover_every_public_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = ROOT / "docs/scripting.md"
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, "api", "", 0
    )

    outcome = doctest.DocTestRunner().run(examples)

    assert outcome.failed == 0 < outcome.attempted
    assert [name for name in api.__all__ if name not in page.read_text(encoding="utf-8")] == []
