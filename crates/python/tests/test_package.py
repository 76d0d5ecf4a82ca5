import ast
import copy
import importlib.metadata
import importlib.resources
import inspect
import multiprocessing
import subprocess
import sys

import pytest

import scorekeep
from scorekeep import bowling, riichi


def test_numpy_is_optional():
    program = """
import sys
sys.modules["numpy"] = None
from scorekeep.riichi import shanten_many
print(shanten_many(["1z", [2] + [0] * 33]), shanten_many(iter([])))
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.strip() == "[0, -1] []"


def test_the_wheel_has_its_licences_and_types():
    names = {file.name for file in importlib.metadata.files("scorekeep")}
    assert names >= {"LICENSE-APACHE", "LICENSE-MIT", "py.typed", "riichi.pyi"}


@pytest.mark.parametrize(
    ("function", "options"),
    [(riichi.score, "_Win"), (riichi.points, "_Payment"), (riichi.waits, "_Position")],
)
def test_the_stub_has_each_keyword(function, options):
    """stubtest does not look inside `**options: Unpack[…]`."""
    stub = importlib.resources.files("scorekeep") / "_native" / "riichi.pyi"
    body = ast.parse(stub.read_text()).body
    classes = {node.name: node for node in body if isinstance(node, ast.ClassDef)}

    def keys(name):
        lines = classes[name].body
        own = {line.target.id for line in lines if isinstance(line, ast.AnnAssign)}
        bases = [base.id for base in classes[name].bases if base.id in classes]
        return own.union(*map(keys, bases))

    parameters = inspect.signature(function).parameters.values()
    keywords = {each.name for each in parameters if each.kind == each.KEYWORD_ONLY}
    assert keys(options) == keywords


def test_the_version_is_the_commands(command):
    assert command("--version").split() == ["scorekeep", scorekeep.__version__]


def test_results_and_errors_cross_processes():
    hands = ["234567m22345p678s", "11223344556677z"]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(riichi.score, hands) == riichi.score_many(hands)
        with pytest.raises(scorekeep.Error, match="frame 1"):
            pool.map(bowling.score, [[266]])


def test_results_are_values():
    game = bowling.score("X 5/ 9-")
    assert game == bowling.score([10, 5, 5, 9, 0]) != bowling.score("X 5/ 8-")
    assert game != game.to_dict()
    with pytest.raises(AttributeError):
        game.total = 300


def test_a_result_without_getters_has_only_the_fields_of_its_json():
    leave = bowling.leave("7-10")
    assert (leave.split, hasattr(leave, "spilt")) == (True, False)
    with pytest.raises(AttributeError):
        leave.split = False


def test_a_game_may_have_no_balls_yet():
    game = bowling.score([], variant="fivepin")
    assert (game.total, game.max, game.frames) == (0, 450, [])
    assert "frame 1" in game.explain()
    assert copy.copy(game) == game
