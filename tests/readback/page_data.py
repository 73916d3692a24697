"""Reads the data out of the browser edition's file."""

import gzip
import json
import re
from base64 import b64decode


def page_data(html):
    return json.loads(gzip.decompress(b64decode("".join(re.findall("data-json>([^<]*)", html)))))
