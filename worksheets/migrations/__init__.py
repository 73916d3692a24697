"""Reads what users stored with earlier releases. No other Python code knows of those releases.

`tests/released/` has files from each release, and the browser migrates the form of its own
storage in `app/page/src/state/migrations.ts`.
"""
