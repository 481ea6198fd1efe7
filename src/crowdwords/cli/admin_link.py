import gc
from typing import Annotated

import typer

from crowdwords.cli.options import with_settings
from crowdwords.settings import Settings


@with_settings("data", "database", "host", "port", "public_url")
def admin_link(
    settings: Settings,
    renew: Annotated[bool, typer.Option("--renew", help="End the old link first.")] = False,
) -> None:
    """Print the operator's link, which has a host's powers everywhere. Keep it secret."""
    gc.disable()  # Nearly all of this command's time is imports, which leave no garbage.
    from crowdwords.http.links import local_url
    from crowdwords.storage.database import attach_database, explained
    from crowdwords.storage.secrets import read_secret, replace_secret

    with (
        explained("read the database"),
        attach_database(settings) as database,
        database.engines.writing.begin() as connection,
    ):
        if renew:
            replace_secret(connection, "operator")
        key = read_secret(connection, "operator")
    print(f"{settings.public_url or local_url(settings)}/admin#{key}")
