"""Making a configuration the known-good one, and going back to one."""

import io
from pathlib import Path

from ruamel.yaml import YAML

from reportlib import llm
from reportlib.errors import InputError
from reportlib.evaluation.cards import compact_yaml
from reportlib.evaluation.configuration import BLOCKS, Configuration, settings_of
from reportlib.evaluation.records import Baseline, evals_folder, kept_as, read_baseline
from reportlib.evaluation.result import Result
from reportlib.settings import Project, Site
from reportlib.settings.project import SITE_FILE
from reportlib.storage import decode, dump_yaml, parse_yaml, read_yaml, write_together

_EARLIER = "earlier-baselines"


def promote(live: Project, result: Result) -> list[Path]:
    """Record the result as the baseline, and put its configuration live. Returns the files that were written."""
    tried = result.project
    guidance = llm.guidance(tried) if tried.site.model else ""
    baseline = Baseline(**dict(result.summary), settings=settings_of(tried), guidance=guidance, cards=result.tallies)
    path = evals_folder(live) / "baseline.yaml"
    text = compact_yaml(baseline, always={"format_version", "prompt_hash", "settings"})
    files = _files_to_activate(live, baseline) | _replacing(live, path, text.encode(), _EARLIER)
    write_together(files)
    return list(files)


def roll_back(live: Project) -> tuple[Baseline, list[Path]]:
    """Restore the baseline's configuration; if that is live already, go back to the baseline before it."""
    if (baseline := read_baseline(live)) is None:
        raise InputError("There is no baseline to go back to. Record one with `reportlib baseline promote`.")
    if files := _files_to_activate(live, baseline):
        write_together(files)
        return baseline, list(files)
    if not (earlier := max(evals_folder(live).glob(f"{_EARLIER}/*.yaml"), default=None)):
        raise InputError(
            "The live settings are those of the baseline, and there is no earlier baseline. "
            "Any settings that a promotion replaced are in evals/replaced."
        )
    baseline = read_yaml(earlier, Baseline)
    files = _files_to_activate(live, baseline) | _replacing(
        live, evals_folder(live) / "baseline.yaml", earlier.read_bytes()
    )
    write_together(files)
    earlier.unlink()
    return baseline, list(files)


def _files_to_activate(live: Project, baseline: Baseline) -> dict[Path, bytes]:
    """The files to write so that the project has the baseline's settings and guidance."""
    wanted = parse_yaml(dump_yaml(baseline.settings), Configuration, "The baseline's settings")
    files: dict[Path, bytes] = {}
    if changed := [block for block in BLOCKS if getattr(wanted, block) != getattr(live.site, block)]:
        path, editor, text = live.root / SITE_FILE, YAML(), io.StringIO()
        editor.preserve_quotes, editor.width = True, 4096
        site = editor.load(decode(path.read_bytes(), str(path))) or {}
        for block in changed:
            if block in baseline.settings:
                site[block] = baseline.settings[block]
            else:
                del site[block]
        editor.dump(site, text)
        parse_yaml(text.getvalue(), Site, str(path))
        files |= _replacing(live, path, text.getvalue().encode())
    if wanted.model:
        path = live.root / wanted.model.guidance
        now = decode(path.read_bytes(), str(path)) if path.exists() else ""
        if now.split() != baseline.guidance.split():
            files |= _replacing(live, path, f"{baseline.guidance}\n".encode())
    return files


def _replacing(live: Project, path: Path, content: bytes, folder: str = "replaced") -> dict[Path, bytes]:
    return ({kept_as(live, path, folder): path.read_bytes()} if path.exists() else {}) | {path: content}
