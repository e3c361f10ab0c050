"""One page or dialog, as a seat is sent it."""

from tests.serving import HTTP, bearer


def drawn(client, path, method="GET", **options):
    url = f"{client.served.url}/t/{client.table}/{path}"
    return HTTP.request(method, url, headers=bearer(client.token), follow_redirects=True, **options).text


def draft_form(client, draft):
    return drawn(client, "dialogs/form", "POST", json={"draft": draft})
