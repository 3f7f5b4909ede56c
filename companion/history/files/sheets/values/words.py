"""The words that score sheets use, in English, German, Spanish, French and Dutch."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple


class Role(Enum):
    """What a head says of its cells. Of several words in one head, the first role here counts."""

    FIGURE = auto()
    """An average, a count or the like."""
    NOTE = auto()
    DATE = auto()
    YEAR = auto()
    MONTH = auto()
    TIME = auto()
    RANK = auto()
    WINNER = auto()
    SUM = auto()
    PART = auto()
    """A terrain or a bonus, which is only part of a score."""
    SCORE = auto()
    PLAYER = auto()
    LOCATION = auto()
    VARIANT = auto()
    GAME = auto()
    """A game's number, or the title of a board game."""


_WORDS = {
    Role.FIGURE: """
        average averages avg mean median wins victories losses draws ties count games plays best
        worst highest lowest high low highscore record maximum minimum difference diff margin gap
        lead spread running cumulative duration length minutes mins hours rate ratio percent
        percentage stdev deviation streak rating colour color
        age seat order stats statistics standings ø ⌀ %
        durchschnitt schnitt mittel mittelwert siege niederlagen anzahl spiele partien bester beste
        bestes bestwert hochste hochster hochstwert rekord differenz abstand vorsprung dauer
        spieldauer minuten quote siegquote kumuliert teilnahmen statistik durchschn
        gewonnene gespielte hochstpunktzahl niedrigste schlechteste farbe couleur kleur
        promedio media victorias ganadas derrotas partidas jugadas mejor peor maximo minimo maxima
        minima diferencia duracion minutos acumulado porcentaje
        moyenne moyen moy victoires gagnees defaites parties jouees meilleur meilleure pire ecart
        duree cumul nb
        gemiddelde gemiddeld gem overwinningen zeges aantal potjes spellen hoogste laagste verschil
        duur speelduur""",
    Role.NOTE: """
        note notes comment comments remark remarks memo description info occasion event
        notiz notizen bemerkung bemerkungen kommentar kommentare anmerkung anmerkungen anlass
        nota notas comentario comentarios observaciones observacion
        remarque remarques commentaire commentaires observations
        notitie notities opmerking opmerkingen commentaar toelichting bijzonderheden""",
    Role.DATE: """
        date dates day when datetime weekday evening night datum tag wann spieltag
        spieldatum wochentag abend spieleabend fecha dia cuando jour quand soiree dag
        wanneer speeldatum avond""",
    Role.YEAR: "year season jahr saison ano temporada annee jaar seizoen",
    Role.MONTH: "month monat mes mois maand",
    Role.TIME: "time uhrzeit zeit hora tiempo heure temps tijd tijdstip",
    Role.RANK: """
        rank ranks ranking place places placing position pos loser second third fourth last
        rang platz platzierung verlierer zweiter dritter puesto posicion clasificacion perdedor
        classement perdant plaats positie plek verliezer""",
    Role.WINNER: """
        winner winners won win winning victor champion tiebreak tiebreaker sieger siegerin gewinner
        gewinnerin gewonnen sieg ganador ganadora ganadores gano vencedor gagnant gagnante gagnants
        gagne vainqueur victoire winnaar winnaars winst""",
    Role.SUM: """
        total totals sum sums subtotal overall altogether tot \u03c3 ∑ summe summen gesamt insgesamt
        gesamtsumme zwischensumme gesamtpunkte gesamtpunktzahl gesamtergebnis gesamtstand
        gesamtwertung zwischenstand endstand
        suma totales somme totaux totaal totalen som subtotaal eindtotaal
        eindstand tussenstand""",
    Role.PART: """
        wheat fields forests woods lakes water grassland grass meadows swamp swamps mines crowns
        bonus harmony territory coins weizen felder walder wasser wiesen sumpf minen kronen
        harmonie trigo bosques lagos praderas pantanos minas coronas armonia ble champs forets lacs
        prairies marais couronnes graan bossen meren weiland moeras mijnen""",
    Role.SCORE: """
        score scores points point pts pt result results vp punkte punktzahl punktestand pkt
        ergebnis ergebnisse siegpunkte puntos puntuacion puntuaciones puntaje resultado ptos
        resultat resultats punten uitslag resultaat eindscore puntenaantal""",
    Role.PLAYER: """
        player players name names who person participant opponent spieler spielerin spielername
        mitspieler namen wer teilnehmer vorname gegner jugador jugadora jugadores nombre quien
        joueur joueuse joueurs nom prenom qui speler spelers naam wie deelnemer""",
    Role.LOCATION: """
        location where venue host table ort wo spielort tisch lugar donde sitio ubicacion mesa
        lieu ou endroit locatie waar tafel""",
    Role.VARIANT: """
        variant version mode expansion expansions size board rules variante erweiterung modus
        modo extension uitbreiding""",
    Role.GAME: """
        game boardgame title round match no nr num number id index week # spiel brettspiel titel
        partie runde nummer lfd spielnummer spielnr woche juego partida ronda numero semana jeu
        manche semaine spel bordspel potje partij ronde wedstrijd spelnummer""",
}
_ROLE_OF = {word: role for role, words in _WORDS.items() for word in words.split()}
_FILLERS = re.compile(
    r"of|the|per|by|in|on|at|for|all|so|far|up|runner|final|grand|played|victory|s|e|r|n|a|d"
    r"|der|des|pro|am|von|gespielt|de|del|por|la|el|du|le|par|sous|general|van|het|op|gespeeld"
)
_NUMBERED = re.compile(
    r"(?:game|round|match|week|day|g|r|#|no|nr|spiel|partie|runde|woche|tag|juego|partida"
    r"|ronda|jeu|manche|spel|potje|partij|ronde)(?: (?:#|no|nr))? \d{1,5}"
    r"|\d{1,5}(?: [a-z]{1,3})? (?:game|round|spiel|partie|runde|partida|ronda|manche|spel|potje)"
)
EXTREMES = {"max", "min"}
"""Heads of figures that are also first names."""
YES = {"yes", "y", "true", "1", "x", "ja", "j", "wahr", "waar", "si", "verdadero", "oui", "vrai"}
NO = {"no", "n", "false", "0", "nein", "falsch", "falso", "non", "faux", "nee", "onwaar"}


class Head(NamedTuple):
    """What the words of a head or a label say."""

    roles: frozenset[Role]
    rest: str
    """The words that have no role, such as the name in "Ann's points"."""

    @property
    def role(self) -> Role | None:
        return min(self.roles, key=lambda role: role.value, default=None)


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """The words and numbers of a text, in lower case and without accents.

    >>> folded("Partie N°3 (Février)")
    'partie nr 3 fevrier'
    """
    plain = unicodedata.normalize("NFKD", text.casefold().replace("n°", "nr "))
    bare = "".join(each for each in plain if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W\d_]+|\d+|[#∑⌀%]", bare))


@lru_cache(maxsize=4096)
def head_of(text: str) -> Head:
    """Read a head.

    >>> head = head_of("Zoë's points")
    >>> head.role, head.rest
    (<Role.SCORE: 11>, 'Zoë')
    """
    roles: set[Role] = set()
    rest = []
    for part in re.split(r"[\s_/\\:()\[\]]+", re.sub("['\u2019]s\\b", "", text)):
        words = folded(part).split()
        if all(word in _ROLE_OF or word.isdigit() or _FILLERS.fullmatch(word) for word in words):
            roles |= {_ROLE_OF[word] for word in words if word in _ROLE_OF}
        else:
            rest.append(part)
    return Head(frozenset(roles), " ".join(rest) if roles else text)


def is_numbered_game(text: str) -> bool:
    """Tell whether a text is such as "Game 3" or "2. Runde"."""
    return bool(_NUMBERED.fullmatch(folded(text)))


def names_figures(text: str) -> bool:
    """Tell whether a label is that of sums, averages, ranks or the like, and so of no game."""
    if folded(text) in EXTREMES:
        return True
    head = head_of(text)
    if head.rest:  # "Total this winter" is one, and "Best game ever" is not.
        return Role.SUM in head.roles or bool(EXTREMES & set(folded(head.rest).split()))
    figures = {Role.FIGURE, Role.RANK, Role.WINNER, Role.SUM, Role.SCORE}
    return bool(head.roles & figures) and head.role is not Role.DATE
