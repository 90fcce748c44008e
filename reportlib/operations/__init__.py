"""Unattended operation: the worker, alerts and status. This file imports nothing, so that `status` starts fast."""
