"""Loads what a released browser edition kept in IndexedDB, to put it into a browser again.

A release's `browser/storage.json` is `{"version": 1, "stores": {NAME: [[key, value], ...]}}`.
JSON has no bytes, so each Uint8Array stands there as `{"$Uint8Array.base64": "..."}`.

    page.evaluate(PUT_ENTRIES, entries("0.2.0"))
"""

import json
from pathlib import Path

BYTES = "$Uint8Array.base64"

PUT_ENTRIES = """(stores) => new Promise((resolve, reject) => {
  const withBytes = (_, value) => {
    const encoded = value?.["$Uint8Array.base64"];
    if (encoded === undefined) return value;
    return Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
  };
  const names = Object.keys(stores);
  const request = indexedDB.open("worksheets");
  request.onerror = () => reject(request.error);
  request.onupgradeneeded = () => names.forEach((name) => request.result.createObjectStore(name));
  request.onsuccess = () => {
    const transaction = request.result.transaction(names, "readwrite");
    for (const name of names) {
      for (const [key, value] of JSON.parse(JSON.stringify(stores[name]), withBytes)) {
        transaction.objectStore(name).put(value, key);
      }
    }
    transaction.onabort = () => reject(transaction.error);
    transaction.oncomplete = () => {
      request.result.close();
      resolve();
    };
  };
})"""
"""A script that stores the entries, with real bytes. Reload the page after it."""


def entries(release):
    """Return each store's `[key, value]` pairs, by the name of the store."""
    path = Path(__file__).parent / release / "browser" / "storage.json"
    return json.loads(path.read_text(encoding="utf-8"))["stores"]
