"""Secrets that are made with the database, so that every process and backup has the same."""

from secrets import token_urlsafe
from typing import Literal

from sqlalchemy import Connection, select, update

from crowdwords.storage.tables import secrets

SecretName = Literal["tokens", "operator", "daily"]


def read_secret(connection: Connection, name: SecretName) -> str:
    value: str = connection.execute(
        select(secrets.c.value).where(secrets.c.name == name)
    ).scalar_one()
    return value


def replace_secret(connection: Connection, name: SecretName, value: str = "") -> None:
    """With no `value`, makes a new one."""
    this = update(secrets).where(secrets.c.name == name)
    connection.execute(this.values(value=value or token_urlsafe(32)))
