// A walk through every screen and dialog, with long names. At each stop all must be legible, and
// axe-core must find nothing serious.

import { AxeBuilder } from "@axe-core/playwright";

import {
  button,
  closeDialog,
  expect,
  goTo,
  headline,
  openWith,
  radio,
  test,
  upload,
} from "./fixtures.js";
import { seated, typeScores } from "./club.js";
import { drop, example, standings, view } from "./league.js";
import { illegible } from "./legibility.js";
import { GAME, review } from "./review.js";
import { felt, linkTo, tapWinner } from "./table.js";

const LONG = [
  "Wilhelmina Featherstonehaugh",
  "Maximilian Oppenheimer-Reyes",
  "Konstantinos",
  "Zoë",
];
const [east, south, west, north] = LONG;
const NOW = Date.now();
const idAt = (time) => time.toString(36).padStart(9, "0");

const match = (started, variant, games) =>
  JSON.stringify({
    format: 1,
    started,
    changed: started,
    variant,
    bowlers: games.map((marks, at) => ({
      name: LONG[at],
      balls: [...marks].map((mark) => ({ mark })),
    })),
  });
const table = (hands) => linkTo(hands, { east, south, west, north }).slice(1);

const DEVICE = {
  "match:a": match(NOW - 2000, "tenpin", ["XXXXXXXXXXXX", "9/9/9/9/9/9/9/9/9/9/9"]),
  "match:b": match(NOW - 1000, "tenpin", ["XXXXXXXXXXX", "X7/9-X-88/-6XX"]),
  [`table:${idAt(NOW - 2000)}`]: table(["1 ron 2 yakuman"]),
  [`table:${idAt(NOW - 1000)}`]: table(["2 ron 1 mangan", "draw 3", "3 tsumo haneman"]),
  "screen:shelf": `#shelf?commands=${"1+2+".repeat(60)}3+4+3+4&v=1`,
  "screen:mahjong": "#mahjong?hand=22233355777888&v=1",
  "screen:riichi": "#riichi?hand=234567m22345p678s&dora=1m&flags=riichi&v=1",
};

const FORKED = JSON.stringify({
  scorekeep: "backup",
  format: 1,
  keys: { "match:b": match(NOW - 1000, "tenpin", ["XXXXXXXXX9/", "X7/9-X-88/-6XX81"]) },
});

const lengthened = (name) =>
  String(example(name))
    .replaceAll("Tuesday Trios", "Wolverhampton Tuesday Invitational Trios")
    .replaceAll("Owls", "The Incomprehensibles of Wolverhampton")
    .replaceAll("Bats", "Gutterball Connoisseurs")
    .replaceAll("Ana Reyes", LONG[0]);
const LEAGUE = Object.fromEntries(
  ["rules.toml", "roster.csv", "week1.csv", "week2.csv", "week3.csv"].map((name) => [
    name,
    lengthened(name),
  ]),
);

async function unfold(within) {
  const folded = within.locator("details:not([open]) > summary");
  for (let left = await folded.count(); left > 0; left--) await folded.first().tap();
}

/** Each walk calls `look` at its stops. `inDialog` opens a dialog, looks, and closes it. */
const WALKS = {
  async "home and bowling"({ page, look, inDialog }) {
    await openWith(page, DEVICE, "#home");
    await page.getByRole("region", { name: "Bowling" }).waitFor();
    await look("home");
    await inDialog("Backup", () => button(page, "Save a backup").waitFor());
    await goTo(page, "bowling");
    await unfold(page);
    await look("bowling");
    await button(page, "Pin deck").tap();
    await look("pin deck");
    await inDialog("Bowlers");
    await inDialog("Saved games", async () => {
      await radio(page, "Statistics").waitFor();
      await look("saved games");
      await radio(page, "Statistics").tap();
    });
    await inDialog("Saved games", async () => {
      await page
        .getByRole("button", { name: /^Delete/ })
        .last()
        .tap();
      await page.getByText(/^Bin/).tap();
    });
    await button(page, "Backup").tap();
    await upload(page, "Restore a backup", FORKED);
    await button(page, "Keep mine").waitFor();
    await look("fork");
    await button(page, "Keep mine").tap();
    await look("restored");
    await closeDialog(page);
    await page.goto(`/#bowling?variant=fivepin&name=${LONG[0]}&balls=X,X,X,10,3,2&v=1`);
    await page.locator(".boxes-3").waitFor();
    await look("five-pin");
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"));
    });
    await inDialog("Copy link");
  },

  async league({ page, look, inDialog }) {
    await page.goto("/#league");
    await button(page, "Open the example").waitFor();
    await look("welcome");
    await drop(page, LEAGUE);
    await unfold(page.getByRole("region", { name: "week1.csv" }));
    await look("import");
    await closeDialog(page, "Start the league");
    await expect(standings(page)).toHaveCount(4);
    await page.getByLabel("Look up").selectOption(LONG[0]);
    await look("sheet");
    await inDialog("Leagues");
    for (const sheet of ["recaps", "1", "end"]) {
      await page.getByLabel("Which sheet").selectOption(sheet);
      await look(`sheet ${sheet}`);
    }
    await view(page, "Scores");
    await inDialog(button(page, "Postpone or forfeit").first());
    await inDialog(page.getByRole("button", { name: /^Add a match/ }));
    await unfold(page);
    await button(page, "Add an adjustment").tap();
    await look("scores");
    await inDialog(page.getByRole("button", { name: /^Ben Okafor/ }));
    await view(page, "Teams");
    await button(page, "Transfers and pins carried in").tap();
    await button(page, "Divisions and groups").tap();
    await button(page, "Who has quit or folded").tap();
    await look("teams");
    for (const name of ["Rules", "Files"]) {
      await view(page, name);
      await unfold(page);
      await look(name);
    }
  },

  async "hands and the shelf"({ page, look, inDialog }) {
    await openWith(page, DEVICE, "#shelf");
    await page.locator(".taken").waitFor();
    await look("shelf");
    await goTo(page, "mahjong");
    await expect(headline(page)).toContainText("8 points");
    await look("one-suit");
    await goTo(page, "riichi");
    await expect(headline(page)).toContainText("7700");
    await unfold(page);
    await look("score");
    await page.goto(
      "/#riichi?hand=123m56799p44479s8p&against=9m1z4p&against2=1z5s&passed2=3m&house=base+%3D+%22tenhou%22&v=1",
    );
    await page.locator(".odds[aria-busy=false] .chart").waitFor();
    await radio(page, "Against").tap();
    await page.getByText("Why, and what").tap();
    await look("advice");
    await inDialog("Show");
  },

  async review({ page, look }) {
    await page.goto("/#review");
    await button(page, "Open the example").waitFor();
    await look("welcome");
    await upload(page, "Open a log", GAME.replace("Ana", LONG[0]).replace("Ben", LONG[1]));
    await review(page, LONG[0]);
    await unfold(page);
    await look("review");
  },

  async table({ page, look, inDialog }) {
    await openWith(page, DEVICE, "#table");
    await felt(page).waitFor();
    await button(page, "Show what it takes").tap();
    await unfold(page);
    await look("table");
    await inDialog("Players");
    await inDialog("No winner");
    await inDialog("Penalty");
    await inDialog("Time is up");
    await inDialog("Saved games", () => unfold(page.getByRole("dialog")));
    await tapWinner(page, "Zoë");
    await radio(page, "Tsumo").tap();
    await button(page, "mangan").tap();
    await look("win");
    await button(page, "Tiles").tap();
    await look("tiles");
  },

  async club({ page, look, inDialog }) {
    await page.goto("/#club");
    await button(page, "Start").waitFor();
    await look("welcome");
    await seated(page, [...LONG, "Eve"], 2);
    await typeScores(page, 1, "40 30 20 9");
    await look("a wrong score");
    await typeScores(page, 1, "140000 -30000 20000 -30000");
    await inDialog("More for table 1");
    await inDialog("Add a single game");
    await radio(page, "Players").tap();
    await look("players");
    await inDialog(LONG[0]);
    await radio(page, "Standings").tap();
    await look("standings");
    await inDialog("Projector");
    await radio(page, "Settings").tap();
    await look("settings");
  },
};

const PHONES = {
  "at 320 pixels": { width: 320, fontSize: 16, colorScheme: "light" },
  "with text at 200%, in the dark": {
    width: 320,
    fontSize: 32,
    colorScheme: "dark",
    // The rules that depend on colour and size. The others would only find the same again.
    rules: ["color-contrast", "scrollable-region-focusable"],
  },
};

async function seriousFindings(page, rules) {
  // The legacy mode opens no second page for each run.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  if (rules) axe.withRules(rules);
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

for (const [phone, { width, fontSize, colorScheme, rules }] of Object.entries(PHONES)) {
  for (const [name, walk] of Object.entries(WALKS)) {
    test(`all is legible and accessible ${phone}: ${name}`, async ({ page, context }) => {
      test.slow();
      await page.setViewportSize({ width, height: 640 });
      await page.emulateMedia({ colorScheme });
      // The browser's own setting, which media queries follow too.
      const devtools = await context.newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });

      const faults = [];
      const look = async (stop) => {
        await expect(page.locator("html")).toHaveCSS("font-size", `${fontSize}px`);
        const found = [
          ...(await page.evaluate(illegible)),
          ...(await seriousFindings(page, rules)),
        ];
        faults.push(...found.map((fault) => `${stop}: ${fault}`));
      };
      const inDialog = async (opener, prepare) => {
        await (typeof opener === "string" ? button(page, opener) : opener).tap();
        const title = await page.getByRole("dialog").getByRole("heading").first().textContent();
        await prepare?.();
        await look(title);
        await closeDialog(page);
      };
      await walk({ page, look, inDialog });
      expect(faults).toEqual([]);
    });
  }
}

test("the check of legibility sees each kind of fault", async ({ page }) => {
  await page.setContent(`<main class="x" style="overflow-wrap: anywhere">
    <p style="width: 2ch; overflow: hidden; white-space: nowrap">25000</p>
    <p style="width: 3ch">Standings</p>
    <button style="width: 3ch; white-space: nowrap">Delete</button>
    <p style="margin-left: 400px; white-space: nowrap">Far</p>`);
  expect(await page.evaluate(illegible)).toEqual([
    "the page scrolls sideways",
    "the body scrolls sideways",
    "“25000” is cut off in .x",
    "“Standings” is broken in .x",
    "“Delete” is spilt in .x",
    "“Far” is off the screen in .x",
  ]);
});
