"""The steered episodes of one server. Each is a run of its own, in the folder of runs."""

import contextlib
import dataclasses
import functools
import threading
from pathlib import Path

from loopgauge.env.episode import Conditions
from loopgauge.protocol.errors import InputError, NotFound
from loopgauge.protocol.trajectory import Language
from loopgauge.runs.config import RunConfig
from loopgauge.runs.folders import new_folder
from loopgauge.runs.store import FILE, Store
from loopgauge.server.workbench.agents import Agents
from loopgauge.server.workbench.checkpoint import KEY
from loopgauge.server.workbench.program_driver import ProgramDriver
from loopgauge.server.workbench.project import Project
from loopgauge.server.workbench.reflect_driver import ReflectDriver
from loopgauge.server.workbench.session import Session
from loopgauge.server.workbench.steered import SteeredEpisode
from loopgauge.support.phrases import phrase
from loopgauge.tasks.model import Task

PREFIX = "workbench"


class Workbench:
    def __init__(
        self,
        root: Path,
        agents: Agents,
        project: Project | None,
        lang: Language,
        sandbox: str | None,
    ) -> None:
        self.root, self.agents, self.project, self.sandbox = root, agents, project, sandbox
        self.lang = lang
        self.sessions: dict[str, Session] = {}
        self._lock = threading.Lock()

    def names(self) -> list[str]:
        """The newest first."""
        return sorted((f.parent.name for f in self.root.glob(f"{PREFIX}-*/{FILE}")), reverse=True)

    def folder(self, name: str) -> Path:
        if name not in self.names():
            raise NotFound(phrase("The workbench has no task {name!r}.", name=name))
        return self.root / name

    def begin(self, task: Task, agent: str, model: str, project: Project | None) -> str:
        fields = self.agents.recorded(agent, model, self.sandbox)
        config = RunConfig(**fields, lang=self.lang, project=project and str(project.folder))
        with self._lock:
            folder = new_folder(PREFIX, self.root)
            with Store(folder, write=True, create=True) as store:
                store.plan(config, [task], [KEY])
        self.session(folder.name).resume()
        return folder.name

    def session(self, name: str) -> Session:
        with self._lock:
            if name not in self.sessions:
                store = Store(self.folder(name), write=True)
                try:
                    self.sessions[name] = self._take_up(store)
                except BaseException:
                    store.close()
                    raise
            return self.sessions[name]

    def _take_up(self, store: Store) -> Session:
        """A person can edit and test even where the agent is no longer on offer."""
        config = store.config()
        conditions = Conditions(lang=config.lang, sandbox=self.sandbox, steered=True)
        if not config.confined:
            model = functools.partial(self.agents.model, config.model or "")
            episode = SteeredEpisode(store, conditions)
            return Session(episode, ReflectDriver(episode, model), model)
        program = functools.cache(lambda: self.agents.program(config.agent, config.model or ""))
        with contextlib.suppress(InputError):
            reach, shown = program().reach, program().shown
            conditions = dataclasses.replace(conditions, reach=reach, shown=shown)
        episode = SteeredEpisode(store, conditions)
        return Session(episode, ProgramDriver(episode, program), program)

    def own_folder(self, config: RunConfig) -> Path | None:
        """A stored run could name any folder, so only the one on the command line is written."""
        folder = self.project and self.project.folder
        return folder if folder and str(folder) == config.project else None

    def close(self) -> None:
        with self._lock:
            while self.sessions:
                self.sessions.popitem()[1].close()
