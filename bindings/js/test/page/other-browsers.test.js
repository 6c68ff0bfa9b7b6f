// The main paths in Firefox and WebKit, through WebDriver. geckodriver and WebKitWebDriver must be on
// PATH, and WebKit needs a display, such as that of xvfb-run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { By, Builder, Key, until } from "selenium-webdriver";
// @ts-expect-error Its types are under another path.
import { DriverService } from "selenium-webdriver/remote/index.js";
import { Game, generate } from "sudokit";
import { startServer } from "./browser.js";

const BROWSERS = {
  geckodriver: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  WebKitWebDriver: { browserName: "MiniBrowser" },
};
const PATIENCE = 60_000;

for (const [program, capabilities] of Object.entries(BROWSERS)) {
  test(`a game is played, saved, explained and shared under ${program}`, async (t) => {
    const server = await startServer();
    const service = new DriverService.Builder(program).setLoopback(true).build();
    const address = await service.start(PATIENCE);
    const driver = new Builder().usingServer(address).withCapabilities(capabilities).build();
    t.after(() => driver.quit().finally(() => [service.kill(), server.stop()]));

    /** @param {string} selector */
    const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
    /** @param {string} selector */
    const click = async (selector) => (await find(selector)).click();
    /** @param {string} keys */
    const type = (keys) => driver.actions().sendKeys(keys).perform();
    /** @param {Game} game */
    const shows = (game) => {
      const expected = String(
        game.cells().map(({ cell, digit }) => `${cell}: ${digit ?? "empty"}`),
      );
      const labels = `return String([...document.querySelectorAll("main[data-state=playing] [role=gridcell]")].map((cell) => cell.ariaLabel.split(",")[0]))`;
      return driver.wait(async () => (await driver.executeScript(labels)) === expected, PATIENCE);
    };

    const game = new Game(
      generate({ seed: 2026, index: 20833, kind: "6x6 killer", symmetry: "half-turn" }),
    );
    await driver.manage().window().setRect({ width: 1200, height: 900 });
    const page = `${server.url}#kind=6x6+killer&level=medium&day=2027-01-15`;
    await driver.get(page);
    await shows(game);
    const [grid, picture] = [
      await (await find("#grid")).getRect(),
      await (await find("#picture svg")).getRect(),
    ];
    assert.ok(grid.width > 500 && Math.abs(picture.width / grid.width - 372 / 360) < 0.01);

    const [first = 0] = game.puzzle.solution.digits;
    await click("#r1c1");
    await type(`${first}${Key.ARROW_RIGHT}a`);
    game.enter("r1c1", first);
    game.fillNotes();
    await driver.navigate().refresh();
    await shows(game);
    const notes = await (await find("#r1c2 .centre")).getProperty("textContent");
    assert.equal(notes.trim(), game.cells()[1]?.centre.join(" "));

    const { cues } = game.hint();
    await type("h".repeat(2 + cues.length));
    assert.equal(
      await (await find("#message")).getProperty("textContent"),
      `${cues.at(-1)?.text}.`,
    );
    await click("#hint");
    game.applyHint();
    await shows(game);

    const pasted = generate({ seed: 1 });
    await click("#paste");
    await (await find("#pasted")).sendKeys(String(pasted));
    await click("#paste-form .primary");
    await shows(new Game(pasted));
    await driver.navigate().back();
    await shows(game);

    await find("html[data-offline]");
    await server.stop();
    await driver.get("about:blank");
    await driver.get(page);
    await shows(game);
  });
}
