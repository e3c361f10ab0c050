"""Takes pictures in, and serves each to the seats that may see it."""

import asyncio
from typing import Annotated

from litestar import Response, get, post
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, QueryParameter

from highdie.engine import limits
from highdie.engine.pictures import Size
from highdie.engine.schema import Record
from highdie.engine.visibility.pictures import pictures_in
from highdie.engine.words import msg, said
from highdie.exchange.images import ENCODER, encode_picture
from highdie.store.pictures import Pictures
from highdie.web.hosting.access import need_player, need_seat, server_of
from highdie.web.routes.bodies import AnyRequest, naming_limit


class Uploaded(Record, frozen=True, kw_only=True):
    id: str


@post("/tables/{id:str}/pictures", request_max_body_size=limits.PICTURE_BYTES)
async def upload_picture(request: AnyRequest, id: FromPath[str]) -> Uploaded:
    """Takes a JPEG, PNG, WebP or GIF image as its body. The id can then be a `portrait`, or a handout's `picture`."""
    at = await need_player(request, id)
    with naming_limit(limits.PICTURE_BYTES):
        data = await request.body()
    picture = await asyncio.get_running_loop().run_in_executor(ENCODER, encode_picture, data, at.seat)
    pictures = Pictures(server_of(request).database, at.room.id)
    while True:
        ledger = at.room.ledger
        if await asyncio.to_thread(pictures.add, picture, at.seat, pictures_in(ledger.state), ledger.seq):
            return Uploaded(id=picture.id)
        await at.room.catch_up()


@get("/tables/{id:str}/pictures/{picture:str}", opt={"compressed": True})
async def serve_picture(
    request: AnyRequest,
    id: FromPath[str],
    picture: FromPath[str],
    size: Annotated[Size, QueryParameter()] = Size.LARGE,
) -> Response[bytes]:
    """Gives a picture as WebP, to a seat that can see a sheet that uses it or that uploaded it."""
    room, seat = await need_seat(request, id)
    pictures, state = Pictures(server_of(request).database, id), room.ledger.state
    # A browser asks again each time, so that a picture that is taken back is not shown from its cache.
    headers = {"Cache-Control": "private, no-cache", "ETag": f'"{size.value}"'}

    def read() -> Response[bytes]:
        seen = picture in pictures_in(state, secrets=seat.is_gm)
        if seen or (picture.isalnum() and pictures.uploader(picture) == seat.id):
            if request.headers.get("if-none-match") == headers["ETag"]:
                return Response(b"", status_code=304, headers=headers)
            if image := pictures.image(picture, size):
                return Response(image, media_type="image/webp", headers=headers)
        raise NotFoundException(said(msg("There is no such picture at this table.")))

    return await asyncio.to_thread(read)
