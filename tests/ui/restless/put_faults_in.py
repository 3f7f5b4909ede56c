"""Shows that the restless table finds faults. It is run only by name, since it takes a minute."""

from dataclasses import replace

import pytest

from companion.game.seat import Seat
from tests.ui.restless.test_restless_table import restless
from ui.session.saved.settings import Settings
from ui.session.shared import SharedState


def dropping_decisions(seat, look):
    return Seat(seat.id, (look,), name=seat.name)


def ruling_the_open_game(shared, settle=SharedState.settle):
    if (settings := shared.autosave.settings).set_up:
        shared.editor.set_rules(replace(shared.editor.game.rules, harmony=settings.rules.harmony))
    settle(shared)


def keeping_the_size(settings, game, saved=None, after=Settings.after):
    settings = after(settings, game, saved)
    return settings.with_rules(replace(settings.rules, size=game.rules.size))


@pytest.mark.parametrize(
    ("owner", "method", "fault", "finding"),
    [
        (Seat, "with_look", dropping_decisions, "the squares of kingdom"),
        (SharedState, "settle", ruling_the_open_game, "the rules are not.*harmony"),
        (Settings, "after", keeping_the_size, "the rules are not.*size=[57]"),
    ],
    ids=["a retake drops decisions", "a set-up rescores the open game", "a size sticks"],
)
def test_it_finds_a_fault_that_is_put_in(monkeypatch, owner, method, fault, finding):
    monkeypatch.setattr(owner, method, fault)
    with pytest.raises(AssertionError, match=finding):
        restless()
