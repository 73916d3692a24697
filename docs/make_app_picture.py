"""Takes the README's picture of the browser edition: `python -m docs.make_app_picture FILE.html`"""

import io
import sys
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from tests.browser.driving import Teacher, launched

if __name__ == "__main__":
    with sync_playwright() as playwright:
        window = {"viewport": {"width": 1440, "height": 860}, "locale": "en-GB"}
        teacher = Teacher(launched(playwright).new_page(**window))
        teacher.page.goto(Path(sys.argv[1]).resolve().as_uri())
        teacher.template("A party at the castle")
        teacher.card(2)
        teacher.wait()
        teacher.page.locator(".scroller").evaluate("pages => pages.scrollTo(0, 0)")
        teacher.page.wait_for_timeout(1000)
        picture = Image.open(io.BytesIO(teacher.page.screenshot())).convert("RGB")
    framed = ImageOps.expand(picture, 1, "#868e96").quantize(128)
    framed.save(Path(__file__).parent / "images" / "app.png", optimize=True)
