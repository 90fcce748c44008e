"""The settings that an evaluation is about, and a candidate's changes to them."""

from dataclasses import replace
from pathlib import Path

from pydantic import JsonValue

from reportlib.errors import InputError
from reportlib.settings import Project
from reportlib.settings.attribution import Vocabulary
from reportlib.settings.detection import DetectionSettings
from reportlib.settings.metrics import Definitions
from reportlib.settings.model import ModelSettings
from reportlib.storage import Document, read_yaml


class Configuration(Document):
    """Blocks of site.yaml. Each one that is given replaces the live one whole; `model: null` means the rules."""

    model: ModelSettings | None = None
    detection: DetectionSettings = DetectionSettings()
    vocabulary: Vocabulary = Vocabulary()
    definitions: Definitions = Definitions()


BLOCKS = tuple(Configuration.model_fields)


def configured(project: Project, path: Path | None) -> Project:
    """The project as it would be with the candidate configuration in this file, if any."""
    if path is None:
        return project
    if not path.is_file():
        raise InputError(f"There is no file {path}. A configuration is a YAML file with any of: {', '.join(BLOCKS)}.")
    candidate = read_yaml(path, Configuration)
    if not (changes := {block: getattr(candidate, block) for block in candidate.model_fields_set}):
        raise InputError(f"{path} changes nothing. Give it any of: {', '.join(BLOCKS)}.")
    site = project.site.model_copy(update=changes)
    if unknown := {limit.metric for limit in site.detection.limits} - {*site.metric_keys}:
        raise InputError(f"{path}: detection.limits: {min(unknown)} is not one of {', '.join(site.metric_keys)}.")
    return replace(project, site=site)


def settings_of(project: Project) -> dict[str, JsonValue]:
    """The blocks as they would be written in site.yaml."""
    blocks = project.site.model_dump(mode="json", include=set(BLOCKS), exclude_unset=True)
    return {name: block for name, block in blocks.items() if block is not None}
