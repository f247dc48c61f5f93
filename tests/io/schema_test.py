"""Holds data/pack.schema.json and the reader to the same verdicts: schema_test.py NEVASCA_CLI"""

import copy
import json
import pathlib
import subprocess
import sys
import tempfile

import jsonschema

ROOT = pathlib.Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "data/pack.schema.json").read_text("utf-8"))
PACK = {
    "name": "Small",
    "cards": [
        {"id": "fox", "kind": "animal", "copies": 16, "name": "Fox"},
        {"id": "dog", "kind": "ally", "copies": 1, "name": "Dog"},
        {"id": "luck", "kind": "special", "copies": 1, "name": "Luck"},
    ],
    "weather": [{"id": f"day_{day}", "name": "Calm"} for day in range(5)],
}
ALLY, SPECIAL, WEATHER = ("cards", 1), ("cards", 2), ("weather", 0)
TYPES = ("attack defence test_bonus boost reroll pass_test free_attack cancel no_heat no_attacks "
         "no_specials").split()
DETAILS = [{}, {"amount": 20}, {"amount": -20}, {"amount": 21}, {"for": "food"},
           {"amount": 1, "for": "heat"}, {"from": "ally", "bonus": "all"}]


def alike():
    """Edits that both must accept or both refuse."""
    for value in ["pão", "кот", "a" * 64, "a" * 65, "", "🐕", "a.b", "a×b", 7]:
        yield ALLY, "id", value
    for value in ["🐕" * 150, "a" * 200, "a" * 201, "", " ", "\x01", {}, {"pt_BR": "Cão"},
                  {"zh_Hant_TW": "狗"}, {"pt_BR": "Cão", "pt-BR": "Cão"}, {"english": "Dog"}, None]:
        yield ALLY, "name", value
    for value in ["a/dog.webp", "a..b", "../x.png", "a/../../x.png", " ../x.png", "a\\..\\..\\x",
                  "/x.png", "C:x.png", "a\0b", "a" * 1001]:
        yield ALLY, "picture", value
    for value in [0, 255, 256, -1, 1.5, True]:
        yield ALLY, "copies", value
    for place in [ALLY, SPECIAL, WEATHER]:
        yield place, "author", "me"
        for kind in TYPES:
            for details in DETAILS:
                yield place, "effects", [{"type": kind, **details}]
            yield place, "effects", [{"type": kind, "amount": 20}] * 2
    bonus = {"type": "test_bonus", "amount": 20}
    yield ALLY, "effects", [bonus, {**bonus, "for": "food"}]
    yield ALLY, "effects", [{**bonus, "for": "heat"}, {**bonus, "for": "food"}]


def forgiven():
    """Untidy forms, which only the reader accepts."""
    yield ALLY, "copies", "5"
    yield ALLY, "kind", "Ally"
    yield ALLY, "name", {"pt-br": "Cão"}
    yield ALLY, "picture", "a\\..\\dog.png"
    yield ALLY, "effects", [{"type": "attack", "amount": 1}] * 2


def edited(place, key, value):
    pack = copy.deepcopy(PACK)
    pack[place[0]][place[1]][key] = value
    return pack


def main():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    validator = jsonschema.Draft202012Validator(SCHEMA)
    failures = []
    with tempfile.TemporaryDirectory() as folder:
        file = pathlib.Path(folder, "pack.json")

        def expect(allowed, pack, what):
            file.write_text(json.dumps(pack))
            status = subprocess.run([sys.argv[1], "check", file], capture_output=True).returncode
            verdicts = (validator.is_valid(pack), status == 0)
            if verdicts not in allowed:
                failures.append(f"{ascii(what)}: the schema and the reader say {verdicts}")

        for name in ["data/base.json", "data/four_dishes.json",
                     "tests/samples/v2/pack.nevascapack"]:
            expect([(True, True)], json.loads((ROOT / name).read_text("utf-8")), name)
        expect([(True, True)], PACK, "the pack before any edit")
        for edit in alike():
            expect([(True, True), (False, False)], edited(*edit), edit)
        for edit in forgiven():
            expect([(False, True)], edited(*edit), edit)
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main()
