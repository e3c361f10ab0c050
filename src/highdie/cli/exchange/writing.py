"""Turns an export into the bytes that a command prints."""

import json

import yaml

from highdie.exchange import exporting


def encoded(made: exporting.Export, as_json: bool, as_yaml: bool) -> bytes:
    if as_json:
        content = {"markdown": made.content} if isinstance(made.content, str) else made.content
        return f"{json.dumps(content)}\n".encode()
    if as_yaml and not isinstance(made.content, str):
        return yaml.safe_dump(json.loads(made.encoded()), allow_unicode=True, sort_keys=False).encode()
    return made.encoded()
