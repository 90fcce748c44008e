"""A kernel in this very environment, whatever kernels and IPython start-up files the user has."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import AsyncKernelManager


class OwnKernel(AsyncKernelManager):
    def __init__(self, cwd: Path, scratch: Path, environment: dict[str, str]) -> None:
        super().__init__(kernel_name="python3", connection_file=str(scratch / "kernel.json"))
        # Kernels that start together can pick the same TCP ports. A socket's path has a length limit.
        if sys.platform != "win32" and len(os.fsencode(scratch)) < 90:
            self.transport, self.ip = "ipc", str(scratch / "k")
        self._cwd = cwd
        self._environment = os.environ | {"IPYTHONDIR": str(scratch / "ipython")} | environment

    @property
    def kernel_spec(self) -> KernelSpec:
        launcher = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        return KernelSpec(argv=[*launcher, "--HistoryManager.enabled=False", "--log-level=ERROR"], language="python")

    async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
        await self._async_start_kernel(**options | {"cwd": str(self._cwd), "env": self._environment})

    def kill(self) -> None:
        """End the kernel and whatever it started. Any thread may call this."""
        process = getattr(self.provisioner, "process", None)
        if process is None or process.poll() is not None:
            return
        with suppress(psutil.NoSuchProcess):
            kernel = psutil.Process(process.pid)
            for member in (*kernel.children(recursive=True), kernel):
                with suppress(psutil.NoSuchProcess):
                    member.kill()
        process.wait()
