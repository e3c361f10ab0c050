"""What a pack may hold for the aftermath of a score, and for downtime."""

from highdie.games.blades.content.crew import CrewContent, CrewNumbers


class DowntimeNumbers(CrewNumbers, frozen=True, kw_only=True):
    pass


class DowntimeContent(CrewContent, frozen=True, kw_only=True):
    pass
