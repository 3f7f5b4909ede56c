"""A walk through every screen of the app, in parts that do not depend on each other.

A part takes an app whose data is new, and the user's folder of pictures, which `make_photos` has
filled. It yields the name of each stop.
"""

from tools.tour import coach, drafts, expansions, family, history, origins, photos, scores

PARTS = (
    photos.capture,
    photos.review,
    photos.device,
    scores.scoring,
    scores.by_hand,
    scores.placing,
    family.counting,
    family.lesson,
    drafts.watching,
    drafts.draft,
    coach.on_the_screen,
    coach.at_the_table,
    history.people,
    history.games,
    history.own_scores,
    expansions.giants_and_queens,
    expansions.court,
    expansions.royal_wedding,
    expansions.teaching,
    origins.discovery,
    origins.totem,
    origins.tribe,
)
