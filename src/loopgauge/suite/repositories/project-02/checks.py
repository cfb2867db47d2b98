import contextlib
import io
import os
from pathlib import Path

# Only check_key_names has an option whose flag and name differ, and only check_unknown_keys looks
# at what a stray key does. Messages, and the status of a failure, are free.


def put(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def tool(*options, config=None, look=None, own=None, **settings):
    """`tool [--region R] serve-all OPTIONS`, and the same command as `tool db migrate`."""
    import click

    @click.group(context_settings=settings)
    @(config or click.config_option())
    @click.option("--region", default="north")
    def cli(region):
        pass

    @click.pass_context
    def record(ctx, **values):
        ctx.obj.update(look(ctx) if look else values, region=ctx.find_root().params["region"])

    cli.add_command(click.Command("serve-all", own, record, list(options)))
    cli.add_command(click.Group("db", [click.Command("migrate", None, record, list(options))]))
    return cli


def option(*names, **settings):
    import click

    return click.Option(names, **settings)


def invoke(cli, line, **more):
    from click.testing import CliRunner

    seen = {}
    result = CliRunner().invoke(cli, line, prog_name="tool", obj=seen, **more)
    if result.exception and not isinstance(result.exception, SystemExit):
        return "crashed", result
    return ("refused" if result.exit_code and not seen else seen), result


def run(cli, line, **more):
    return invoke(cli, line, **more)[0]


def with_file(cli, text, line="serve-all", **more):
    put("site.toml", text)
    return run(cli, f"--config site.toml {line}", **more)


def plain_use():
    cli = tool(
        option("--port", type=int, required=True),
        option("--retries", default=3),
        option("--cache/--no-cache", default=True),
        option("--tag", multiple=True),
        option("--host", default="localhost"),
    )
    text = """
        region = "south"
        [serve-all]
        port = 8080
        retries = 0
        cache = false
        tag = ["blue", "dark green"]
        [db.migrate]
        port = "5432"
    """
    return [
        with_file(cli, text),
        with_file(cli, text, "db migrate"),
        with_file(cli, text, "--region west serve-all --retries 3 --cache --tag red"),
        run(cli, "serve-all --port 1"),
    ]


def check_reads_file(t):
    t.agree(plain_use)


def against_environment():
    cli = tool(
        option("--port", type=int, envvar="PORT"),
        option("--host"),
        option("--user"),
        option("--queue"),
        auto_envvar_prefix="TOOL",
        default_map={"serve-all": {"user": "built-in"}},
    )
    env = {"PORT": "1", "TOOL_REGION": "stale"}
    env |= {f"TOOL_SERVE_ALL_{name}": "stale" for name in ("HOST", "USER", "QUEUE")}
    text = 'region = "south"\n[serve-all]\nport = 8080\nhost = "filed"\nqueue = "filed"'
    return with_file(cli, text, "serve-all --queue typed", env=env)


def check_environment_wins(t):
    t.agree(against_environment)


def with_built_in_defaults():
    options = option("--port", type=int), option("--host")
    defaults = {"region": "east", "serve-all": {"port": 1, "host": "built-in"}}
    tools = [
        tool(*options, default_map=defaults),
        tool(*options, own={"default_map": {"port": 2, "host": "its own"}}),
    ]
    return [[with_file(cli, "[serve-all]\nport = 8080"), run(cli, "serve-all")] for cli in tools]


def check_own_default_map(t):
    t.agree(with_built_in_defaults)


def bad_files():
    import click

    cli = tool(option("--port", type=click.IntRange(1, 9999)))
    texts = "[serve-all\nport = 1", '[serve-all]\nport = "many"', "[serve-all]\nport = 70000"
    return [*(with_file(cli, text) for text in texts), run(cli, "--config absent.toml serve-all")]


def check_bad_files(t):
    t.agree(bad_files)


def customised():
    import click

    put("usual.toml", 'region = "usual"')
    put("other.toml", 'region = "other"')
    named = tool(config=click.config_option("-s", "--settings", envvar="SETTINGS"))
    usual = tool(config=click.config_option(default="usual.toml"))
    return [
        run(named, "-s other.toml serve-all"),
        run(named, "serve-all", env={"SETTINGS": "other.toml"}),
        run(usual, "serve-all"),
        run(usual, "--config other.toml serve-all"),
    ]


def check_customised_option(t):
    t.agree(customised)


def spellings():
    cli = tool(option("--from", "source"), option("--dry-run", is_flag=True))
    keys = {"from": '"attic"', "source": '"attic"', "dry-run": "true", "dry_run": "true"}
    seen = {key: with_file(cli, f"[serve-all]\n{key} = {value}") for key, value in keys.items()}
    return {
        key: isinstance(values, dict) and bool(values["source"] or values["dry_run"])
        for key, values in seen.items()
    }


def check_key_names(t):
    t.agree(spellings)


def stray_keys():
    outcomes = []
    for text in ("zebra = 1\n[serve-all]\nport = 80", "[serve-all]\nport = 80\nzebra = 1"):
        put("site.toml", text)
        seen, result = invoke(tool(option("--port", type=int)), "--config site.toml serve-all")
        outcomes.append([seen, seen == "refused" or "zebra" in result.stderr])
    return outcomes


def check_unknown_keys(t):
    t.agree(stray_keys)


def prompted():
    cli = tool(option("--user", prompt=True))
    return [with_file(cli, '[serve-all]\nuser = "filed"', input=each) for each in ("typed\n", "\n")]


def check_prompts(t):
    t.agree(prompted)


def lone_string():
    return with_file(tool(option("--tag", multiple=True)), '[serve-all]\ntag = "dark green"')


def check_lone_string(t):
    t.agree(lone_string)


def deprecated_key():
    put("site.toml", "[serve-all]\nthreads = 4")
    cli = tool(option("--threads", type=int, deprecated=True))
    seen, result = invoke(cli, "--config site.toml serve-all")
    return seen, "deprecated" in result.stderr.lower()


def check_deprecated_options(t):
    t.agree(deprecated_key)


def without_the_usual_file():
    import click

    return run(tool(config=click.config_option(default="absent.toml")), "serve-all")


def check_missing_default(t):
    t.agree(without_the_usual_file)


def layered():
    put("team.toml", 'region = "south"\n[db.migrate]\nport = 1\nhost = "team"\ncache = true')
    put("mine.toml", "[db.migrate]\nport = 2\ncache = false")
    cli = tool(option("--port", type=int), option("--host"), option("--cache/--no-cache"))
    return [
        run(cli, "--config team.toml --config mine.toml db migrate"),
        run(cli, "--config mine.toml --config team.toml db migrate"),
        run(cli, "--config mine.toml db migrate"),
    ]


def check_several_files(t):
    t.agree(layered)


def paths():
    import click

    def place(path):
        return os.path.relpath(os.path.realpath(path))

    def look(ctx):
        values = ctx.params
        return {
            "places": [place(values[name]) for name in ("cert", "out", "log", "typed")],
            "mounts": [place(each) for each in values["mount"]],
            "motd": values["motd"].read(),
            "route": values["route"],
        }

    cli = tool(
        option("--cert", type=click.Path(exists=True)),
        option("--motd", type=click.File()),
        option("--mount", type=click.Path(), multiple=True),
        option("--out", type=click.Path(path_type=Path)),
        option("--log", type=click.Path()),
        option("--typed", type=click.Path()),
        option("--route"),
        look=look,
    )
    put("team/keys/cert.pem", "")
    put("mine/motd.txt", "beside the file")
    put("motd.txt", "in the working folder")
    put("team/a.toml", '[serve-all]\ncert = "keys/cert.pem"\nmount = ["x", "../y"]\nroute = "a/b"')
    log = os.path.abspath("all.log")
    put("mine/b.toml", f'[serve-all]\nmotd = "motd.txt"\nout = "build"\nlog = "{log}"')
    return run(cli, "--config team/a.toml --config mine/b.toml serve-all --typed here")


def check_relative_paths(t):
    t.agree(paths)


def dashes():
    import click

    cli = tool(
        option("--source", type=click.File()),
        option("--out", type=click.Path(allow_dash=True)),
        look=lambda ctx: {"source": ctx.params["source"].read(), "out": ctx.params["out"]},
    )
    put("team/a.toml", '[serve-all]\nsource = "-"\nout = "-"')
    return run(cli, "--config team/a.toml serve-all", input="piped in")


def check_standard_streams(t):
    t.agree(dashes)


def two_lists():
    put("team.toml", '[serve-all]\ntag = ["blue", "green"]')
    put("mine.toml", '[serve-all]\ntag = ["red"]')
    cli = tool(option("--tag", multiple=True))
    return run(cli, "--config team.toml --config mine.toml serve-all")


def check_repeated_lists(t):
    t.agree(two_lists)


def check_file_wins(t):
    t.agree(against_environment)


def origins():
    def look(ctx):
        files = {name: ctx.get_parameter_file(name) for name in ctx.params}
        return {
            name: [ctx.get_parameter_source(name).name, file and os.path.basename(file)]
            for name, file in files.items()
        }

    names = "port", "host", "queue", "user", "shell", "mode"
    cli = tool(
        *(option(f"--{name}", envvar=f"TOOL_{name.upper()}") for name in names),
        look=look,
        default_map={"serve-all": {"user": "built-in"}},
    )
    put("team.toml", '[serve-all]\nport = "1"\nhost = "team"\nqueue = "team"')
    put("mine.toml", '[serve-all]\nport = "2"')
    line = "--config team.toml --config mine.toml serve-all --queue typed"
    return run(cli, line, env={"TOOL_SHELL": "sh"})


def check_origins(t):
    t.agree(origins)


def shared_name():
    new, old = option("--level"), option("--verbosity", "level", envvar="VERBOSITY")
    return [
        with_file(tool(*pair), '[serve-all]\nlevel = "filed"', line, env={"VERBOSITY": "stale"})
        for pair in ((new, old), (old, new))
        for line in ("serve-all", "serve-all --verbosity typed")
    ]


def check_shared_name(t):
    t.agree(shared_name)


def form_of_path():
    def look(ctx):
        path = ctx.get_parameter_file("port")
        return {"is_absolute": os.path.isabs(path), "file": os.path.relpath(os.path.realpath(path))}

    put("team/a.toml", '[serve-all]\nport = "1"')
    return run(tool(option("--port"), look=look), "--config team/a.toml serve-all")


def check_origin_path(t):
    t.agree(form_of_path)


def failing_upload():
    """A command whose work goes well, and whose resource fails as it is closed."""
    import click

    @contextlib.contextmanager
    def upload():
        yield
        raise click.ClickException("the archive is full")

    @click.command()
    @click.pass_context
    def export(ctx):
        ctx.with_resource(upload())

    return export


def attempt(function, *args, **more):
    import click

    try:
        function(*args, **more)
    except click.ClickException as error:
        return error.message
    return "no error"


def log_after_job():
    import click

    jobs, log = click.Group("jobs", [failing_upload()]), io.StringIO()
    error = attempt(jobs.main, ["export"], "jobs", standalone_mode=False, color=True)
    click.secho("export failed", fg="red", file=log)
    return error, log.getvalue()


def check_plain_log(t):
    t.agree(log_after_job)


def current_after_with():
    import click

    with contextlib.suppress(OSError), click.Context(click.Command("by-hand")) as ctx:
        ctx.call_on_close(lambda: os.remove("absent.lock"))
    return click.get_current_context(silent=True) is None


def check_context_by_hand(t):
    t.agree(current_after_with)


def current_after_catching():
    import click

    @click.command()
    @click.pass_context
    def retry(ctx):
        return attempt(ctx.invoke, failing_upload()), click.get_current_context().info_name

    return retry.main([], "retry", standalone_mode=False)


def check_caught_by_caller(t):
    t.agree(current_after_catching)
