"""One thread at a time may use reportlab, fontTools, PDFium, Cairo or openpyxl.

They keep state that all documents share, and two threads that import one of them at once can
each get half of it.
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
