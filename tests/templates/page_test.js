// Every template, played on its web page with nothing but the keys that its title starts with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { cli, launch, urlOf } from "../web/browser.js";
import { ADDRESS, CUE, DESKTOP, FRAME_MS, Player, codesOf } from "../web/player.js";

const walkthroughs = JSON.parse(
  execFileSync(process.env.FORMICARY_WALKTHROUGHS ?? "build/tests/templates/print-walkthroughs", { encoding: "utf8" }));
const browser = await launch();
after(() => browser.close());

/** In the page. Nobody is there to hear or see it. */
function unplug() {
  window.AudioContext = undefined;
  CanvasRenderingContext2D.prototype.putImageData = () => {};
}

/** In the page, which sends itself these events: thousands of real ones would double the cost. */
function playTicks([ticks, period]) {
  let held = [];
  const hold = (codes) => {
    const send = (type, code) => window.dispatchEvent(new KeyboardEvent(type, { code }));
    for (const code of held) if (!codes.includes(code)) send("keyup", code);
    for (const code of codes) if (!held.includes(code)) send("keydown", code);
    held = codes;
  };
  for (const codes of ticks) {
    hold(codes);
    const begun = formicary.ticks;
    for (let frames = 0; formicary.ticks === begun; frames++) {
      if (frames > 1000) throw new Error("the level ended before its keys did");
      window.refresh(period);
    }
    window.refresh(period); // The tick may have begun as its frame ended, and not yet have looked.
  }
  hold([]);
}

/** Tunes and cards take as long as the game likes, so this taps until `isThere`. */
async function tapUntil(player, key, isThere) {
  for (let taps = 0; !await isThere(); taps++) {
    assert.ok(taps < 100);
    await player.page.keyboard.press(key);
    await player.frames(30);
  }
}

/** From the title, or from the end of the level before. */
async function playLevel(player, { keys, turns }) {
  const ticks = () => player.frame.evaluate(() => formicary.ticks);
  const before = await ticks();
  await tapUntil(player, "KeyB", async () => await ticks() > before);
  await player.frames(100);
  await player.page.keyboard.press("KeyK");
  if (turns) await player.frames(30); // READY's key must go up before the first turn's.
  await player.frame.evaluate(playTicks, [codesOf(keys), FRAME_MS]);
}

for (const [name, levels] of Object.entries(walkthroughs))
  test(`${name} is played from the title to its ending`, async (t) => {
    cli("new", "--template", name, `${name}.tap`);
    cli("convert", `${name}.tap`, `${name}.html`);
    const player = await Player.open(t, browser, urlOf(`${name}.html`), { ...DESKTOP, prepare: unplug });
    await player.click("#prompt");
    await player.frames(70);
    for (const [done, level] of levels.entries()) {
      await playLevel(player, level);
      for (let waits = 0; await player.peek(ADDRESS.rescue) !== done + 1; waits++) {
        assert.ok(waits < 20, `level ${done + 1} is not won`);
        await player.frames(30);
      }
      assert.equal(256 * await player.peek(ADDRESS.time) + await player.peek(ADDRESS.time + 1), level.timeLeft);
    }
    assert.equal(await player.peek(ADDRESS.cue), CUE.ending);
    await tapUntil(player, "KeyK", async () => await player.peek(ADDRESS.cue) === CUE.title);
  });
