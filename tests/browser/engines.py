"""Drives the page in Chromium, Firefox or WebKitGTK.

Playwright drives only its own builds of Firefox and WebKit, so this uses WebDriver.
"""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driving import FLAGS, PATIENCE_MS, UNTIL_CALM

ENGINES = ("chromium", "firefox", "webkit")
PATIENCE_SECONDS = PATIENCE_MS / 1000


class Visitor:
    """Uses the page by what it says, as `driving.Teacher` does."""

    def __init__(self, driver, downloads):
        self.driver = driver
        self.downloads = downloads
        driver.set_script_timeout(PATIENCE_SECONDS)
        driver.set_window_size(1440, 900)

    def until(self, condition):
        waiting = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.1)
        try:
            return waiting.until(lambda _: condition())
        except TimeoutException as error:
            error.add_note(f"The page says: {self.text()[:2000]!r}")
            raise

    def text(self):
        return self.driver.execute_script("return document.body.innerText")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def last(self, xpath):
        return self.until(lambda: self.driver.find_elements(By.XPATH, xpath))[-1]

    def press(self, xpath):
        element = self.last(xpath)
        # WebDriver scrolls only to the edge, where a bar may cover the element.
        scroll = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"
        self.driver.execute_script(scroll, element)
        element.click()

    def click(self, name):
        is_named = f'@aria-label="{name}" or descendant-or-self::*[text()="{name}"]'
        self.press(f"//*[self::button or self::a or self::summary][{is_named}]")

    def field(self, label):
        has_label = f'@id=//label[normalize-space()="{label}"]/@for'
        return self.last(f'//*[@aria-label="{label}" or {has_label}]')

    def choose(self, label, choice):
        Select(self.field(label)).select_by_visible_text(choice)

    def card(self, number):
        self.press(f"(//*[@class='card-head']/button)[{number}]")

    def wait(self):
        self.driver.execute_async_script(f"({UNTIL_CALM})().then(arguments[0])")

    def wait_for_pages(self):
        self.until(lambda: self.all(".page canvas"))
        self.wait()

    def template(self, title):
        self.press(f'//*[@class="gallery"]//button[.//*[text()="{title}"]]')
        self.wait_for_pages()

    def reload(self):
        self.wait()
        self.driver.refresh()

    def pages(self):
        self.wait_for_pages()
        return [page.get_property("textContent") for page in self.all(".page .unseen")]

    def give(self, button, path):
        chooser = self.last(f'//button[.//*[text()="{button}"]]/following-sibling::input')
        chooser.send_keys(str(path))

    def download(self, name, file_name, save_as):
        """Click, wait until the browser has saved that file, and move it to `save_as`."""
        self.click(name)
        path = self.downloads / file_name
        # While it writes, each browser has a second file, or an empty one.
        self.until(lambda: list(self.downloads.iterdir()) == [path] and path.stat().st_size)
        return shutil.move(path, save_as)


def installed(*names):
    """Return a program's path. Selenium would try to download one that it is not given."""
    for name in names:
        if path := shutil.which(name):
            return path
    raise FileNotFoundError(f"{names[0]} is not installed. .ci/browser shows how to get it.")


@contextmanager
def started(engine, home, **variables):
    """Yield a visitor with a new browser, which keeps all its files in the folder `home`.

    The variables are added to the browser's environment.
    """
    downloads = home / "Downloads"
    downloads.mkdir(parents=True)
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **variables}
    with ExitStack() as stack:
        if engine == "chromium":
            driver = _chromium(downloads, environment)
        elif engine == "firefox":
            driver = _firefox(downloads, environment)
        else:
            environment["DISPLAY"] = stack.enter_context(_virtual_screen())
            # This is how GLib is told where downloads go.
            (home / ".config").mkdir()
            (home / ".config" / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
            driver = _webkit(environment)
        with driver:
            yield Visitor(driver, downloads)


def _chromium(downloads, environment):
    options = webdriver.ChromeOptions()
    options.binary_location = installed("chromium", "chromium-browser", "google-chrome")
    for flag in ("--headless", *FLAGS):
        options.add_argument(flag)
    if os.geteuid() == 0:
        # Chromium refuses to start its sandbox as root.
        options.add_argument("--no-sandbox")
    preferences = {"download.default_directory": str(downloads), "intl.accept_languages": "en-GB"}
    options.add_experimental_option("prefs", preferences)
    service = webdriver.ChromeService(installed("chromedriver"), env=environment)
    return webdriver.Chrome(options, service)


def _firefox(downloads, environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-GB")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    # Otherwise each PDF that is saved also opens in a new tab, and hides the page.
    options.set_preference("pdfjs.disabled", True)
    service = webdriver.FirefoxService(installed("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def _webkit(environment):
    environment = environment | {"LANGUAGE": "en_GB"}
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@contextmanager
def _virtual_screen():
    """Yield the name of a new X display, since WebKitGTK cannot run without one."""
    command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1300x24"]
    command += ["-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
