"""The docs name everything that exists, and link only to what does."""

import dataclasses
import re
import tomllib
from pathlib import Path

import pytest
import typer
from prometheus_client import REGISTRY

from crowdwords.cli import commands
from crowdwords.cli.options import flag_of
from crowdwords.settings import Settings
from crowdwords.wordle.routes.hosting import RoomSettings

ROOT = Path(__file__).parents[1]
DOCS = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md")}
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("wordlists/*.md")])


@pytest.mark.parametrize("name", Settings.model_fields)
def test_each_setting_is_documented_with_its_default(name):
    default = Settings.model_fields[name].default
    shown = f" | `{default}` |" if default and name != "data" else " |"
    assert f"| `{flag_of(name)}`{shown}" in DOCS["configuration.md"]


def test_each_command_and_its_options_are_documented():
    for name, command in typer.main.get_command(commands).commands.items():
        assert f"`crowdwords {name}" in DOCS["configuration.md"]
        for flag in (opt for each in command.params for opt in each.opts if opt.startswith("--")):
            assert f"`{flag}`" in DOCS["configuration.md"]


def test_each_room_setting_and_metric_is_documented():
    for field in dataclasses.fields(RoomSettings):
        assert f"| `{field.name}` |" in DOCS["protocol-wordle.md"] + DOCS["protocol.md"]
    for metric in REGISTRY.collect():
        assert not metric.name.startswith("crowdwords") or metric.name in DOCS["operating.md"]


def test_the_readme_leads_to_every_page():
    linked = (ROOT / "README.md").read_text(encoding="utf-8") + DOCS["architecture.md"]
    assert [name for name in DOCS if f"{name})" not in linked] == []


def test_each_picture_is_shown():
    shown = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [file.name for file in ROOT.glob("docs/images/*") if file.name not in shown] == []


def test_the_docs_name_this_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert set(re.findall(r"crowdwords-([\d.]+)-py3", text)) == {project["version"]}
    assert f"\n## {project['version']}" in text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r'\]\((?!http)([^)]+)\)|src="([^"]+)"', text):
        path, _, anchor = "".join(link).partition("#")
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
