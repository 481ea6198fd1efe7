"""What differs on Windows and macOS, as far as any system can show it. smoke.py has the rest."""

import resource
import sqlite3
import subprocess
import sys
import tomllib
from pathlib import Path

import ifaddr
import pytest
from packaging.requirements import Requirement

from crowdwords.errors import SetupError
from crowdwords.http.links import lan_address
from crowdwords.serving.lifetime import raise_file_limit
from crowdwords.serving.listeners import listen
from crowdwords.storage.engines import sqlite_engines
from tests.servers import ENVIRONMENT, crowdwords

pytestmark = pytest.mark.unforked

ROOT = Path(__file__).parents[2]


def crowdwords_after(code, *arguments):
    program = f"import sys; from crowdwords.cli import main; {code}; main()"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, timeout=120)


def test_the_smoke_test_passes_here_and_no_file_is_read_in_the_system_s_encoding():
    strict = {
        "PYTHONWARNDEFAULTENCODING": "1",
        "PYTHONWARNINGS": "error::EncodingWarning",
        "PYTHONIOENCODING": "cp1252",  # As in a pipe on a western Windows.
    }
    command = [sys.executable, Path(__file__).with_name("smoke.py"), "--players", "20"]
    done = subprocess.run(command, env=ENVIRONMENT | strict, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "All is well" in done.stdout


@pytest.mark.parametrize(
    ("system", "machine", "expected"),
    [
        ("win32", "AMD64", {"winloop", "psycopg[binary]"}),
        ("win32", "ARM64", {"winloop"}),
        ("darwin", "arm64", {"uvloop", "psycopg[binary]"}),
        ("linux", "x86_64", {"uvloop", "psycopg[binary]"}),
        ("linux", "aarch64", {"uvloop", "psycopg[binary]"}),
    ],
)
def test_each_system_installs_only_what_is_built_for_it(system, machine, expected):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    there = {"sys_platform": system, "platform_machine": machine}
    needed = {
        each.name + "".join(f"[{extra}]" for extra in each.extras)
        for each in map(Requirement, project["dependencies"])
        if each.marker and each.marker.evaluate(there)
    }
    assert needed == expected


def test_only_postgresql_needs_its_driver(server, tmp_path):
    without = "sys.modules['psycopg'] = None"
    assert (
        crowdwords_after(without, "backup", tmp_path / "b", "--data", server.data).returncode == 0
    )
    refused = crowdwords_after(without, "admin-link", "--database", "postgresql://127.0.0.1/words")
    assert refused.stderr == "--database needs PostgreSQL's libpq. Put it on the PATH.\n"


def test_an_old_sqlite_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"SQLite 3\.35"):
        sqlite_engines(tmp_path / "database")


def test_windows_refuses_workers_in_one_line(tmp_path):
    windows = "import crowdwords.serving.workers, crowdwords.cli.welcome, types; "
    windows += "sys.modules['crowdwords.cli.serve'].sys = types.SimpleNamespace(platform='win32')"
    refused = crowdwords_after(windows, "serve", "--data", tmp_path, "--workers", 2)
    assert refused.stderr == "--workers needs Linux or macOS. On Windows, leave it out.\n"


def test_workers_on_macos_share_one_socket(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    first, second = listen("127.0.0.1", 0, 2)
    first.close()
    assert second is first


@pytest.mark.parametrize(("hard", "expected"), [(resource.RLIM_INFINITY, 61_440), (4096, 4096)])
def test_macos_gets_as_many_files_as_its_kernel_allows(monkeypatch, hard, expected):
    asked = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "check_output", lambda _: b"61440\n")
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, hard))
    monkeypatch.setattr(resource, "setrlimit", lambda _, limits: asked.append(limits))
    assert raise_file_limit() == expected
    assert asked == [(expected, hard)]


def test_a_path_with_two_leading_slashes_is_not_a_host(server, tmp_path):
    backup = f"/{tmp_path}/backup"
    assert crowdwords("backup", backup, "--data", f"/{server.data}").returncode == 0
    assert crowdwords("restore", backup, "--data", tmp_path / "new").returncode == 0


@pytest.mark.parametrize(
    ("description", "address"),
    [
        ("Hyper-V Virtual Ethernet Adapter", "172.22.96.1"),  # WSL's.
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("TAP-Windows Adapter V9", "10.8.0.6"),
        ("WireGuard Tunnel", "10.2.0.2"),
        ("Famatech Radmin VPN Ethernet Adapter", "26.1.2.3"),
        ("An overlay network that we have never heard of", "100.64.0.7"),
        ("Realtek PCIe GbE Family Controller", "169.254.3.4"),  # Unplugged.
        ("bridge100", "192.168.64.1"),
        ("utun3", "10.0.0.9"),
        ("docker0", "172.17.0.1"),
    ],
)
def test_the_qr_code_has_the_address_of_the_real_network(monkeypatch, description, address):
    listed = {description: address, "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.200.20"}
    adapters = [
        ifaddr.Adapter("{846EE342-7039-11DE-9D20-806E6F6E6963}", name, [ifaddr.IP(ip, 24, name)])
        for name, ip in listed.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_address() == "192.168.200.20"


def test_a_system_that_lists_no_adapters_has_no_address(monkeypatch):
    def refuse():
        raise OSError("not supported")

    monkeypatch.setattr(ifaddr, "get_adapters", refuse)
    assert lan_address() is None
