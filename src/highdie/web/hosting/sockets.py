"""Sets how the server's WebSockets are compressed."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

_EACH_MESSAGE_ALONE = ServerPerMessageDeflateFactory(
    server_no_context_takeover=True,
    client_no_context_takeover=True,
    server_max_window_bits=12,
    client_max_window_bits=12,
    compress_settings={"memLevel": 5, "level": 3},
)


class LeanSockets(WebSocketsSansIOProtocol):
    """Keeps no compressor between messages. uvicorn's own keep 46 KB each, which is a third of a table's memory."""

    def __init__(self, *args: Any, **named: Any) -> None:
        super().__init__(*args, **named)
        self.conn.available_extensions = [_EACH_MESSAGE_ALONE]
