"""Checks a webhook's address. A GM chooses it, so only Discord's and those on the host's own list are accepted."""

import os
import re

from highdie.engine.errors import Malformed
from highdie.engine.words import msg

HOSTS_VARIABLE = "HIGHDIE_WEBHOOK_HOSTS"
LONGEST = 500
_DISCORD = re.compile(
    r"(https://(?:canary\.|ptb\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/\d+/[\w-]+)/?"
    r"(?:\?(?:wait=true&?)?(thread_id=\d+)?(?:&wait=true)?)?",
    re.ASCII,
)
_OTHER = re.compile(r"(https?)://([\w.-]+|\[[\da-fA-F:]+\])(?::(\d{1,5}))?(?:/[\w./~%?&=:@+,-]*)?", re.ASCII)


def listed_hosts() -> list[str]:
    return os.environ.get(HOSTS_VARIABLE, "").lower().replace(",", " ").split()


def address_to_post_to(url: str, listed: list[str]) -> str:
    """Gives the address to post to, or refuses it without repeating it, since it may be a mistyped secret."""
    url = url.strip()
    if len(url) > LONGEST:
        raise Malformed(msg("A webhook's address holds at most {limit} characters.", limit=LONGEST))
    if found := _DISCORD.fullmatch(url):
        # Without `wait`, Discord answers before it has saved the message, and reports no failure.
        return f"{found[1]}?wait=true" + (f"&{found[2]}" if found[2] else "")
    if found := _OTHER.fullmatch(url):
        scheme, host, port = found.groups()
        if f"{host.lower()}:{port or (443 if scheme == 'https' else 80)}" in listed:
            return url
    raise Malformed(
        msg("That is not the address of a Discord webhook. One starts with https://discord.com/api/webhooks/.")
    )
