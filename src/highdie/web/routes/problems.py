"""Answers errors as RFC 9457 problem documents, or as a page for a person who followed a link."""

import logging
from http import HTTPStatus

from litestar import MediaType, Response
from litestar.exceptions import HTTPException, ValidationException
from sqlalchemy.exc import OperationalError

from highdie.engine import limits
from highdie.engine.errors import AgainstTheRules, Forbidden, HighdieError, Malformed
from highdie.engine.text.language import decimal
from highdie.engine.words import msg, said
from highdie.store.database import reason_for
from highdie.web.routes.bodies import AnyRequest, Problem
from highdie.web.screens.templating import render_plain

_CODES = {401: "unauthorized", 403: "forbidden", 404: "not_found", 413: "too_large", 429: "too_many_requests"}
_CLIENT_LEFT = "client disconnected prematurely"
"""Litestar raises this as an internal error, with no class of its own."""


def problem_response(request: AnyRequest, error: Exception) -> Response[str | Problem]:
    problem = problem_for(error, reading=request.scope.get("method") == "GET")
    headers = {"WWW-Authenticate": "Bearer"} if problem.status == 401 else getattr(error, "headers", None) or {}
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        from_backups = request.url.path.startswith("/keeping/") and problem.status != 401
        page = render_plain("error.html", problem=problem, from_backups=from_backups)
        return Response(page, status_code=problem.status, media_type=MediaType.HTML)
    return Response(problem, status_code=problem.status, media_type="application/problem+json", headers=headers)


def problem_for(error: Exception, *, reading: bool = False) -> Problem:
    if isinstance(error, HighdieError):
        status = 422 if isinstance(error, Malformed) else 403 if isinstance(error, Forbidden) else 409
        code, detail = error.code, str(error)
    elif isinstance(error, ValidationException):
        causes = error.extra if isinstance(error.extra, list) else []
        status, code, detail = 422, "malformed", "; ".join(f"{each['key']}: {each['message']}" for each in causes)
    elif isinstance(error, HTTPException) and error.status_code < 500:
        status, code = error.status_code, _CODES.get(error.status_code, "malformed")
        detail = _detail(error)
    elif isinstance(error, HTTPException) and error.detail == _CLIENT_LEFT:
        status, code, detail = 400, "malformed", error.detail
    elif isinstance(error, OperationalError):
        status, code, detail = 503, "not_saved", _database_failure(reason_for(error), reading=reading)
    else:
        logging.getLogger("uvicorn.error").error("A request failed", exc_info=error)
        status, code, detail = (
            500,
            "server_error",
            said(msg("Something went wrong in highdie, and nothing was changed.")),
        )
    overridable = isinstance(error, AgainstTheRules)
    return Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, code=code, overridable=overridable)


def _database_failure(reason: str, *, reading: bool) -> str:
    if reading:
        return said(msg("The server cannot read this, so tell its host. The database says: {reason}.", reason=reason))
    return said(msg("Nothing was saved, so tell the server's host. The database says: {reason}.", reason=reason))


def _detail(error: HTTPException) -> str:
    """Gives an error's sentence. Litestar's own errors say no more than their status, in English."""
    if error.status_code == 413:
        most = error.extra["limit"] if isinstance(error.extra, dict) else limits.REQUEST_BYTES
        return said(msg("A request holds at most {most} bytes.", most=decimal(most)))
    if error.detail == HTTPStatus.NOT_FOUND.phrase:
        return said(msg("There is nothing at this address."))
    if error.detail == HTTPStatus.METHOD_NOT_ALLOWED.phrase:
        return said(msg("This address does not take that kind of request."))
    return error.detail
