"""outputs/index.html."""

from contextlib import suppress
from urllib.parse import quote

from reportlib.errors import InputError
from reportlib.formats import FORMATS
from reportlib.outputs import Revision
from reportlib.settings import Project
from reportlib.storage import write_whole


def write_index(project: Project) -> None:
    from reportlib.render import IndexEntry, render_index

    store = project.store

    def links(revision: Revision) -> dict[str, str]:
        paths = {name: path for name in FORMATS if (path := revision.file(name)).exists()}
        return {name: quote(path.relative_to(store.index.parent).as_posix()) for name, path in paths.items()}

    with store.operations.lock("index"):
        entries, latest = [], []
        for scope_id in sorted(project.scope_ids, key=lambda key: not project.is_company(key)):
            report_ids = store.reports(scope_id)
            for revision in (revision for report_id in report_ids for revision in store.revisions(report_id)):
                if header := revision.header():  # one damaged report must not hide the others
                    entries.append(IndexEntry(**header.model_dump(exclude={"run"}), links=links(revision)))
            with suppress(InputError):
                if report_ids and (report := store.latest(report_ids[-1])):
                    latest.append(report)
        write_whole(store.index, render_index(entries, latest, project.site.language))
