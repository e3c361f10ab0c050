"""A table that is hosted in the test's own process, with screens to draw and no server."""

from types import SimpleNamespace

from highdie.engine.state import GM_SEAT, Seat
from highdie.store.database import connect, sqlite_url
from highdie.web.hosting.access import Seated
from highdie.web.hosting.server_state import ServerState
from highdie.web.screens.screen import Screen
from tests.in_process import run_aside

ANN = Seat("ann", "Ann")


class Hosted:
    def __init__(self, folder, game="blades", variants=(), given=None):
        self.server = ServerState(connect(sqlite_url(folder)), "key")
        self.room = run_aside(self._open(game, variants, given))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.server.database.dispose()

    def screen(self, seat=GM_SEAT, **query):
        app = SimpleNamespace(state=SimpleNamespace(server=self.server))
        return Screen(Seated(self.room, seat), SimpleNamespace(query_params=query, app=app))

    def move(self, move, **params):
        """Makes a move as the GM, and gives the paths that a live page is told of."""
        return run_aside(self._move({"move": move, **params}))

    async def _open(self, game, variants, given):
        room = await self.server.create("Test", game, variants, given)
        await room.rearrange(lambda: self.server.seats.add(room.id, ANN))
        return room

    async def _move(self, step):
        with self.room.listeners.one_for(GM_SEAT) as listener:
            await listener.changes()
            await self.room.move(step, GM_SEAT)
            return await listener.changes()
