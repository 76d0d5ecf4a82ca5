import { button, command, expect, field, group, headline, test, upload } from "./fixtures.js";
import { GAME, review, slips } from "./review.js";

const moment = (page) => page.getByRole("slider", { name: "Turn" });

async function give(page, event, text) {
  await button(page, "Open the example").or(button(page, "Another log")).waitFor();
  await page.evaluate(
    ([event, text]) => {
      const data = new DataTransfer();
      if (event === "drop") data.items.add(new File([text], "dropped.json"));
      else data.setData("text", text);
      const init = { dataTransfer: data, clipboardData: data };
      dispatchEvent(new (event === "drop" ? DragEvent : ClipboardEvent)(event, init));
    },
    [event, text],
  );
}

test("the slips are the command's, and one opens as a position and is there on Back", async ({
  page,
}) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await page.goto("/#review");
  await button(page, "Open the example").waitFor();
  expect(fetched.filter((url) => /review.*wasm/.test(url))).toEqual([]);
  await upload(page, "Open a log", GAME);
  await review(page, "Ana");

  const [{ slips: expected }] = command(["riichi", "review", "--player", "Ana", "-"], GAME);
  const named = expected.map(({ round, turn }) => new RegExp(`^${round}.*, turn ${turn} `));
  await expect(slips(page)).toHaveText(named);
  await slips(page).nth(1).tap();
  await expect(page.getByRole("img", { name: "the one thrown" })).toBeInViewport();
  await expect(page.locator(".marked")).toHaveAttribute("data-tile", expected[1].tile);

  await page.getByRole("link", { name: "Open this position" }).tap();
  await expect(field(page, "Hand")).toHaveValue(expected[1].hand);
  await expect(headline(page)).toContainText("Discard");
  await page.goBack();
  await expect(slips(page).nth(1)).toHaveAttribute("aria-current", "true");

  await page.getByRole("combobox", { name: "Hand" }).selectOption({ index: 0 });
  await expect(button(page, "Back")).toBeDisabled();
  await button(page, "Next").tap();
  await expect(moment(page)).toHaveAttribute("aria-valuetext", "E1, turn 2");
  await moment(page).press("End");
  await expect(moment(page)).toHaveAttribute("aria-valuetext", "E1, the end");
});

test("a log is dropped or pasted, and a bad one names its hand", async ({ page }) => {
  await page.goto("/#review");
  await give(page, "drop", GAME.replace("6200", "9000"));
  await expect(page.getByRole("alert")).toContainText("E1");
  await give(page, "paste", GAME.replace("Ana", "<i>Ann</i>"));
  await expect(group(page, "Players")).toContainText("<i>Ann</i>");
  await expect(page.getByRole("alert")).toBeHidden();

  await page.getByRole("combobox", { name: "Rules" }).selectOption("tenhou-3p");
  await expect(page.getByRole("alert")).toContainText("players");
  await button(page, "Another log").tap();
  await button(page, "Open the example").tap();
  await expect(group(page, "Players").getByRole("button")).toHaveCount(4);
});
