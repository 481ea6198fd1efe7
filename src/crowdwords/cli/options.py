"""Turns settings into a command's options, so that each is declared once."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from crowdwords.errors import SetupError
from crowdwords.settings import Settings

Command = Callable[..., None]
OpenBrowser = Annotated[
    bool, typer.Option("--open", envvar="CROWDWORDS_OPEN", help="Open the home page in a browser.")
]


def with_settings(*names: str) -> Callable[[Command], Command]:
    """Gives a command an option for each named setting, or for all, and passes it `settings`."""
    names = names or tuple(Settings.model_fields)

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> None:
            given = {name: value for name in names if (value := arguments.pop(name)) is not None}
            command(settings=_settings(given), **arguments)

        parameters = inspect.signature(command).parameters
        own = [parameter for name, parameter in parameters.items() if name != "settings"]
        signature = inspect.Signature([*own, *map(_option, names)])
        run.__signature__ = signature  # type: ignore[attr-defined]
        run.__annotations__ = {name: each.annotation for name, each in signature.parameters.items()}
        return run

    return decorate


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


def _option(name: str) -> inspect.Parameter:
    field = Settings.model_fields[name]
    is_switch = field.annotation is bool
    unsaid = is_switch or field.default is None or field.default_factory
    default = "" if unsaid else f" Default: {field.default}"
    option = typer.Option(
        flag_of(name), help=f"{field.description}{default}", metavar=None if is_switch else "VALUE"
    )
    # Values pass through as text, so that options and variables are checked by the same rules.
    annotation = Annotated[bool | None, option] if is_switch else Annotated[str | None, option]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )


def _settings(given: dict[str, Any]) -> Settings:
    try:
        return Settings(**given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        source = flag_of(name) if name in given else f"CROWDWORDS_{name.upper()}"
        raise SetupError(f"{source}: {first['msg'].removeprefix('Value error, ')}.") from None
