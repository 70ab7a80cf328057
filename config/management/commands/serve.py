import errno
import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from config.accounts.links import first_admin_path
from config.garbage import collect_sparingly
from config.preparation import prepare
from games.live.serving import engine
from games.network.addresses import http_url, is_loopback, lan_addresses
from games.network.servers import DEFAULT_PORT, EVERY_INTERFACE, Address, running_servers, serving
from jobs import supervisor


class Command(BaseCommand):
    help = "Prepare the database and the bundled content, then serve with Daphne."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="default: every network")
        parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")

    def handle(self, *, host: str, port: int, **options: Any) -> None:
        address = free_address(host, port)
        prepare()
        welcome = welcome_text(address)
        connection.close()

        from config.server import ClassroomServer  # isort: skip
        from config.asgi import application

        def on_ready() -> None:
            engine.start()
            supervisor.start()
            self.stdout.write(welcome)
            self.stdout.flush()

        server = ClassroomServer(application, address, on_ready)
        collect_sparingly()
        with serving(settings.DATA_DIR, address):
            server.run()
        if server.failure:
            raise cannot_listen(address, server.failure)


def free_address(host: str, port: int) -> Address:
    """Try the port now, rather than after the slow part of a first start."""
    if not 0 <= port <= 65535:
        raise CommandError(f"--port must be at most 65535 and not negative, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.socket(family) as trial:
            if os.name == "posix":  # On Windows this option would share a busy port.
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind((host.strip("[]"), port))
            return Address(*trial.getsockname()[:2])
    except OSError as error:
        raise cannot_listen(Address(host, port), error) from error


def cannot_listen(address: Address, error: BaseException) -> CommandError:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        return CommandError(
            f"Port {address.port} is already in use. "
            "Stop the program that has it, or choose another with --port."
        )
    reason = getattr(error, "strerror", None) or error
    return CommandError(
        f"Cannot listen on {address.host}, port {address.port} ({reason}). "
        "Choose another --host or --port."
    )


def welcome_text(address: Address) -> str:
    everywhere = address.host in EVERY_INTERFACE
    here = settings.PUBLIC_URL or http_url(
        "localhost" if everywhere else address.host, address.port
    )
    hosts = lan_addresses() if everywhere else [address.host]
    for_phones = [http_url(host, address.port) for host in hosts if not is_loopback(host)]
    if settings.PUBLIC_URL:
        for_phones = [settings.PUBLIC_URL]

    lines = ["", "Policy Rounds is running. Press Ctrl+C to stop it.", ""]
    lines.append(f"  Teachers:  {here}/teach/")
    if for_phones:
        lines.append(f"  Students:  {for_phones[0]}/")
        lines += [f"         or  {url}/" for url in for_phones[1:]]
    else:
        why = "it is on no network" if everywhere else f"--host is {address.host}"
        lines.append(f"  Students:  {here}/ (on this computer only, as {why})")
    if path := first_admin_path():
        lines += ["", "Create the first admin with this link, which works once:", f"  {here}{path}"]
    if not settings.REDIS_URL and running_servers(settings.DATA_DIR):
        lines += ["", "Another server is using the same data. Stop it, or set REDIS_URL for both."]
    return "\n".join([*lines, "", ""])
