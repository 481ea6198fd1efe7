"""Firefox and WebKitGTK, driven over WebDriver. `make browsers` installs them and runs this."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver

from tests.other_browsers.page import Page


def program(name):
    found = shutil.which(name)
    assert found, f"{name} is not on PATH: run make browsers."
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(scope="session", params=[webkit, firefox], ids=["webkit", "firefox"])
def browser(request):
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        yield driver


@pytest.fixture
def page(browser):
    yield Page(browser)
    browser.get("about:blank")
