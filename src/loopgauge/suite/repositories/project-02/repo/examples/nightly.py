"""Runs the night's jobs in one process. Cron sends what it prints to a log file.

A job's own output is kept for the dashboard, which shows colours.
"""

import contextlib
import io

import click

ARCHIVE_ROOM = 2


@contextlib.contextmanager
def batch():
    rows = []
    yield rows
    if len(rows) > ARCHIVE_ROOM:
        raise click.ClickException("the archive is full")


@click.group()
def jobs():
    pass


@jobs.command()
@click.pass_context
def rotate(ctx):
    ctx.with_resource(batch()).append("access.log")
    click.secho("rotated", fg="green")


@jobs.command()
def prune():
    raise click.ClickException("the cache is locked")


@jobs.command()
@click.pass_context
def export(ctx):
    ctx.with_resource(batch()).extend(["orders", "invoices", "stock"])
    click.secho("exported", fg="green")


@jobs.command()
def report():
    click.secho("reported", fg="green")


def main():
    dashboard = io.StringIO()
    for name in ("rotate", "prune", "export", "report"):
        try:
            with contextlib.redirect_stdout(dashboard):
                jobs.main([name], "jobs", standalone_mode=False, color=True)
        except click.ClickException as error:
            click.secho(f"{name}: {error.message}", fg="red")
        else:
            click.secho(f"{name}: done", fg="green")


if __name__ == "__main__":
    main()
