"""What a pack may hold for the world around the crew."""

from highdie.games.blades.content.downtime import DowntimeContent, DowntimeNumbers


class WorldNumbers(DowntimeNumbers, frozen=True, kw_only=True):
    pass


class WorldContent(DowntimeContent, frozen=True, kw_only=True):
    pass
