"""Schemathesis makes up requests from our OpenAPI document. HIGHDIE_EXAMPLES=300 hunts longer."""

import os

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error

from tests.serving import HOST_KEY, HTTP, bearer

FUZZING = settings(
    max_examples=int(os.environ.get("HIGHDIE_EXAMPLES", "6")),
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


def test_no_request_crashes_the_server(server):
    gm = server.table(given={"characters": {"ash": {}}, "clocks": {"wall": {}}})
    schema = schemathesis.openapi.from_dict(HTTP.get(f"{server.url}/openapi.json").json())
    statuses = set()

    def call(case):
        if "id" in (case.path_parameters or {}):
            case.path_parameters["id"] = gm.table
        token = gm.token if "{id}" in case.path else HOST_KEY
        statuses.add(
            case.call_and_validate(base_url=server.url, headers=bearer(token), checks=[not_a_server_error]).status_code
        )

    for operation in (each.ok() for each in schema.get_all_operations()):
        # Opening the local network would listen beyond loopback.
        if operation.path != "/api/network":
            FUZZING(given(case=operation.as_strategy())(call))()
    assert {200, 422} <= statuses
