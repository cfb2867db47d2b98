import click


@click.group()
@click.config_option()
def cli():
    pass


@cli.command()
@click.option("--port", default=1, envvar="PORT")
@click.option("--root", type=click.Path())
def serve(port, root):
    click.echo(root or port)


def test_a_table_sets_a_subcommands_options(runner, tmp_path):
    (file := tmp_path / "a.toml").write_text("[serve]\nport = 2")
    assert runner.invoke(cli, ["--config", file, "serve"]).output == "2\n"
    assert runner.invoke(cli, ["--config", file, "serve", "--port=3"]).output == "3\n"


def test_a_broken_file_is_a_usage_error(runner, tmp_path):
    (file := tmp_path / "a.toml").write_text("[serve")
    assert runner.invoke(cli, ["--config", file, "serve"]).exit_code == 2
