"""Records what is wrong with the server, for the host's page and the server's window."""

import logging
from enum import Enum

from highdie.engine.words import Message, said


class Trouble(Enum):
    GONE = "database_gone"
    DAMAGE = "database_damaged"
    NOT_LISTENING = "not_listening"
    BACKUPS = "backup_failed"


class Troubles:
    def __init__(self) -> None:
        self._found: dict[Trouble, Message] = {}

    def __contains__(self, trouble: Trouble) -> bool:
        return trouble in self._found

    @property
    def need_restore(self) -> bool:
        return Trouble.GONE in self or Trouble.DAMAGE in self

    def messages(self) -> list[Message]:
        """Gives a message for each trouble, the gravest first."""
        return [message for each in Trouble if (message := self._found.get(each))]

    def report(self, trouble: Trouble, message: Message) -> None:
        """Records a trouble, and logs it when it begins, however often it is found again."""
        if trouble not in self:
            logging.getLogger("uvicorn.error").warning("%s", said(message))
        self._found[trouble] = message

    def clear(self, *troubles: Trouble) -> None:
        for trouble in troubles or Trouble:
            self._found.pop(trouble, None)
