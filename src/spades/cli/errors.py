"""How every command gives up: one line on standard error."""

from typing import NoReturn

import typer


def fail(problem: object, code: int = 1) -> NoReturn:
    typer.echo(f"spades: {problem}", err=True)
    raise typer.Exit(code)
