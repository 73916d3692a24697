"""The lock that lets one thread at a time use reportlab, fontTools, PDFium, Cairo or openpyxl.

These libraries keep state that all documents share. Also, two threads that import one of them at
once can each get a half-loaded module.
"""

import os
import threading

LIBRARIES = threading.RLock()

# A worker that is forked while another thread holds the lock would wait for it forever.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=LIBRARIES.acquire,
        after_in_parent=LIBRARIES.release,
        after_in_child=LIBRARIES.release,
    )
