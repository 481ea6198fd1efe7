"""Every error leaves as {"error", "message"}."""

from http import HTTPStatus
from math import ceil

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from pydantic_core import ErrorDetails
from starlette.exceptions import HTTPException

from crowdwords.errors import Refusal, TooMuch
from crowdwords.text import Text, plural, t, worded

_USUAL_WAIT_SECONDS = 60


class Error(BaseModel):
    error: str
    message: str


ERROR_REPLIES: dict[int | str, dict[str, object]] = {
    "4XX": {"model": Error, "description": "Refused"},
    503: {"model": Error, "description": "Try again later"},
}


def handle_errors(app: FastAPI) -> None:
    app.exception_handler(Refusal)(_refused)
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(HTTPException)(_from_framework)


def error_reply(refusal: Refusal) -> JSONResponse:
    headers = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else {}
    if refusal.status == 429:
        seconds = refusal.seconds if isinstance(refusal, TooMuch) else _USUAL_WAIT_SECONDS
        headers["Retry-After"] = str(max(1, ceil(seconds)))
    body = {"error": refusal.code, "message": worded(refusal.message)}
    return JSONResponse(body, refusal.status, headers)


async def _refused(request: Request, refusal: Refusal) -> JSONResponse:
    return error_reply(refusal)


async def _invalid(request: Request, error: RequestValidationError) -> JSONResponse:
    first = error.errors()[0]
    field = ".".join(part for part in first["loc"][1:] if isinstance(part, str)) or first["loc"][0]
    message = f"{field}: {worded(_fault(first))}"
    return error_reply(Refusal(422, "invalid", message.encode(errors="replace").decode()))


def _fault(error: ErrorDetails) -> str:
    """Words the faults that a page's form can cause. Those of programs stay in English."""
    bound = error.get("ctx", {})
    match error["type"]:
        case "value_error" if isinstance(text := next(iter(bound["error"].args), None), Text):
            return text
        case "string_too_long":
            return plural(
                "String should have at most {count} character",
                "String should have at most {count} characters",
                bound["max_length"],
            )
        case "string_too_short":
            return plural(
                "String should have at least {count} character",
                "String should have at least {count} characters",
                bound["min_length"],
            )
        case "greater_than_equal":
            return t("Input should be greater than or equal to {least}", least=bound["ge"])
        case "less_than_equal":
            return t("Input should be less than or equal to {most}", most=bound["le"])
    return error["msg"].removeprefix("Value error, ")


async def _from_framework(request: Request, error: HTTPException) -> JSONResponse:
    code = "too_large" if error.status_code == 413 else HTTPStatus(error.status_code).name.lower()
    reply = error_reply(Refusal(error.status_code, code, error.detail))
    reply.headers.update(error.headers or {})
    return reply
