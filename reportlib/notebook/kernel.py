"""A kernel in this Python environment, whatever kernels and IPython start-up files the user has."""

import math
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

import psutil
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import ensure_event_loop, run_sync

from reportlib.notebook.stopping import kill_children

_FIRST_CODE = "__import__('reportlib.notebook.stopping').notebook.stopping.exit_with_launcher(); pass"


class _Client(AsyncKernelClient):
    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """jupyter_client's own then waits 0.2 s to discard early messages, which nbclient passes over anyway."""
        deadline = time.monotonic() + (timeout or math.inf)
        while await self.is_alive() and time.monotonic() < deadline:
            self.kernel_info()
            with suppress(Empty):
                await self.get_shell_msg(timeout=1)
                await self.get_iopub_msg(timeout=0.2)  # until one arrives, a cell's output would be lost
                return
        raise RuntimeError("The kernel did not start.")


class OwnKernel(AsyncKernelManager):
    def __init__(self, scratch: Path) -> None:
        ensure_event_loop(prefer_selector_loop=True)  # zmq cannot use the default loop of Windows
        super().__init__(kernel_name="python3", connection_file=str(scratch / "kernel.json"))
        self.client_factory = _Client
        # Kernels that start together can pick the same TCP ports. A socket's path has a length limit.
        if sys.platform != "win32" and len(os.fsencode(scratch)) < 90:
            self.transport, self.ip = "ipc", str(scratch / "k")
        self._clients: list[AsyncKernelClient] = []
        self._profile = scratch / "ipython"

    def launch(self, cwd: Path, environment: dict[str, str]) -> None:
        variables = os.environ | {"IPYTHONDIR": str(self._profile)} | environment
        variables.pop("JPY_PARENT_PID", None)
        # Independent, because ipykernel's own watch on its parent would exit before `exit_with_launcher` cleans up.
        # Its stdout carries only a banner: what cells print goes into the notebook.
        run_sync(self.start_kernel)(cwd=str(cwd), env=variables, independent=True, stdout=subprocess.DEVNULL)

    @property
    def kernel_spec(self) -> KernelSpec:
        launcher = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        options = ["--HistoryManager.enabled=False", "--log-level=ERROR", f"--IPKernelApp.code_to_run={_FIRST_CODE}"]
        return KernelSpec(argv=[*launcher, *options], language="python")

    def client(self, **options: Any) -> AsyncKernelClient:  # type: ignore[override]
        self._clients.append(super().client(**options))
        return self._clients[-1]

    def close(self) -> None:
        """nbclient does not close a kernel manager that it was given, or that manager's sockets."""
        self.kill()
        for client in self._clients:
            client.stop_channels()
        run_sync(self.cleanup_resources)()

    def kill(self) -> None:
        """End the kernel and whatever it started. Any thread may call this."""
        process = getattr(self.provisioner, "process", None)
        if process is None or process.poll() is not None:
            return
        with suppress(psutil.NoSuchProcess):
            kill_children(psutil.Process(process.pid))
        process.kill()
        process.wait()
