"""Starts Chromium, Firefox or WebKit through its WebDriver."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

DRIVERS = {"chromium": "chromedriver", "firefox": "geckodriver", "webkit": "WebKitWebDriver"}

CHROMIUM_FLAGS = [
    *("--headless", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    # Each window would otherwise spend over a second preparing its address bar.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
]


def chosen():
    """The browsers that BROWSERS names, or else those whose drivers are on the PATH."""
    installed = [name for name, driver in DRIVERS.items() if shutil.which(driver)]
    return os.environ.get("BROWSERS", "").split() or installed or ["chromium"]


@contextmanager
def started(name, has_webgl=False):
    """A browser with a new profile. WebGL is slow with no graphics card, so it is off at will."""
    driver = shutil.which(DRIVERS[name])
    assert driver, f"Put {DRIVERS[name]} on the PATH, or leave {name} out of BROWSERS."
    start = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[name]
    with start(driver, has_webgl) as browser:
        yield browser


def set_viewport(browser, width, height):
    """Gives the page this size, which may be less than a window can have."""
    if browser.name == "chrome":
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    elif browser.name == "firefox":
        size = {"width": width, "height": height}
        browser.browsing_context.set_viewport(context=browser.current_window_handle, viewport=size)
    else:
        frame = browser.execute_script(
            "return [outerWidth - innerWidth, outerHeight - innerHeight]"
        )
        browser.set_window_size(width + frame[0], height + frame[1])


def _chromium(driver, has_webgl):
    options = webdriver.ChromeOptions()
    options.binary_location = os.environ.get("CHROMIUM") or shutil.which("chromium") or ""
    options.accept_insecure_certs = True
    options.unhandled_prompt_behavior = "ignore"
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    graphics = (
        ["--enable-unsafe-swiftshader"] if has_webgl else ["--disable-gpu", "--disable-3d-apis"]
    )
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in (*CHROMIUM_FLAGS, *graphics, *as_root):
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def _firefox(driver, has_webgl):
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.accept_insecure_certs = True
    options.unhandled_prompt_behavior = "ignore"
    options.enable_bidi = True
    options.set_preference("webgl.disabled", not has_webgl)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@contextmanager
def _webkit(driver, has_webgl):
    """WebKitGTK, which has no headless mode and so gets a virtual display."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1700x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            environment = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.accept_insecure_certs = True
            options.unhandled_prompt_behavior = "ignore"
            service = webdriver.WebKitGTKService(driver, env=environment)
            with webdriver.WebKitGTK(options, service) as browser:
                yield browser
        finally:
            display.terminate()
