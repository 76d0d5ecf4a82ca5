// Games passed among devices, without a browser: no edit is lost, and nothing is counted twice.

import assert from "node:assert/strict";

import { expect, test } from "@playwright/test";

import { formLink } from "../src/forms.ts";
import { bringBack, decide, forksOf, takeIn } from "../src/keeping/arrivals.ts";
import { everything, readBackup, restore, writeBackup } from "../src/keeping/backup.ts";
import { Collection } from "../src/keeping/collection.ts";
import { OPENING, copyInLink, linkOfCopy, openIfOwn } from "../src/keeping/links.ts";
import { leagues } from "../src/league/saved.ts";
import { splitIdentity } from "../src/link.ts";
import { readTable, tables } from "../src/table/saved.ts";

/** A game is known by its first player, and each hand by a name that no other has. */
const game = (east, hands) =>
  formLink("table", { ...readTable(""), east, hands: hands.join("\n") });
const field = (text, name) => new URLSearchParams(text.split("?")[1]).get(name) ?? "";
const hands = (text) => field(text, "hands").split("\n").filter(Boolean);

class Device {
  constructor(keys = {}, { kind } = tables) {
    this.keys = new Map(Object.entries(keys));
    this.store = {
      recall: (key) => this.keys.get(key) ?? null,
      remember: (key, text) => (text === null ? this.keys.delete(key) : this.keys.set(key, text)),
      keysUnder: (start) =>
        [...this.keys.keys()].flatMap((key) =>
          key.startsWith(start) ? key.slice(start.length) : [],
        ),
    };
    this.things = new Collection(kind, this.store);
  }

  texts = () => this.things.ids().map((id) => this.things.text(id));
  games = () => this.texts().map(hands);
  forks = () => forksOf(this.things);
  link = (id) => linkOfCopy(this.things.text(id), this.things.copy(id));
  backup = () => writeBackup(everything(this.store));

  /** The hands that count, and those that wait for the user's choice. */
  held = () => [...this.texts(), ...this.forks().map(({ theirs }) => theirs.text)].flatMap(hands);

  edit(id, change) {
    const own = this.things.undoable(id);
    own.change(game(readTable(own.text).east || id, change(hands(own.text))), { what: "an edit" });
  }

  play(id, ...more) {
    for (const hand of more) this.edit(id, (hands) => [...hands, hand]);
  }

  open(link) {
    return takeIn(this.things, copyInLink(this.things, ...splitIdentity(link)), OPENING);
  }

  restore(file) {
    const belongings = { collections: [this.things], singles: [] };
    return restore(readBackup(file), belongings, undefined, this.store).map((each) => each.verdict);
  }
}

const oldBackup = (keys) => JSON.stringify({ scorekeep: "backup", format: 1, keys });

function randomFrom(seed) {
  let state = seed * 7919;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  return (items) => items[below(items.length)];
}

/** Counts in `tally` how often each verdict and decision comes up. */
function runAtRandom(seed, tally) {
  const pick = randomFrom(seed);
  // An earlier release left the devices with different versions of one game.
  const old = [["a"], ["a", "b"], ["a", "c"]].map((hands) => ({ "table:old": game("old", hands) }));
  const devices = old.map((keys) => new Device(keys));
  const post = old.map((keys) => ({ file: oldBackup(keys), hands: hands(keys["table:old"]) }));
  /** Hands that someone took out on purpose. No other may vanish. */
  const removed = new Set();
  /** For each game, how often someone chose to have it twice. */
  const splits = {};
  const snapshots = new Map();
  const note = (what) => (tally[what] = (tally[what] ?? 0) + 1);

  const removing = (device, id, deed) => {
    const before = hands(device.things.text(id));
    deed();
    const after = hands(device.things.text(id) ?? "");
    for (const hand of before) if (!after.includes(hand)) removed.add(hand);
  };
  const receive = (device, { link, file, hands }) => {
    const take = () => (link ? [device.open(link).verdict] : device.restore(file));
    const expected = [...device.held(), ...hands].filter((hand) => !removed.has(hand));
    take().forEach(note);
    const held = device.held();
    const lost = expected.filter((hand) => !held.includes(hand));
    assert.deepEqual(lost, []);
    const once = [device.texts(), device.forks().length];
    take();
    assert.deepEqual([device.texts(), device.forks().length], once);
  };
  const choose = (device, decision) => {
    const [fork] = device.forks();
    if (!fork) return;
    const [ours, theirs] = [hands(fork.ours.text), hands(fork.theirs.text)];
    const [kept, dropped] = decision === "ours" ? [ours, theirs] : [theirs, ours];
    const { east } = readTable(fork.ours.text);
    decide(fork, decision);
    note(decision);
    if (decision === "both") return void (splits[east] = (splits[east] ?? 0) + 1);
    for (const hand of dropped) if (!kept.includes(hand)) removed.add(hand);
    assert(device.things.bin().some(({ text }) => hands(text).join() === dropped.join()));
  };

  for (let step = 0; step < 80; step++) {
    const device = pick(devices);
    const id = pick(device.things.ids());
    const play = () => device.play(id, `hand ${step}`);
    const send = () => post.push({ link: device.link(id), hands: hands(device.things.text(id)) });
    const fetch = () => receive(device, pick(pick([post, post.slice(-2)])));
    const rare = [
      () => device.things.save(`game${step}`, game(`game${step}`, [`hand ${step}`])),
      () => removing(device, id, () => device.edit(id, (old) => [`hand ${step}`, ...old.slice(1)])),
      () => removing(device, id, () => device.things.undoable(id).undo?.make()),
      () => removing(device, id, () => device.things.undoable(id).redo?.make()),
      () => snapshots.set(device, new Map(device.keys)),
      // The device loses its last writes, though links to them are about.
      () => (device.keys = new Map(snapshots.get(device) ?? device.keys)),
      () => {
        device.things.delete(id);
        bringBack(device.things, id);
      },
    ];
    pick([
      ...[play, play, send, send, fetch, fetch, fetch],
      () => post.push({ file: device.backup(), hands: device.held() }),
      () => choose(device, pick(["ours", "ours", "theirs", "theirs", "both"])),
      pick(rare),
      pick(rare),
    ])();

    const names = device.texts().map((text) => field(text, "east"));
    const twice = names.filter(
      (name) => names.filter((other) => other === name).length > 1 + (splits[name] ?? 0),
    );
    assert.deepEqual(twice, []);
  }
}

test("over random edits, links, backups and restores, no edit is lost and none counts twice", () => {
  const tally = {};
  for (let seed = 1; seed <= Number(process.env.SEEDS ?? 60); seed++) {
    expect(() => runAtRandom(seed, tally), `seed ${seed}`).not.toThrow();
  }
  for (const what of ["new", "same", "ahead", "behind", "forked", "ours", "theirs", "both"]) {
    expect(tally[what], what).toBeGreaterThan(20);
  }
});

test("a game that is handed round never forks, whatever is undone or arrives late", () => {
  const pick = randomFrom(1);
  const devices = [new Device(), new Device(), new Device()];
  const links = [];
  let holder = devices[0];
  for (let step = 0; step < 100; step++) {
    holder.play("g", `hand ${step}`);
    if (pick([true, false, false])) holder.things.undoable("g").undo.make();
    links.push(holder.link("g"));
    const next = pick(devices);
    for (const link of [pick(links), links.at(-1), pick(links)]) next.open(link);
    expect([next.games(), next.forks()]).toEqual([holder.games(), []]);
    holder = next;
  }
});

test("two devices that each keep their own side of a fork are asked again", () => {
  const [ana, ben] = [new Device(), new Device()];
  ana.play("g", "1");
  ben.open(ana.link("g"));
  ana.play("g", "Ana's");
  ben.play("g", "Ben's");
  const [hers, his] = [ana.link("g"), ben.link("g")];
  for (const [device, link] of [
    [ana, his],
    [ben, hers],
  ]) {
    device.open(link);
    decide(device.forks()[0], "ours");
    expect(device.open(link).verdict).toBe("behind");
  }
  expect(ana.open(ben.link("g")).verdict).toBe("forked");
});

test("play that a link undoes, or that was undone after a link, waits in the bin", () => {
  const [ana, ben] = [new Device(), new Device()];
  const opens = ({ things }, link) => openIfOwn(things, copyInLink(things, ...splitIdentity(link)));
  const binned = ({ things }) => things.bin().map(({ text }) => hands(text));
  ana.play("g", "1");
  ben.open(ana.link("g"));
  ben.play("g", "Ben's");
  const his = ben.link("g");
  expect(opens(ana, his)).toMatchObject({ verdict: "ahead", hasBinned: false });
  ana.things.undoable("g").undo.make();
  for (const again of [his, his]) {
    expect(opens(ana, again)).toMatchObject({ verdict: "behind", hasBinned: true });
  }
  ana.play("g", "Ana's");
  expect(opens(ben, ana.link("g"))).toMatchObject({ verdict: "ahead", hasBinned: true });
  for (const device of [ana, ben]) {
    expect([device.games(), binned(device)]).toEqual([[["1", "Ana's"]], [["1", "Ben's"]]]);
  }
});

test("a link without an id is one game however often it comes, even after a correction", () => {
  const device = new Device();
  const { id } = device.open(game("Ana", ["1", "2"]));
  expect(device.open(game("Ana", ["1", "2", "3"]))).toEqual({ verdict: "ahead", id });
  device.edit(id, () => ["corrected"]);
  expect(device.open(game("Ana", ["1", "2"])).verdict).toBe("behind");
  expect(device.games()).toEqual([["corrected"]]);
});

test("a link without an id replaces no earlier game that only begins alike", () => {
  const device = new Device({ "table:a": game("Ana", ["1"]), "open-table": "b" });
  expect(device.open(game("Ana", ["1", "2"])).verdict).toBe("forked");
  expect(device.games()).toEqual([["1"]]);
});

test("a good copy mends a damaged one, but leaves a newer release's alone", () => {
  const good = game("Ana", ["1"]);
  const newer = "#table?hands=draw&v=3";
  const device = new Device({ "table:a": good.slice(0, -4), "table:b": newer });
  const file = oldBackup({ "table:a": good, "table:b": game("Ben", ["2"]) });
  expect(device.restore(file)).toEqual(["mends", "new"]);
  expect(device.restore(file)).toEqual(["same", "same"]);
  expect(device.restore(oldBackup({ "table:a": "#table?ha" }))).toEqual(["damaged"]);
  expect([device.things.text("a"), device.things.text("b")]).toEqual([good, newer]);
  expect(device.things.bin().map(({ text }) => text)).toContain(good.slice(0, -4));
});

test("an old backup's league replaces ours only if it has the same weeks and more", () => {
  const league = (...scores) => ({
    "league:a": JSON.stringify({
      ...{ format: 1, rules: {}, teams: [], bowlers: [] },
      weeks: scores.map((score, number) => ({
        number,
        lineups: [{ team: 1, rows: [[1, [score]]] }],
      })),
    }),
  });
  const device = new Device(league("100"), leagues);
  expect(device.restore(oldBackup(league("100", "200")))).toEqual(["ahead"]);
  expect(device.restore(oldBackup(league("100")))).toEqual(["behind"]);
  expect(device.restore(oldBackup(league("101", "200", "300")))).toEqual(["forked"]);
  expect(device.texts()).toEqual(Object.values(league("100", "200")));
});
