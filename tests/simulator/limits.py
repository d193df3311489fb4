"""Discord's limits, which the simulator checks only in part."""

import json
import os
import re
from copy import deepcopy
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

#: Discord's own description of its API. Requests are validated against it where it is at hand.
OPENAPI = Path(os.environ.get("DISCORD_OPENAPI", Path(__file__).parents[3] / "shared/discord/openapi.json"))
PICTURE_BYTES = 250 * 1024
UPLOAD_BYTES = 10 * 1024 * 1024
#: Validation is slow, and requests of the same shape differ only in what is checked by hand.
_validated = set()


def units(text):
    return len(text.encode("utf-16-le")) // 2


def check_requests(requests):
    nonces = {}
    for request in requests:
        body = request.json
        if request.path.endswith("/commands") and body:
            for command in body:
                assert _check_command(command) <= 8000
        elif request.path.endswith("/callback"):
            _check_choices((body.get("data") or {}).get("choices", ()))
        elif body and re.search("/messages|/webhooks/", request.path):
            check_message(body)
            if request.method == "POST" and request.path.startswith("/channels"):
                assert body["enforce_nonce"]
                assert len(str(body["nonce"])) <= 25
                assert nonces.setdefault(body["nonce"], request.path) == request.path
        if body and OPENAPI.exists():
            _check_against_openapi(request)


def check_files(files):
    for url, data in files.items():
        assert 0 < len(data) <= (PICTURE_BYTES if ".png" in url else UPLOAD_BYTES), url


def check_message(body):
    assert units(body.get("content") or "") <= 2000
    panels = [units(embed["description"]) for embed in body.get("embeds", ())]
    assert all(0 < size <= 4096 for size in panels)
    assert sum(panels) <= 6000
    assert not body["allowed_mentions"]["parse"], "Only listed people may be pinged."
    for kind in ("users", "roles"):
        pinged = [str(item) for item in body["allowed_mentions"].get(kind, ())]
        assert len(set(pinged)) == len(pinged) <= 100, f"Discord refuses these {kind} to ping: {pinged}"
    for attachment in body.get("attachments", ()):
        if attachment["filename"].endswith(".png"):
            assert 0 < units(attachment["description"]) <= 1024
    rows = [row["components"] for row in body.get("components", ())]
    assert len(rows) <= 5
    ids = [part["custom_id"] for row in rows for part in row if "custom_id" in part]
    assert len(set(ids)) == len(ids)
    assert all(len(custom_id) <= 100 for custom_id in ids)
    for row in rows:
        assert 0 < len(row) <= (1 if "options" in row[0] else 5)
        for part in row:
            if "options" in part:
                _check_list(part)
            else:
                assert 0 < units(part["label"]) <= 80


def _check_list(part):
    options = part["options"]
    assert 0 < len(options) <= 25
    assert part["max_values"] == 1
    assert units(part["placeholder"]) <= 150
    assert len({option["value"] for option in options}) == len(options)
    for option in options:
        assert all(
            0 < units(option[key]) <= 100 for key in ("label", "value", "description") if key in option
        )


def _check_choices(choices):
    assert len(choices) <= 25
    assert all(0 < units(str(choice[key])) <= 100 for choice in choices for key in ("name", "value"))


def _check_command(node):
    """Returns the characters that count towards a command's total."""
    assert re.fullmatch(r"[-_a-z0-9]{1,32}", node["name"])
    assert 1 < len(node["description"]) <= 100
    options, choices = node.get("options", ()), node.get("choices", ())
    assert len(options) <= 25
    _check_choices(choices)
    own = len(node["name"] + node["description"]) + sum(len(f"{c['name']}{c['value']}") for c in choices)
    return own + sum(map(_check_command, options))


@cache
def _spec():
    return json.loads(OPENAPI.read_text())


@cache
def _operations():
    paths = sorted(_spec()["paths"].items(), key=lambda item: item[0].count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), methods) for path, methods in paths]


def _shape(value):
    if isinstance(value, dict):
        return tuple((key, item if key in ("type", "style") else _shape(item)) for key, item in value.items())
    return frozenset(map(_shape, value)) if isinstance(value, list) else type(value)


def _check_against_openapi(request):
    pattern, methods = next(entry for entry in _operations() if entry[0].fullmatch(request.path))
    shape = (pattern, request.method, _shape(request.json))
    if shape in _validated:
        return
    body = deepcopy(request.json)
    # Discord takes an id as a number too, though its description wants strings.
    if isinstance(body, dict):
        for attachment in body.get("attachments", ()):
            attachment["id"] = str(attachment["id"])
        for kind in {"users", "roles"} & body.get("allowed_mentions", {}).keys():
            body["allowed_mentions"][kind] = [str(one) for one in body["allowed_mentions"][kind]]
        if "recipient_id" in body:
            body["recipient_id"] = str(body["recipient_id"])
    schema = methods[request.method.lower()]["requestBody"]["content"]["application/json"]["schema"]
    Draft202012Validator({**schema, "components": _spec()["components"]}).validate(body)
    _validated.add(shape)
