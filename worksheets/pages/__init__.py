"""Lays a worksheet out as the pupils' PDF and the key. Knows no puzzle."""
