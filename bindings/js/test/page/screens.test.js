// Every screen at four sizes: it fits, and axe finds no fault. With SCREENSHOTS, a folder, it keeps pictures.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import {
  DAY,
  NOW,
  assertShows,
  daily,
  enterOne,
  hashOf,
  press,
  reach,
  reload,
  server,
  visit,
} from "./visit.js";

const TOUCH = { hasTouch: true, isMobile: true };
/** @type {Record<string, import("playwright-core").BrowserContextOptions>} */
const SCREENS = {
  small: { ...TOUCH, viewport: { width: 320, height: 568 } },
  phone: { ...TOUCH, viewport: { width: 390, height: 760 }, colorScheme: "dark" },
  sideways: { ...TOUCH, viewport: { width: 667, height: 375 } },
  desktop: { viewport: { width: 1600, height: 900 } },
};

for (const [size, options] of Object.entries(SCREENS)) {
  test(`the screens fit and are accessible: ${size}`, async (t) => {
    const page = await visit(t, options);
    await page.evaluate(axe.source);
    /** @type {(screen: string, ...inView: string[]) => Promise<void>} */
    const check = async (screen, ...inView) => {
      await page.evaluate(() => scrollTo(0, 0));
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${size}-${screen}.png`) });
      const { width, height } = options.viewport ?? assert.fail();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, screen);
      for (const selector of inView) {
        const box = (await page.locator(selector).boundingBox()) ?? assert.fail(selector);
        assert.ok(
          box.x + box.width <= width && box.y + box.height <= height,
          `${selector} on ${screen}`,
        );
      }
      const faults = await page.evaluate(async () => {
        // The picture is hidden from assistive technology, and has hundreds of digits to judge.
        const { violations } = await /** @type {{ axe: typeof axe }} */ (
          /** @type {unknown} */ (window)
        ).axe.run({ exclude: "#picture" }, { resultTypes: ["violations"] });
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
      });
      assert.deepEqual(faults, [], screen);
    };
    /** @type {(kind: string, level: import("sudokit").Level) => Promise<import("sudokit").Game>} */
    const open = async (kind, level) => {
      const game = daily(kind, level);
      await page.goto(server.url + hashOf(kind, level));
      await assertShows(page, game);
      return game;
    };

    await enterOne(page, daily());
    await press(page, "a");
    await check("classic", "#board", "#pad", "#tools");
    await open("9x9 kropki", "expert");
    await press(page, "h", "h", "h", "h");
    await check("hint", "#board", "#hint", "#dismiss", "#message");
    await open("9x9 sandwich little-killer", "medium");
    await check("outside", "#board", "#pad");
    await open("9x9 samurai", "easy");
    await check("samurai", "#board", "#pad");
    await open("16x16", "medium");
    await press(page, "a");
    await check("notes", "#board", "#pad");
    for (const [opener, dialog] of [
      ["choose", "chooser"],
      ["list", "games"],
      ["paste", "paster"],
    ]) {
      await page.click(`#${opener}`);
      await check(dialog, `#${dialog} footer`);
      await press(page, "Escape");
    }
    const small = await open("4x4", "easy");
    while (!small.isSolved()) await enterOne(page, small);
    await check("solved", "#board", "#next");
    await page.clock.setFixedTime(NOW + DAY);
    await page.getByText("there is a new puzzle").waitFor();
    await page.goto(server.url + hashOf("4x4", "extreme"));
    await reach(page, "failed");
    await check("failed", "#new-day", "#cancel");
    await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
    await page.click("#retry");
    await check("waiting", "progress", "#cancel");
    await page.route("**/*.wasm", (route) => route.abort());
    await reload(page, "unloaded");
    await page.evaluate(axe.source);
    await check("unloaded", "#retry");
  });
}
