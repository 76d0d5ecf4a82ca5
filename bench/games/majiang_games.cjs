// Writes Tenhou-format logs of games that the bots of @kobalab/majiang-ai play against themselves.
// Usage: node majiang_games.cjs FOLDER COUNT
// The package can't be seeded, and a game takes about 20 seconds.
const fs = require('node:fs');
const { Game, rule } = require('@kobalab/majiang-core');
const Bot = require('@kobalab/majiang-ai');
const tenhouLog = require('@kobalab/tenhou-url-log');

const PLAYERS = ['Ana', 'Ben', 'Cy', 'Dee'];
// The converter keeps only one winner of a hand.
const RULES = rule({ 最大同時和了数: 1 });

const [folder, count] = process.argv.slice(2);
fs.mkdirSync(folder, { recursive: true });
for (let number = 0; number < Number(count); number++) {
  const save = (record) => {
    const log = tenhouLog({ ...record, title: '', player: PLAYERS });
    fs.writeFileSync(`${folder}/majiang-${number}.json`, JSON.stringify(log));
  };
  const bots = PLAYERS.map(() => new Bot());
  new Game(bots, save, RULES).do_sync();
}
