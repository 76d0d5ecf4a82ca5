// A made-up league of 48 teams of five over 36 weeks, as files. It is the same every time.

const TEAMS = 48;
const BOWLERS = 5;
const WEEKS = 36;

/** @returns {{ name: string, mimeType: string, buffer: Buffer }[]} */
export function largeLeague() {
  let seed = 1;
  const pins = () => 110 + ((seed = (seed * 48271) % 2147483647) % 120);
  const rows = ["Week,Lane,Team,Bowler,Entering,Game 1,Game 2,Game 3"];
  for (let week = 1; week <= WEEKS; week++) {
    for (let lane = 1; lane <= TEAMS; lane++) {
      // The last team stays on its lane, and the others move round.
      const team = lane === TEAMS ? TEAMS : ((lane + week - 2) % (TEAMS - 1)) + 1;
      for (let place = 1; place <= BOWLERS; place++) {
        const bowler = `Bowler ${place} of ${team}`;
        const entering = week === 1 ? pins() : "";
        rows.push([week, lane, `Team ${team}`, bowler, entering, pins(), pins(), pins()].join());
      }
    }
  }
  const files = { "rules.toml": 'handicap = "90%220"', "scores.csv": rows.join("\n") };
  return Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
}
