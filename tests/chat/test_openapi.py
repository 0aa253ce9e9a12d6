import os

import jsonschema
import pytest
from simcord.types import HttpLogEntry

from tests.chat import openapi


@pytest.mark.skipif(
    not os.environ.get(openapi.SETTING),
    reason=f"{openapi.SETTING} does not name Discord's OpenAPI file, so no test's requests are validated",
)
def test_a_request_beyond_discords_limits_is_caught():
    def post(label):
        button = {"type": 2, "style": 1, "custom_id": "x", "label": label}
        body = {"components": [{"type": 1, "components": [button]}]}
        return HttpLogEntry("POST", "/channels/1/messages", {}, body, None)

    openapi.check([post("x" * 80)])
    with pytest.raises(jsonschema.ValidationError):
        openapi.check([post("x" * 81)])
