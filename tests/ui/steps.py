"""What many tests of the app do."""

from companion import Kingdom, parse_kingdom

# Six terrains as evenly as can be, never two alike side by side, and a crown on every domino.
HARDEST = parse_kingdom(
    "W1 F0 L1 G0 S1 / M0 W1 F0 L1 G0 / S2 M0 C W0 F1 / L0 G2 S0 M3 W0 / F1 L0 G1 S0 M2"
)


def sample(app, name="four-players"):
    app.tap("samples", f"sample:{name}")
    app.wait_for_reading()


def on_table(app):
    return [Kingdom.from_cells(seat.faces) for seat in app.session.open_game.game.counted]


def tap_for(app, player, control):
    """Tap a control on one player's card."""
    app.tap(f"{control}:{app.seat(player)}")


def rename(app, control, name):
    app.tap(control)
    app.write(name)
    app.tap("ok")


def name_kingdom(app, old, new):
    tap_for(app, old, "whose")
    rename(app, "someone-else", new)


def name_players(app, **by_colour):
    app.tap("preferences")
    for colour, name in by_colour.items():
        rename(app, f"name:{colour}", name)
    app.tap("back")


def save(app):
    """Save the game, whatever it lacks."""
    app.tap("save")
    if "save-anyway" in app.buttons:
        app.tap("save-anyway")
