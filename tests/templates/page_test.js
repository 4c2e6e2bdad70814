// Every template, played on its web page with nothing but real key events.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { cli, launch, urlOf } from "../web/browser.js";
import { ADDRESS, CUE, DESKTOP, Player } from "../web/player.js";

const walkthroughs = JSON.parse(
  execFileSync(process.env.FORMICARY_WALKTHROUGHS ?? "build/tests/templates/print-walkthroughs", { encoding: "utf8" }));
const browser = await launch();
after(() => browser.close());

/** Tunes and cards take as long as the game likes, so this taps until `isThere`. */
async function tapUntil(player, key, isThere) {
  for (let taps = 0; !await isThere(); taps++) {
    assert.ok(taps < 100);
    await player.page.keyboard.press(key);
    await player.frames(30);
  }
}

/** From the title, or from the end of the level before. */
async function playLevel(player, { keys, turns, timeLeft }) {
  const ticks = () => player.call(() => formicary.ticks);
  const before = await ticks();
  await tapUntil(player, "KeyB", async () => await ticks() > before);
  await player.frames(100);
  await player.page.keyboard.press("KeyZ");
  if (turns) await player.frames(30); // READY's key must go up before the first turn's.
  await player.playProof(keys);
  assert.equal(256 * await player.peek(ADDRESS.time) + await player.peek(ADDRESS.time + 1), timeLeft);
}

for (const [name, levels] of Object.entries(walkthroughs))
  test(`${name} is played from the title to its ending`, async (t) => {
    cli("new", "--template", name, `${name}.tap`);
    cli("convert", `${name}.tap`, `${name}.html`);
    const player = await Player.open(t, browser, urlOf(`${name}.html`), { ...DESKTOP, hurry: true });
    await player.click("#prompt");
    await player.chooseOriginalKeys();
    await player.frames(30);
    for (const [done, level] of levels.entries()) {
      await playLevel(player, level);
      assert.equal(await player.peek(ADDRESS.rescue), done + 1);
    }
    assert.equal(await player.peek(ADDRESS.cue), CUE.ending);
    await tapUntil(player, "KeyK", async () => await player.peek(ADDRESS.cue) === CUE.title);
  });
