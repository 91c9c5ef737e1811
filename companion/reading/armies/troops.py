"""What troop type and weapon a unit's name suggests."""

from collections.abc import Iterable

from companion.reading.lines import keyed
from companion.rules.rulebook import USUAL_WEAPONS, Rulebook

# The first that fits wins: horse artillery is artillery, and Horse Guards ride.
_TROOPS = (
    ("Infantry", "dismounted, machine gun, machinegun, mg, hmg, lmg, maxim, gatling, mitrailleuse,"
     " maschinengewehr, a pied, zu fuss, foot dragoon"),
    ("Aircraft", "plane, aeroplane, airplane, biplane, bomber, airship, zeppelin, balloon,"
     " helicopter, avion, flugzeug, flieger, air"),
    ("Vehicles", "tank, panzer, car, truck, lorry, lorries, halftrack, armour, armor, char, jeep,"
     " armoured train, blinde"),
    ("Artillery", "battery, batteries, batterie, artillerie, arty, gun, cannon, canon, kanone,"
     " howitzer, obusier, haubitze, geschutz, mortar, pdr, pounder, rocket, catapult, ballista"),
    ("Cavalry", "horse, horsemen, mounted, cav, cavalerie, kavallerie, cheval, reiter, hussar,"
     " hussard, husar, dragoon, dragon, dragoner, lancer, lancier, uhlan, ulan, cuirassier,"
     " kurassier, cossack, cosaque, kosak, knight, chevauleger, yeomanry, camel, mameluke, chariot"),
    ("Civilians", "peasant, refugee, villager, mob, crowd, townsfolk, paysan, zivilist, baggage"),
    ("Infantry", "inf, infanterie, foot, line, ligne, legere, grenadier, fusilier, musketeer,"
     " musketier, guard, garde, jager, jaeger, chasseur, voltigeur, tirailleur, zouave, militia,"
     " milice, landwehr, rifle, riflemen, skirmisher, highlander, marine, sapper, engineer,"
     " pioneer, archer, bowmen, longbowmen, crossbowmen, pikemen, spearmen, swordsmen, slinger,"
     " battalion, bataillon, legion, legionary, legionaries, hoplite, levy, warband, schutzen"),
)  # fmt: skip
_WEAPONS = (
    ("Machine guns", "machinegun, mg, hmg, lmg, maxim, gatling, mitrailleuse, maschinengewehr"),
    ("Rockets", "congreve, rakete, fusee"),
    ("Smooth bore artillery", "smoothbore, smooth bore"),
    ("Rifled artillery", "rifled gun, rifled cannon, rifled battery, krupp"),
    ("Muskets", "musketeer, musketier, mousquet, muskete, flintlock, matchlock, arquebus"),
    ("Rifles", "riflemen, carbine, gewehr, fusil"),
    ("Bows", "archer, bowmen, longbow, longbowmen, crossbow, crossbowmen, bogen"),
    ("Thrown or dropped", "javelin, sling, slinger, grenade, bomb, bomber"),
    ("Hand to hand", "sword, swordsmen, sabre, saber, lance, pike, pikemen, spear, spearmen, axe,"
     " melee, hoplite"),
)  # fmt: skip


def _stems(text: str) -> tuple[str, ...]:
    return tuple(word.removesuffix("s") for word in keyed(text).split())


class _Vocabulary:
    def __init__(self, names: Iterable[str], others: Iterable[tuple[str, str]]) -> None:
        self.names = sorted(names, key=len, reverse=True)
        self.own = {_stems(name): name for name in self.names}
        # The rulebook's own names come first, and the longest of them.
        words = list(self.own.items())
        for name, listed in others:
            if name in self.names:
                words += [(_stems(word), name) for word in listed.split(", ")]
        self.ranks = {stems: (n, name) for n, (stems, name) in reversed(list(enumerate(words)))}
        self.lengths = {len(stems) for stems in self.ranks if stems}

    def named(self, text: str) -> str:
        """The rulebook's name that this is, whatever its capitals or number."""
        return text if text in self.names else self.own.get(_stems(text) or ("",), "")

    def is_word(self, text: str) -> bool:
        return _stems(text) in self.ranks

    def suggested(self, text: str) -> str:
        stems = _stems(text)
        phrases = [stems[n : n + length] for length in self.lengths for n in range(len(stems))]
        # German plurals and compounds: Husaren, Husarenregiment.
        for stem in stems:
            word = stem.removesuffix("regiment")
            phrases += [(word,), (word.removesuffix("n"),), (word.removesuffix("en"),)]
        return min((self.ranks[p] for p in phrases if p in self.ranks), default=(0, ""))[1]


class Guesser:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.troops = _Vocabulary((troop.name for troop in book.troops), _TROOPS)
        self.weapons = _Vocabulary((weapon.name for weapon in book.weapons), _WEAPONS)

    def knows(self, text: str) -> bool:
        return bool(self.troops.suggested(text) or self.weapons.suggested(text))

    def usual_troop(self, weapon: str) -> str:
        likely = self.troops.suggested(weapon) or "Infantry"
        return likely if likely in self.troops.names else self.book.troops[0].name

    def usual_weapon(self, troop: str) -> str:
        usual = USUAL_WEAPONS.get(troop, "")
        return usual if usual in self.weapons.names else self.book.weapons[0].name
