"""Rooms at each point where the projector shows a board, with names as long as real ones."""

from itertools import islice, product

from facilitator.session.actions import rotation
from facilitator.session.actions.start import start as start_play

_NAMES = {
    "en": (
        "Zoe,Amara,Émile,Christopher,Ben,Łucja,Oluwaseun,Hana,Maximilian,Priya,Ian,Valentina,Kofi,Yusuf,Noor,Tom",
        "Okafor,Li,Fernández,Smith,Nakamura,Haddad,Kowalski,Brown,Mensah,Novak,Rossi,Tan,Berg,Silva,Montgomery",
    ),
    "ar": (
        "عبد الرحمن,فاطمة الزهراء,محمد,عبد الله,مريم,نور الدين,"
        "خديجة,يوسف,أحمد,ليلى,إبراهيم,سلمى,عمر,هدى,زينب,خالد",
        "بن محمد العتيبي,بن محمد العمري,الحسيني,عبد العزيز,المصري,الخطيب,القحطاني,حداد,النجار,الشامي,منصور,"
        "البغدادي,صالح,التميمي,الأنصاري",
    ),
    "ja": (
        "佐々木,長谷川,五十嵐,田中,鈴木,高橋,渡辺,伊藤,山本,中村,小林,加藤,吉田,山田,大久保,松本",
        "健太郎,健太朗,さくら,由美子,翔,あおい,大輔,ひなた,美咲,陽菜,蓮,結衣,悠真,菜々子,凛",
    ),
}


def names(language, count):
    firsts, lasts = (part.split(",") for part in _NAMES[language])
    pairs = ((firsts[at], lasts[(at + turn) % len(lasts)]) for turn, at in product(range(15), range(16)))
    return [" ".join(pair) for pair in islice(pairs, count)]


def plan(players, language="en", circuits=1):
    """`players` is a count or a list of names."""
    return f"players: {players}\nlanguage: {language}\ncircuits: {circuits}"


def play_on(session, circuit, rounds=1):
    """To the moment when a circuit's players change tables."""
    tables = [table.number for table in session.state.setup.circuit(circuit)]
    for _ in range(rounds):
        session.score_round(tables)
        session.do(rotation.rotate, circuit)


def out_of_step(session):
    """Yields the name of each scene. The last circuit is late, and every other has a timer of its own."""
    *started, _ = circuits = list(session.state.setup.circuits)
    yield "door"
    for circuit in started or circuits:
        session.do(start_play, circuit=circuit)
        session.timer("ready", only=circuit)
        session.timer("start", only=circuit)
        session.clock.now += 7
    session.score_round([1, 2])
    if started:
        yield "late"
        session.act("lists")
    yield "round"
    session.act("lists", show="")
    play_on(session, circuits[0])
    yield "one moves"
    if started:
        session.act("lists")
        for circuit in started[1:]:
            play_on(session, circuit)
        yield "all move"
    tables = session.state.setup.tables
    session.score_round([table.number for table in tables[1:]])
    session.do(rotation.rotate, circuits[0], force=True)
    yield "guessed"
