"""A kernel that has made a factory's report, kept for the company's. A new one takes longer to start than that."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportlib.notebook.stopping import KERNEL_FOLDER, scratch_folder

if TYPE_CHECKING:
    from reportlib.notebook.kernel import OwnKernel

# Without the freeze, `reset` would search every imported library for garbage.
_START_AGAIN = """__import__("gc").freeze()
get_ipython().reset()
__import__("os").environ.update({environment!r})
__import__("reportlib.notebook.stopping").notebook.stopping.exit_with_launcher()"""
_RESET_SECONDS = 30


class SpareKernel:
    """Holds one idle kernel at most. Any thread may use it."""

    def __init__(self) -> None:
        self._idle: tuple[OwnKernel, ExitStack] | None = None
        self._lock = threading.Lock()

    @contextmanager
    def kernel(self, cwd: Path, environment: dict[str, str], *, reuse: bool, keep: bool) -> Iterator["OwnKernel"]:
        """The idle kernel if `reuse`, or else a new one. With `keep`, it is kept unless the block fails."""
        from reportlib.notebook.kernel import OwnKernel

        with ExitStack() as ending:
            idle = self._exchange(None)
            if idle and reuse and _is_reset(idle[0], environment):
                kernel = idle[0]
                ending.push(idle[1])
            else:
                if idle:
                    idle[1].close()
                kernel = OwnKernel(folder := ending.enter_context(scratch_folder()))
                ending.callback(kernel.close)
                kernel.launch(cwd, environment | {KERNEL_FOLDER: str(folder)})
            yield kernel
            if keep and (other := self._exchange((kernel, ending.pop_all()))):
                other[1].close()

    def close(self) -> None:
        if idle := self._exchange(None):
            idle[1].close()

    def _exchange(self, new: "tuple[OwnKernel, ExitStack] | None") -> "tuple[OwnKernel, ExitStack] | None":
        with self._lock:
            old, self._idle = self._idle, new
        return old


def _is_reset(kernel: "OwnKernel", environment: dict[str, str]) -> bool:
    """Clear its variables, and give it this run's environment. False if it has died."""
    client: Any = kernel.blocking_client()
    client.start_channels(iopub=False, stdin=False, hb=False, control=False)
    try:
        code = _START_AGAIN.format(environment=environment)
        return bool(client.execute(code, silent=True, reply=True, timeout=_RESET_SECONDS)["content"]["status"] == "ok")
    except TimeoutError:
        return False
    finally:
        client.stop_channels()
