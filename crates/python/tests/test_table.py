import copy
import dataclasses
import json
import pickle
import random

import pytest

from scorekeep import Error, riichi
from scorekeep.riichi import Deal, Rules, Table

NAMES = ["Ana", "Ben Lee", "Cy", "Dee"]


def play_at_random(table, rng):
    seats = range(len(table.players))
    winner, other, third = rng.sample(seats, 3)
    value = rng.choice([(1, 30), (3, 40), (6, None), "mangan"])
    declared = rng.sample(seats, rng.randrange(3))
    rng.choice(
        [
            lambda: table.tsumo(winner, value, riichi=declared),
            lambda: table.ron(winner, other, value, riichi=declared),
            lambda: table.rons([(winner, value), (third, (2, 30))], other),
            lambda: table.draw({winner, *declared}, riichi=declared),
            lambda: table.draw(nagashi=[winner]),
            lambda: table.abort(riichi=declared),
            lambda: table.chombo(winner),
        ]
    )()


@pytest.mark.parametrize("rules", ["tenhou", "ema-2025", "m-league", "majsoul-3p"])
def test_a_bots_game_is_the_commands(rules, command):
    rng = random.Random(rules)
    table = Table(NAMES[: Rules(rules).players], rules)
    while not table.finished:
        before = copy.copy(table)
        try:
            play_at_random(table, rng)
        except Error as error:
            assert (error.code, table) == ("illegal", before)
    sheet = table.to_sheet()
    answer = json.loads(command("riichi", "table", "--json", stdin=sheet))
    assert table.to_dict() == answer
    for hand, fields in zip(table.hands, answer["hands"], strict=True):
        assert dataclasses.asdict(hand) == {**fields, "notes": hand.notes}
    assert [dataclasses.asdict(each) for each in table.players] == answer["players"]
    assert f"{table}\n" == command("riichi", "table", stdin=sheet)
    assert f"{table.explain()}\n" == command(
        "riichi", "table", "--explain", stdin=sheet
    )
    assert (table.next, table.needs(), Table.from_sheet(sheet)) == (None, [], table)


def test_a_score_is_a_value_at_the_tables_winds():
    table = Table(NAMES)
    score = riichi.score("234567m22345p678s", dora="1m")
    assert table.ron("ana", "Cy", score, riichi=[0]).deltas == [11600, 0, -11600, 0]
    assert (table.next, table.seat("Cy")) == (Deal("E1", 1, 0, "Ana"), "west")
    assert table.tsumo("Dee", "yakuman", pao="Ana").deltas == [-32300, 0, 0, 32300]


def test_undo_returns_the_hand():
    table = Table(NAMES)
    hand = table.play("riichi Cy; draw Cy")
    assert (table.undo(), table.undo(), table) == (hand, None, Table(NAMES))


def test_needs_count_a_riichi():
    table = Table(NAMES)
    assert table.needs()[0]["player"] == "Ben Lee"
    assert table.needs(riichi=["Ana"])[-1]["player"] == "Ana"
    assert len(table.outlook(riichi=["Ana"])["draws"]) == 8


def test_a_clubs_game_ends_on_time_and_keeps_its_rules():
    floating = [[12, -1, -3, -8], [8, 4, -4, -8], [8, 3, 1, -12]]
    rules = Rules("ema-2025", table={"yakitori": 3, "floating_uma": floating})
    table = Table(NAMES, rules)
    table.ron("Cy", "Ana", 3900)
    table.penalty("Dee", 2.5)
    assert (table.play("end"), table.undo(), table.finished) == (None, None, False)
    table.end()
    assert [each.result for each in table.players] == [-18.9, -1, 20.9, -3.5]
    scored = Table(NAMES)
    scored.final_scores([40000, 30000, 20000, 10000])
    assert Table.read(table.to_sheet() + scored.to_sheet()) == [table, scored]
    assert Rules(**rules.to_dict()) == rules
    with pytest.raises(Error, match="line 4"):
        Table.read(scored.to_sheet() + "\ndraw")


def test_a_log_is_read_as_a_table():
    log = json.dumps([{"type": "start_game", "names": NAMES}])
    assert Table.read(log, "majsoul") == [Table(NAMES, "majsoul")]


def test_rules_carry_their_table(tmp_path):
    rules = Rules("wrc-2025", open_tanyao=False, table={"rounds": 1, "goal": "none"})
    file = tmp_path / "club.toml"
    file.write_text("base = 'wrc-2025'\nopen_tanyao = false\n[table]\nrounds = 1")
    assert Rules.load(file) == rules == eval(repr(rules)) == Rules(**rules.to_dict())
    assert Rules(table={"rounds": 1}).name == "tenhou"
    table = Table(NAMES, rules)
    for _ in range(4):
        table.draw()
    assert (table.finished, table.players[0].score) == (True, 30000)
    assert pickle.loads(pickle.dumps(table)) == table == copy.deepcopy(table)
    with pytest.raises(Error, match="uma"):
        Rules(table={"uma": [1, 2, 3, 4]})


@pytest.mark.parametrize(
    ("deed", "kind", "words"),
    [
        (lambda table: table.ron("Anna", "Cy", (1, 30)), Error, "did you mean `Ana`"),
        (lambda table: table.ron(4, 0, (1, 30)), Error, "4 is not a player"),
        (lambda table: table.ron(-1, 0, (1, 30)), Error, "-1 is not a player"),
        (lambda table: table.tsumo(0, "3 30; draw"), Error, "value"),
        (lambda table: table.tsumo(0, 3900), Error, "1300 all, or 3900 all"),
        (lambda table: table.tsumo(0, 3.5), TypeError, "value must be"),
        (lambda table: table.penalty(0, float("nan")), Error, "not a penalty"),
        (lambda table: table.final_scores([25000] * 3 + [0]), Error, "75000"),
        (lambda table: table.tsumo(0, (3.0, 30)), TypeError, "han must be"),
        (lambda table: table.tsumo(True, "mangan"), TypeError, "not bool"),
        (lambda table: table.draw("Ana"), TypeError, "ready must be a list"),
        (lambda table: table.rons([], 0), Error, "no winner"),
        (lambda _: Table(set(NAMES)), TypeError, "players must be a list"),
        (lambda _: Table(NAMES[:3]), Error, "3 players"),
    ],
)
def test_a_bad_hand_is_refused(deed, kind, words):
    table = Table(NAMES)
    with pytest.raises(kind, match=words):
        deed(table)
    assert table.hands == []


def test_a_doubtful_win_is_paid_with_a_note():
    table = Table(NAMES)
    assert table.play("Cy tsumo 1 30").notes == []
    assert table.play("riichi Cy; Cy tsumo 1 30").notes == [
        "with Cy's riichi this win has 2 han at least, but 1 han is paid"
    ]
