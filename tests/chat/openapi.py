"""Checks requests against Discord's OpenAPI description, if `STARWARDEN_OPENAPI` names one."""

import json
import os
import re
from functools import cache
from pathlib import Path

import jsonschema

SETTING = "STARWARDEN_OPENAPI"

_checked = set()


@cache
def _description():
    return json.loads(Path(os.environ[SETTING]).read_text(encoding="utf-8"))


@cache
def _routes():
    # Literal segments before parameters, so that `@original` is not taken for a message id.
    paths = sorted(_description()["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in paths]


@cache
def _validator(method, path):
    body = _description()["paths"][path][method].get("requestBody")
    if body is None:
        return None
    schema = body["content"]["application/json"]["schema"] | {"components": _description()["components"]}
    return jsonschema.Draft202012Validator(schema)


def _as_sent(value, key=None):
    """Discord takes ids as numbers too, but its description knows only strings."""
    if isinstance(value, dict):
        return {name: _as_sent(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_as_sent(item, key) for item in value]
    return str(value) if key in ("id", "recipient_id", "users") and isinstance(value, int) else value


def _shape(value):
    """Alike for requests that differ only in wording of about one length, of which one check is enough."""
    if isinstance(value, dict):
        return tuple((name, _shape(item)) for name, item in value.items())
    if isinstance(value, list):
        return len(value), frozenset(map(_shape, value))
    if isinstance(value, str):
        return sum(len(value) > limit for limit in (0, 25, 32, 80, 100, 150, 1024, 2000))
    return value


def check(requests):
    if not os.environ.get(SETTING):
        return
    for request in requests:
        method, body = request.method.lower(), _as_sent(request.json)
        path = next(path for pattern, path in _routes() if pattern.fullmatch(request.path))
        validator = _validator(method, path)
        if validator and body is not None and (key := (method, path, _shape(body))) not in _checked:
            validator.validate(body)
            _checked.add(key)
