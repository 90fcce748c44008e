"""Start-up tuning. Each function is kept because it was measured to save time: see docs/performance.md."""

import atexit
import gc
import os
import sys


def collect_garbage_less_often() -> None:
    """By default, Python spends about a tenth of a run on scanning the libraries that it has imported, also at exit."""
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)


def use_one_blas_thread() -> None:
    """Call this before importing numpy. Our matrices are small, and each idle OpenBLAS thread keeps a core busy."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # kernels and child processes inherit it


def skip_uri_grammar() -> None:
    """Call this before importing papermill. It saves 0.4 s.

    JupyterLab installs rfc3987_syntax. Where that is present, importing jsonschema builds a URI grammar, which no
    notebook check uses.
    """
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
