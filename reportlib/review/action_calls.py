"""The calls that change actions."""

from collections.abc import Mapping
from datetime import date

from reportlib.edits.action_ids import is_worded_as, new_id
from reportlib.edits.schema import ActionEdit
from reportlib.edits.writing import Changes
from reportlib.errors import InputError
from reportlib.report import Action
from reportlib.review.calls import Calls
from reportlib.review.entries import action_change, entry, listed


class ActionCalls(Calls):
    def add_action(
        self,
        what: str,
        owner: str | None = None,
        due: date | str | None = None,
        metric: str | None = None,
        line: str | None = None,
    ) -> None:
        """Add an action. Later reports show it until it is closed.

        Args:
            what: what is to be done.
            owner: the person or department that does it.
            due: the day by which it should be done.
            metric, line: the figure to show beside it, from this week and from the later week.

        Example:
            review.add_action("Replace the seal", owner="Maintenance", due="2026-08-21", metric="availability")
        """
        given = {"what": what, "owner": owner, "due": due, "metric": metric, "line": line}
        new = entry("actions", given)
        assert isinstance(new, ActionEdit)
        # Running this cell again finds the same action, even if it was closed or corrected since.
        key = new_id(f"{new.name} {line or ''}", self.report.week)
        known = [a for a in self.report.actions if a.id == key or is_worded_as(new, a)]
        if known and known[0].id == key and not is_worded_as(new, known[0]):
            return
        fields = {field: value for field, value in given.items() if value is not None}
        self._save(self._action_change(known[0], fields) if known else listed("actions", {"id": key} | fields))

    def change_action(self, action: str, **fields: object) -> None:
        """Correct an action of this week or an earlier one. It stays the same action.

        Args:
            action: its id, or its exact words.
            fields: any of `what`, `owner`, `due`, `metric`, `line` and `done`. None clears a value.

        Example:
            review.change_action("Replace the seal", owner="Tooling", due=None)
        """
        cleared = {field: "" if value is None else value for field, value in fields.items()}
        self._save(self._action_change(self._action(action, None), cleared))

    def close_action(self, what: str, owner: str | None = None) -> None:
        """Mark an action as done, whether it is from this week or an earlier one.

        Args:
            what: the action's exact words, or its id.
            owner: needed only if two actions have the same words.

        Example:
            review.close_action("Replace the seal")
        """
        self._save(self._action_change(self._action(what, owner), {"done": True}))

    def _action(self, name: str, owner: str | None) -> Action:
        actions = [a for a in self.report.actions if name in (a.id, a.what) and owner in (None, a.owner)]
        if len(actions) != 1:
            known = "; ".join(f"{a.id} {a.what} ({a.owner})" for a in self.report.actions) or "none"
            raise InputError(f"Name one action by its words or its id. This report has: {known}.")
        return actions[0]

    def _action_change(self, action: Action, fields: Mapping[str, object]) -> Changes:
        return action_change(action, self._session.action_edits().get(action.id), fields)
