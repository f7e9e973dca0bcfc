"""A pytest plug-in that writes the status of each file to $TEST_REPORT."""

import json
import os
from pathlib import Path

import pytest

REPORT = Path(os.environ["TEST_REPORT"])
statuses = {}


def note(report):
    """A folder fails to be collected when its conftest.py does not load."""
    path = report.nodeid.partition("::")[0]
    if report.failed:
        statuses[path] = "failed"
    elif report.when != "collect":
        statuses.setdefault(path, "passed")


def pytest_collectreport(report):
    note(report)


def pytest_runtest_logreport(report):
    note(report)


def pytest_collection_finish():
    REPORT.write_text("")


def pytest_sessionfinish(session, exitstatus):
    if exitstatus in (pytest.ExitCode.INTERRUPTED, pytest.ExitCode.INTERNAL_ERROR):
        return
    root = session.config.rootpath
    results = [{"name": str(root / path), "status": status} for path, status in statuses.items()]
    REPORT.write_text(json.dumps({"testResults": results}))
