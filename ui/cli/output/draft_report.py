"""A draft, as text for people."""

from rich.text import Text

from companion.deck import Domino
from companion.draft.log import Draft
from companion.draft.position import Slot
from companion.messages import counted, listed
from ui.cli.output.grid import face_style
from ui.cli.output.terminal import Terminal
from ui.shared.wording import WHICH_EDITION, describe_challenge, reminders, setup_steps, task


def print_draft(draft: Draft, *, setup: bool, holdings: bool) -> None:
    terminal, position = Terminal(), draft.position
    if setup:
        for step in setup_steps(position.schedule, draft.rules):
            terminal.remark("-", step)
        for challenge in draft.rules.challenges:
            terminal.remark("-", describe_challenge(challenge))
        if draft.rules.giants and not draft.rules.challenges:
            terminal.remark(
                "-", "Reveal two challenge tiles, and give them to score with --challenge."
            )
        if position.schedule.players == 3 and not (draft.rules.giants or draft.rules.queendomino):
            terminal.remark("-", f"This is for --edition {draft.rules.edition:d}. {WHICH_EDITION}")
        terminal.line()
    order = ", ".join(draft.names[king] for king in position.order)
    rounds = f"Round {position.round} of {position.schedule.rounds}"
    terminal.line(f"{'The draft is finished' if position.finished else rounds}. Order: {order}.")
    if position.past:
        terminal.line("Place", "dim")
        claims = iter(range(len(position.order)))
        for slot in position.placing:
            placed = slot.king is not None and next(claims) < position.moved
            terminal.line(_slot(draft, " ", slot, "discarded") + " (placed)" * placed)
    if position.line:
        terminal.line("Pick", "dim")
    for number, slot in enumerate(position.line, start=1):
        terminal.line(_slot(draft, str(number), slot, "free"))
    if holdings and any(slot.domino for slot in position.slots):
        _holdings(terminal, draft)
    for reminder in reminders(draft):
        terminal.remark("-", reminder)
    if position.next is None:
        terminal.line(
            "Place the last dominoes, then score with: score PHOTO --draft --save", "bold"
        )
    else:
        terminal.line(f"{draft.names[position.next]}: {task(draft).lower()}.", "bold")


def _slot(draft: Draft, number: str, slot: Slot, unclaimed: str) -> Text:
    owner = Text(unclaimed, "dim") if slot.king is None else Text(draft.names[slot.king])
    return Text.assemble(f"  {number}  ", _domino(slot.domino) if slot.domino else "", owner)


def _domino(domino: Domino) -> Text:
    halves = ((f" {half} ", face_style(half)) for half in (domino.first, domino.second))
    return Text.assemble(f"no. {domino.label:>2} ", *(halves if domino.certain else ()), "  ")


def _holdings(terminal: Terminal, draft: Draft) -> None:
    position = draft.position
    terminal.line()
    for player, name in enumerate(draft.names):
        taken = [d.label + f" ({d})" * d.certain for d in position.taken_by(player)]
        terminal.remark("-", f"{name} has taken {listed(taken) if taken else 'no known domino'}.")
    if position.unseen:
        terminal.remark("-", f"Unseen: {', '.join(domino.label for domino in position.unseen)}.")
    if position.unseen and position.knows_faces:
        crowns = [f"{count} {terrain}" for terrain, count in position.unseen_crowns.items()]
        total = counted(position.unseen_crowns.total(), "crown")
        terminal.remark("-", f"They have {total}{': ' + listed(crowns) if crowns else ''}.")
    terminal.line()
