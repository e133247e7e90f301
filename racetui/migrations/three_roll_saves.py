"""What changed in a saved three-roll chase between versions 1 and 2."""

from racetui.migrations.plain_save import PlainSave


def upgrade(save: PlainSave) -> None:
    track = save.setup["track"]
    # Until a scenario could say who makes a side's Chase roll, it was always the worst at it.
    track.setdefault("chase_roller", "slowest")
    # Version 1 knew who shared a vehicle from the scenario: the whole side, but for its groups.
    for position in (*save.states(), *save.views()):
        for runner in position["runners"].values():
            if runner["side"] in track.get("shared_vehicles", ()) and runner["size"] == 1:
                runner["aboard"] = True
                runner["vehicle"] = runner["vehicle"] or "Vehicle"
