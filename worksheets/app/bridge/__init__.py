"""What the page may ask of the core. This runs in the browser's worker, and touches no disk.

A call is a function from a `Request` to a `Reply`, and `calls.py` lists them all. The TypedDicts
in its signature are the JSON that travels. After changing one, run `tools/write_page_types.py`.
"""
