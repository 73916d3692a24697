"""Makes running pages: whole pages, half pages and the pages of a booklet."""
