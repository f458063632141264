import assert from "node:assert/strict";
import { test } from "node:test";
import { KEYS, load } from "cardmatch";
import { command, example, rowsOf, table } from "./support.js";

const drawn = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((pairs) => command(`sample --pairs ${pairs} --count 12 --seed 1`));
// Those on the way through some best lines have cards face up.
const positions = [...drawn, ...command("explain", drawn.filter((_, i) => i % 12 === 0)).flatMap(({ moves }) => moves.map((move) => move.position))];

for (const [way, prepare] of Object.entries({ live: () => {}, "built in part": (cm) => cm.build(4), opened: (cm) => cm.open(table) })) {
  test(`the answers are the command's, ${way}`, async () => {
    const cm = await load();
    prepare(cm);
    const answers = command("query --after --line", positions);
    assert.deepEqual(positions.map(cm.minKeys), answers.map((a) => a.min_keys));
    assert.deepEqual(positions.map(cm.minKeysAfter), answers.map((a) => a.after));
    assert.deepEqual(positions.map(cm.solve), answers.map((a) => a.keys));
    assert.deepEqual(positions.map(cm.canonical), command("query --canonical", positions).map((a) => a.canonical));

    const hints = command("hint", positions);
    assert.deepEqual(hints[0].moves.map((move) => move.key), KEYS);
    assert.deepEqual(positions.map((p) => KEYS.map((key) => cm.press(p, key))), hints.map(({ moves }) => moves.map((move) => move.position)));

    const games = positions.map((p, i) => ({ ...p, keys: Array.from({ length: i % 300 }, (_, k) => KEYS[(i + k * k * k + (k >> 2)) % 9]) }));
    assert.deepEqual(games.map((game) => cm.losses(game, game.keys)), command("grade", games).map((a) => a.losses));

    const many = command("sample --pairs 1-5 --count 5000 --seed 2");
    assert.deepEqual(cm.minKeysMany(rowsOf(many)), Uint8Array.from(many, (p) => p.min_keys));
    assert.deepEqual(cm.minKeysMany(new Uint8Array()), new Uint8Array());
  });
}

test("a seed gives the command's draws, whatever was built before", async () => {
  const cm = await load();
  for (const [options, flags] of [
    [{ pairs: 0, seed: 0 }, "--pairs 0 --seed 0"],
    [{ pairs: 2, count: 9, keys: "max", seed: 2n ** 64n - 1n }, "--pairs 2 --count 9 --keys max --seed 18446744073709551615"],
    [{ pairs: [1, 3], count: 5000, keys: [9, 12], distinct: true, seed: 7 }, "--pairs 1-3 --count 5000 --keys 9-12 --distinct --seed 7"],
    [{ count: 50, seed: 1, pairs: undefined }, "--count 50 --seed 1"],
    [{ pairs: "2-3", count: 50, keys: 11, distinct: false, seed: 3 }, "--pairs 2-3 --count 50 --keys 11 --seed 3"],
  ]) {
    assert.deepEqual(cm.sample(options), command(`sample ${flags}`));
  }
  assert.deepEqual(cm.sample({ count: 0 }), []);
});

test("with no seed, each program draws its own", async () => {
  const [one, other] = await Promise.all([load(), load()]);
  assert.notDeepEqual(one.sample({ pairs: 3, count: 9 }), other.sample({ pairs: 3, count: 9 }));
});

test("a histogram is the command's", async () => {
  const cm = await load();
  const [{ histogram }] = command("stats");
  for (const pairs of [0, 3, 1]) {
    const bins = cm.histogram(pairs).map((positions, keys) => ({ pairs, keys, positions }));
    assert.deepEqual(bins.filter((bin) => bin.positions > 0), histogram.filter((bin) => bin.pairs === pairs));
  }
});

test("a position or a key may be written in other ways", async () => {
  const cm = await load();
  assert.deepEqual(cm.parse("\ufeff1 0 0 3\r\n2 0 0 0\r\n0 0 0 2\r\n3 0 1 0\r\n1 0\r\n"), example);
  assert.deepEqual(cm.parse(JSON.stringify({ ...example, face_up: [0, 3] })), { ...example, face_up: [0, 3] });
  assert.equal(cm.minKeys({ ...example, board: example.board.map((row) => Int32Array.from(row)), face_up: null }), 14);
  assert.deepEqual([...cm.minKeysMany(Buffer.from([9, ...rowsOf([example])]).subarray(1))], [14]);
  for (const key of [7, "Ctrl+Right", "Control+ArrowRight"]) assert.deepEqual(cm.press(example, key), { ...example, c: 3 });
  for (const keys of ["enter, up", ["Enter", "ArrowUp"], [8, 0], Uint8Array.of(8, 0)]) {
    assert.deepEqual(cm.losses(example, keys), command("grade", [{ ...example, keys: "enter up" }])[0].losses);
  }
});
