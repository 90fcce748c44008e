"""A project folder: its settings, its secrets, and where its outputs go."""

import os
import re
from dataclasses import dataclass
from functools import cached_property
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from reportlib.errors import InputError, Mistake
from reportlib.outputs import COMPANY, ReportId, ReportStore
from reportlib.settings.factory import Company, Factory
from reportlib.settings.site import Site
from reportlib.storage import Document, decode, read_yaml
from reportlib.week import Week

SITE_FILE = Path("parameters", "site.yaml")
VARIABLE = re.compile(r"\$\{(\w+)\}")  # in site.yaml, it stands for a secret
_COMPANY_NAMES = {"zh": "公司", "en": "Company"}


@dataclass(frozen=True)
class Project:
    root: Path
    site: Site
    factories: dict[str, Factory]  # by id, which is the stem of the factory's file
    outputs: Path  # read it through `store`; a shadow run points it elsewhere
    company: Company | None = None  # None where there is no company report

    @cached_property
    def store(self) -> ReportStore:
        names = {key: factory.factory for key, factory in self.factories.items()}
        return ReportStore(self.outputs, names, self.site.language)

    def report_ids(self, week: Week) -> list[ReportId]:
        """Every report that the project makes for this week. The company's comes last."""
        return [ReportId(week, scope_id) for scope_id in self.scope_ids]

    @property
    def scope_ids(self) -> list[str]:
        return [*self.factories, *([COMPANY] if self.company else [])]

    def is_company(self, scope_id: str) -> bool:
        return scope_id == COMPANY and self.company is not None

    def name_of(self, scope_id: str) -> str:
        if self.company and scope_id == COMPANY:
            return self.company.name or _COMPANY_NAMES[self.site.language]
        return self.factories[scope_id].factory

    def scope_id(self, id_or_name: str) -> str:
        """A factory's id, or the company's."""
        names = [factory.factory for factory in self.factories.values() if factory.factory != COMPANY]
        if (
            self.company
            and id_or_name in (COMPANY, self.name_of(COMPANY))
            and id_or_name not in (*self.factories, *names)
        ):
            return COMPANY
        if id_or_name == COMPANY and len(self.factories) == 1 and COMPANY not in self.factories:
            raise InputError("There is no company report, because the project has only one factory.")
        return self.factory_id(id_or_name)

    def factory_id(self, id_or_name: str) -> str:
        if id_or_name in self.factories:
            return id_or_name
        for key, factory in self.factories.items():
            if factory.factory == id_or_name:
                return key
        known = ", ".join(f"{key} ({factory.factory})" for key, factory in self.factories.items())
        raise InputError(f"There is no factory {id_or_name!r} in {self.root / 'parameters'}. It has: {known}.")

    def factory_ids(self, id_or_name: str | None) -> list[str]:
        """That factory's id, or all of them where none is named."""
        return [self.factory_id(id_or_name)] if id_or_name else list(self.factories)

    def secret(self, name: str) -> str | None:
        """A variable from the environment, or else from the project's .env."""
        path = self.root / ".env"
        saved = dotenv_values(stream=StringIO(decode(path.read_bytes(), str(path)))) if path.is_file() else {}
        return os.environ.get(name) or saved.get(name) or None

    def expand(self, text: str) -> str:
        """Fill in each ${VAR}. The result may hold a secret: never print or store it."""

        def value(match: re.Match[str]) -> str:
            if (found := self.secret(match[1])) is None:
                raise InputError(f"site.yaml uses ${{{match[1]}}}, which is not set. Set it, or add it to .env.")
            return found

        return VARIABLE.sub(value, text)


def open_project(start: Path | str = ".") -> Project:
    """The project in this folder or the nearest one above it, so that a notebook runs from wherever it lies."""
    here = Path(start).resolve()
    root = next((folder for folder in (here, *here.parents) if (folder / SITE_FILE).is_file()), None)
    if root is None or not here.is_dir():
        raise InputError(f"There is no {SITE_FILE} in {here}. Pass --project DIR, or start one with `reportlib init`.")
    site = read_yaml(root / SITE_FILE, Site, "")
    factories: dict[str, Factory] = {}
    company, language, metrics = Company(), site.stated_language, ", ".join(site.metric_keys)
    for path in sorted((root / "parameters").glob("[!.~]*.yaml")):
        if path.name == SITE_FILE.name:
            continue
        factory = _read_parameters(path, language)
        if unknown := set(factory.targets) - set(site.metric_keys):
            raise Mistake(
                f"targets.{min(unknown)} is not a metric. Use: {metrics}.",
                f"targets.{min(unknown)} 不是指标。可选：{metrics}。",
            ).at(path, language)
        if isinstance(factory, Company):
            company = factory
            continue
        if twin := next((key for key, other in factories.items() if other.factory == factory.factory), None):
            raise Mistake(
                f"{twin}.yaml is for {factory.factory} too. Keep one file for each factory.",
                f"{twin}.yaml 也是 {factory.factory} 的文件。每家工厂只保留一个。",
            ).at(path, language)
        factories[path.stem] = factory
    if not factories and site.unused and not site.sources:
        raise Mistake(
            f"there is no factory, because no file in data/ is used: {site.unused[0]} is listed under `unused`. "
            "Run `reportlib init` to see why, or name its columns under `sources`.",
            f"还没有工厂，因为 data/ 中的文件都未使用：{site.unused[0]} 列在 unused 下。"
            "请运行 `reportlib init` 查看原因，或在 sources 下写明各列。",
        ).at(root / SITE_FILE, language)
    if not factories:
        raise Mistake(
            "there is no factory. `reportlib init` adds one if it can read a file in data/, and says why if it "
            "cannot. Or add factory-1.yaml with `factory: <its name>`.",
            "还没有工厂。请运行 `reportlib init`：data/ 中有能读取的文件就会添加工厂，不能读取则会说明原因。"
            "也可以添加 factory-1.yaml 并写上 `factory: <工厂名>`。",
        ).at(root / "parameters", language)
    if unknown := set(site.plant.factories) - {factory.factory for factory in factories.values()}:
        known = ", ".join(factory.factory for factory in factories.values())
        raise Mistake(
            f"plant.factories.{min(unknown)} is not a factory's name. Use: {known}.",
            f"plant.factories.{min(unknown)} 不是工厂名。可选：{known}。",
        ).at(root / SITE_FILE, language)
    has_company = len(factories) > 1 and COMPANY not in factories
    return Project(root, site, factories, root / "outputs", company if has_company else None)


def _read_parameters(path: Path, language: str) -> Factory | Company:
    """company.yaml is the company's, unless it names a factory as any factory's file does."""
    if path.stem != COMPANY:
        return read_yaml(path, Factory, language)
    keys = read_yaml(path, _Keys, language)
    return (
        read_yaml(path, Company, language)
        if keys.name or keys.factory in (None, COMPANY)
        else read_yaml(path, Factory, language)
    )


class _Keys(Document, extra="ignore"):
    name: str | None = None
    factory: str | None = None
