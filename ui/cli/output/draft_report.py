"""A draft, as text for people."""

from collections.abc import Iterator

from rich.text import Text

from companion import Edition
from companion.draft.guidance import WHICH_EDITION, depends_on_edition, reminders, setup_steps
from companion.draft.line import Slot, kings_on
from companion.draft.log import Draft
from companion.draft.observed import Ruling
from companion.draft.watching.lines import has_faces
from companion.draft.watching.memory import kingdom_so_far, running_scores, steps_of
from companion.draft.watching.news import round_question
from companion.draft.watching.sighting import Sighting
from companion.game.looks import final_looks
from companion.messages import Message, about, all_of, joined, msg, n_crowns, n_points, paragraph
from companion.pieces.deck import Domino
from ui.cli.output.grid import AT_FAULT, DOUBTFUL, NEW, face_style, numbered_grid
from ui.cli.output.terminal import Terminal
from ui.cli.words import shown
from ui.shared.wording import NOT_TRACKED, WORKED_OUT, describe_challenge, round_of, stage_of


def print_draft(
    draft: Draft, *, setup: bool = False, taken: bool = False, rulings: bool = True
) -> None:
    terminal, position = Terminal(), draft.position
    if setup:
        for step in _setup(draft):
            terminal.remark("-", step)
        terminal.line()
    terminal.line(
        msg(
            "{stage}. Order: {players}.",
            stage=stage_of(position),
            players=joined(", ", (draft.names[king] for king in position.order)),
        )
    )
    _lines(terminal, draft)
    if taken and any(slot.domino for slot in position.slots):
        terminal.line()
        for remark in _taken_and_unseen(draft):
            terminal.remark("-", remark)
        terminal.line()
    if taken and not setup:
        for challenge in draft.rules.challenges:
            terminal.remark("-", describe_challenge(challenge))
    if scores := _scores(draft):
        terminal.line(scores)
    for ruling in draft.rulings if rulings else ():
        print_ruling(terminal, draft, ruling)
    if question := round_question(draft):
        terminal.remark(DOUBTFUL, paragraph(question, msg("Say so with: draft round N")))
    print_turn(terminal, draft)


def print_turn(terminal: Terminal, draft: Draft) -> None:
    for reminder in reminders(draft):
        terminal.remark("-", reminder)
    terminal.line(_turn(draft), "bold")


def print_ruling(terminal: Terminal, draft: Draft, ruling: Ruling) -> None:
    terminal.remark(AT_FAULT, ruling.in_words(draft.names))
    if ruling.cells and (kingdom := kingdom_so_far(draft, ruling.player)):
        terminal.line(
            numbered_grid(ruling.shown_in(kingdom), dict.fromkeys(ruling.cells, AT_FAULT))
        )


def print_seen(sighting: Sighting) -> None:
    """Show the lines just as they were read."""
    terminal = Terminal()
    for line in sighting.lines:
        terminal.line(msg("Seen"), "dim")
        for number, slot in enumerate(line.slots, start=1):
            king = shown(msg("{colour}", colour=slot.king) if slot.king else msg("free"))
            mark = "" if slot.king_sure and line.faces_sure else f" {DOUBTFUL}"
            terminal.line(Text.assemble(f"  {number}  ", _domino(slot.domino), king, mark))


def print_replay(draft: Draft) -> None:
    terminal = Terminal()
    for round_, line in enumerate(draft.position.picked_lines, start=1):
        terminal.line(round_of(round_, draft.position.schedule.rounds), "bold")
        for number, slot in enumerate(line if kings_on(line) or has_faces(line) else (), start=1):
            terminal.line(_slot(draft, str(number), slot, msg("nobody")))
        if not kings_on(line):
            terminal.line(NOT_TRACKED)
        if any(slot.is_guess for slot in line):
            terminal.remark(DOUBTFUL, WORKED_OUT)
        for step in filter(None, steps_of(draft, round_)):
            terminal.line(about(draft.names[step.player], n_points(step.points)))
            terminal.line(numbered_grid(step.kingdom.filled, dict.fromkeys(step.new, NEW)))
        terminal.line()


def _scores(draft: Draft) -> Message | None:
    pairs = zip(draft.names, running_scores(draft), strict=True)
    known = [joined(" ", [name, str(points)]) for name, points in pairs if points is not None]
    return msg("Points so far: {scores}.", scores=joined(", ", known)) if known else None


def _setup(draft: Draft) -> Iterator[Message]:
    schedule, rules = draft.position.schedule, draft.rules
    yield from setup_steps(schedule, rules)
    yield from map(describe_challenge, rules.challenges)
    if rules.challenges_drawn and not rules.challenges:
        yield msg("Reveal two challenge tiles, and give them to score with --challenge.")
    if depends_on_edition(schedule, rules):
        chosen = msg("This is for --edition {edition:d}.", edition=rules.edition or Edition.SECOND)
        yield paragraph(chosen, WHICH_EDITION)


def _lines(terminal: Terminal, draft: Draft) -> None:
    position = draft.position
    if position.past:
        terminal.line(msg("Place"), "dim")
        turns = iter(range(len(position.order)))
        for slot in position.placing:
            line = _slot(draft, " ", slot, msg("discarded"))
            if slot.king is not None and next(turns) not in position.turns_left:
                line.append(f" {shown(msg('(placed)'))}")
            terminal.line(line)
    if position.line:
        terminal.line(msg("Pick"), "dim")
    for number, slot in enumerate(position.line, start=1):
        terminal.line(_slot(draft, str(number), slot, msg("free")))


def _turn(draft: Draft) -> Message:
    position = draft.position
    if final_looks(draft):
        return msg("Every kingdom was seen finished. Score them with: score --draft --save")
    if position.next is None:
        return msg("Place the last dominoes, then score with: score PHOTO --draft --save")
    if position.past:
        return msg("{name}: place, then pick.", name=draft.names[position.next])
    return msg("{name}: pick a domino.", name=draft.names[position.next])


def _slot(draft: Draft, number: str, slot: Slot, unclaimed: Message) -> Text:
    owner = (shown(unclaimed), "dim") if slot.king is None else shown(draft.names[slot.king])
    return Text.assemble(f"  {number}  ", _domino(slot.domino) if slot.domino else "", owner)


def _domino(domino: Domino) -> Text:
    halves = ((f" {half} ", face_style(half)) for half in (domino.first, domino.second))
    number = shown(msg("no. {label:>2}", label=domino.label))
    return Text.assemble(f"{number} ", *(halves if domino.certain else ()), "  ")


def _taken_and_unseen(draft: Draft) -> Iterator[Message]:
    position = draft.position
    for player, name in enumerate(draft.names):
        if taken := position.taken_by(player):
            labels = (f"{each.label} ({each})" if each.certain else each.label for each in taken)
            yield msg("{name} has taken {dominoes}.", name=name, dominoes=all_of(labels))
        else:
            yield msg("{name} has taken no known domino.", name=name)
    if position.unseen:
        yield msg("Unseen: {labels}.", labels=", ".join(each.label for each in position.unseen))
    if position.unseen and position.knows_faces:
        crowns = n_crowns(position.unseen_crowns.total())
        by_terrain = [
            msg("{count} {terrain}", count=count, terrain=terrain)
            for terrain, count in position.unseen_crowns.items()
        ]
        if by_terrain:
            yield msg("They have {crowns}: {which}.", crowns=crowns, which=all_of(by_terrain))
        else:
            yield msg("They have {crowns}.", crowns=crowns)
