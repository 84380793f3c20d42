"""Playing batches on a Ray cluster."""

import logging
import os
import site
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import manypaths
from manypaths.errors import BadInput, ManypathsError
from manypaths.lab.batches import Batch, Job

LOCAL = "local"
_PATIENCE_SECONDS = 0.1  # between looks at whether the run has been cancelled


@contextmanager
def private_cluster() -> Iterator[dict[str, str]]:
    """The environment for a cluster that stays on loopback and speaks to nobody.

    Even with usage statistics off, Ray asks the clouds' metadata services where it is running,
    unless the home folder has a cluster's configuration. So it gets a home that has one.
    """
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        yield {
            "HOME": home,
            "USERPROFILE": home,
            "PYTHONUSERBASE": site.getuserbase(),
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on any platform, this means loopback
        }


@contextmanager
def _environment(settings: dict[str, str]) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in settings}
    os.environ.update(settings)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


def _knock(address: str) -> None:
    """Ray itself would try for minutes."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        port = parts.port or (10001 if parts.scheme == "ray" else None)
    except ValueError:
        port = None
    if port is None or not parts.hostname:
        raise BadInput(f"--ray takes local, auto, HOST:PORT or ray://HOST:PORT, not {address!r}")
    try:
        socket.create_connection((parts.hostname, port), timeout=10).close()
    except (OSError, UnicodeError) as error:
        raise BadInput(f"no Ray cluster answers at {address}: {error}") from None


def _play(job: Job, batch: Batch, version: str) -> Any:
    if manypaths.__version__ != version:
        raise BadInput(f"a node has manypaths {manypaths.__version__}, and this is {version}")
    return job.play(batch)


class Cluster:
    """A program that has called `ray.init` itself keeps its connection."""

    def __init__(self, job: Job, address: str, size: int) -> None:
        self.cleanup = ExitStack()
        self.busy: dict[Any, Batch] = {}
        try:
            self._connect(address, size)
            for module in getattr(job, "modules", list)():  # the nodes need not have users' bots
                self.ray.cloudpickle.register_pickle_by_value(module)
            self.job = self.ray.put(job)
            self.task = self.ray.remote(num_cpus=1, max_retries=0)(_play)
        except BaseException:
            self.cleanup.close()
            raise

    def _connect(self, address: str, size: int) -> None:
        options: dict[str, Any] = {"logging_level": logging.ERROR, "log_to_driver": False}
        if address == LOCAL:
            self.cleanup.enter_context(_environment(self.cleanup.enter_context(private_cluster())))
            options |= {"num_cpus": size, "include_dashboard": False}
            options |= {"object_store_memory": 100 << 20}
        try:
            import ray
        except ImportError:
            raise BadInput('--ray needs Ray: pip install "manypaths[ray]"') from None
        self.ray: Any = ray
        if ray.is_initialized():
            return
        if address == LOCAL:  # in case Ray was imported before its environment was set
            constants = self.ray._private.ray_constants
            self.cleanup.callback(
                setattr, constants, "ENABLE_RAY_CLUSTER", constants.ENABLE_RAY_CLUSTER
            )
            constants.ENABLE_RAY_CLUSTER = False
        elif address != "auto":
            _knock(address)
        self.cleanup.enter_context(redirect_stdout(sys.stderr))  # Ray prints news of its workers
        self.cleanup.callback(ray.shutdown)
        try:
            ray.init(address, **options)
        except Exception as error:  # Ray raises many kinds
            raise BadInput(f"Ray could not connect to {address}: {error}") from None

    def room(self) -> int:
        """One more than there are cores, so that a cluster that can grow sees demand."""
        return int(self.ray.cluster_resources().get("CPU", 0)) + 1 - len(self.busy)

    def submit(self, batch: Batch) -> None:
        self.busy[self.task.remote(self.job, batch, manypaths.__version__)] = batch

    def collect(self) -> list[tuple[Batch, Any]]:
        ready, _ = self.ray.wait(list(self.busy), timeout=_PATIENCE_SECONDS)
        return [(self.busy.pop(task), self._result(task)) for task in ready]

    def _result(self, reference: Any) -> Any:
        errors = self.ray.exceptions
        try:
            return self.ray.get(reference)
        except (errors.RayTaskError, errors.RaySystemError) as error:
            cause = getattr(error, "cause", error)
            raise ManypathsError(f"a node of the cluster could not play: {cause}") from None
        except errors.RayError:  # its worker or its node died
            return None

    def close(self) -> None:
        with self.cleanup:
            for reference in self.busy:
                self.ray.cancel(reference, force=True)
