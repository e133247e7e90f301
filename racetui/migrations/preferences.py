"""The versions of the settings, and of the choices last made on the set-up screens."""

from racetui.migrations.format import Format, Plain


def _chase_setup_to_version_2(plans: Plain) -> Plain:
    """The party's vehicle became a typed line, and the referee plays the opposition by default."""
    plan = plans.get("three_roll")
    if isinstance(plan, dict):
        if plan.get("vehicle") in ("", "shared"):
            plan["vehicle"] = "" if plan["vehicle"] else "each"
        if plan.pop("referee", False):
            plan["rules_on_tactics"] = True
    return plans


SETTINGS: Format[Plain] = Format("settings file")
LAST_SETUP: Format[Plain] = Format("set-up file")
CHASE_SETUP: Format[Plain] = Format("chase set-up file", (_chase_setup_to_version_2,))
