import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli, launch, makePage, read, urlOf, write } from "./browser.js";
import { ADDRESS, DESKTOP, FLAG, Player, phone } from "./player.js";

const browser = await launch();
after(() => browser.close());

const starter = makePage("starter");
cli("check", "starter.tap", "--prove", "proofs");
const proof = read("proofs/1-1.keys");
const atTheGate = makePage("gate", "[game]\nstart=64,134,0\n[rescue 1]\nspots=64,127,0");
const withMusic = makePage("music", "[game]\ntitle-music=1", "title");
const open = (t, options = DESKTOP, url = starter) => Player.open(t, browser, url, options);

async function winWithKeys(player) {
  await player.click("#prompt");
  await player.chooseOriginalKeys();
  await player.reachReady(() => player.page.keyboard.press("KeyB"));
  await player.page.keyboard.press("KeyZ");
  await player.playProof(proof);
  assert.equal(await player.peek(ADDRESS.rescue), 1);
}

async function playing(t, options) {
  const player = await open(t, options);
  await player.reachPlay();
  return player;
}

test("a proof wins from a file, and the record is kept", async (t) => {
  const player = await open(t);
  await player.screenshot("desktop-loading");
  await winWithKeys(player);
  const best = await player.frame.textContent("#best");
  assert.ok(Number(best) > 900, best);
  for (let screen = 0; screen < 3; screen++) {
    await player.page.keyboard.press("KeyZ");
    await player.frames(60);
  }
  await player.screenshot("desktop-play");

  await player.page.reload();
  await player.ready();
  assert.equal(await player.frame.textContent("#best"), best);
  await player.frame.selectOption("#rescue", "2", { force: true });
  await player.reachPlay();
  assert.equal(await player.peek(ADDRESS.rescue), 1);
});

test("a 128K game that goes by turns waits for each tap, and its things can be had", async (t) => {
  const url = makePage("turns", `[game]\nstart=64,140,0\npace=turns
    [rescue 1]\ngoal=collect\nchasers=\nthings=key 1 64,139,0;door 1 64,138,0;treasure 64,136,0`, "title");
  assert.equal(JSON.parse(cli("info", "turns.html", "--json")).machine, "128k");
  const player = await open(t, DESKTOP, url);
  await player.click("#prompt");
  await player.reachReady(() => player.page.keyboard.press("KeyB"));
  await player.page.keyboard.press("KeyK");
  await player.frames(60);
  const ticks = () => player.frame.evaluate(() => formicary.ticks);
  const began = await ticks();
  for (let taps = 1; await player.peek(ADDRESS.rescue) === 0; taps++) {
    assert.ok(taps <= 5);
    await player.page.keyboard.press("ArrowLeft");
    await player.frames(100);
    assert.ok(taps > 3 || await ticks() === began + taps);
  }
  await player.screenshot("turns");
});

test("a proof wins in a sandboxed frame, which denies storage, and nothing round it scrolls", async (t) => {
  const player = await open(t, { ...DESKTOP, sandbox: "allow-scripts" });
  assert.equal(await player.frame.evaluate(() => { try { return !localStorage; } catch { return true; } }), true);
  await winWithKeys(player);
  for (const key of ["ArrowDown", "ArrowRight", "Space", "PageDown", "End"]) await player.page.keyboard.press(key);
  await player.page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(window.realFrame);
  });
  assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY]), [0, 0]);
  assert.ok(Number(await player.frame.textContent("#best")) > 900);
});

for (const [name, device] of [["upright", phone(390, 760)], ["on its side", phone(844, 360)]])
  test(`a rescue is won by touch on a phone, ${name}`, async (t) => {
    const player = await open(t, device, atTheGate);
    await player.screenshot(`phone-${name}-loading`);
    await player.tapPicture(0.2);
    await player.reachReady(() => player.tapPicture(0.2));
    await player.screenshot(`phone-${name}-play`);
    await player.tapPicture(0.8);
    await player.ticks(1);
    const ammo = await player.peek(ADDRESS.ammo);
    for (const [codes, ticks] of [[["ArrowLeft"], 5], [["ArrowRight", "Throw"], 2], [["ArrowRight"], 1]]) {
      await player.holdButtons(codes);
      await player.ticks(ticks);
    }
    await player.ticks(10);
    await player.holdButtons([]);
    await player.frames(600);
    assert.equal(await player.peek(ADDRESS.ammo), ammo - 1);
    assert.equal(await player.peek(ADDRESS.rescue), 1);
  });

test("the right of the title is the girl, and a finger slides between buttons", async (t) => {
  const player = await open(t, phone(390, 760));
  await player.tapPicture(0.8);
  await player.reachReady(() => player.tapPicture(0.8));
  assert.equal(await player.peek(ADDRESS.girl), 1);
  await player.holdButtons(["ArrowUp"]);
  await player.ticks(2);
  const facing = await player.peek(ADDRESS.facing);
  await player.cdp.send("Input.dispatchTouchEvent",
    { type: "touchMove", touchPoints: [{ ...await player.centre("b[data-press=ArrowLeft]"), id: 0 }] });
  await player.frame.waitForSelector("b[data-press=ArrowLeft].down", { state: "attached" });
  await player.ticks(3);
  assert.equal(await player.peek(ADDRESS.facing), facing + 1);
});

test("it runs at the Spectrum's speed on any display, and does not race after being hidden", async (t) => {
  const player = await playing(t);
  const framesIn = (hertz, refreshes) => player.frame.evaluate(([hertz, refreshes]) => {
    const before = formicary.frames;
    for (let i = 0; i < refreshes; i++) window.refresh(1000 / hertz);
    return formicary.frames - before;
  }, [hertz, refreshes]);
  for (const hertz of [30, 60, 120, 144, 240])
    assert.ok(Math.abs(await framesIn(hertz, 10 * hertz) - 500.8) <= 1, `${hertz} Hz`);
  assert.ok(await framesIn(1 / 600, 1) <= 6);
  assert.ok(await framesIn(60, 6) <= 6);
  await player.frame.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  assert.equal(await framesIn(1, 10), 0);
});

test("a tap shorter than a tick counts once, and a key is let go with the focus", async (t) => {
  const player = await open(t, { ...DESKTOP, sandbox: "allow-scripts" });
  await player.click("#screen");
  await player.reachPlay();
  const x = await player.peek(ADDRESS.x);
  await player.page.keyboard.press("ArrowUp");
  await player.ticks(4);
  assert.equal(await player.peek(ADDRESS.x), x + 1);
  await player.page.keyboard.press("KeyX");
  await player.ticks(3);
  assert.equal(await player.peek(ADDRESS.view), 1);

  await player.holdKeys(["ArrowUp"]);
  await player.ticks(2);
  assert.ok(await player.peek(ADDRESS.flags) & FLAG.moving);
  await player.page.mouse.click(20, 560);
  await player.frame.waitForFunction(() => !document.hasFocus(), null, { polling: 10 });
  await player.ticks(3);
  assert.equal(await player.peek(ADDRESS.flags) & FLAG.moving, 0);
});

for (const [name, device] of [["key", DESKTOP], ["touch", phone(390, 760)]])
  test(`the first ${name} lets sound through, a later one revives it, and mute stops it`, async (t) => {
    const player = await open(t, device);
    const tap = () => name === "key" ? player.page.keyboard.press("KeyB") : player.tapPicture(0.2);
    const running = () => player.frame.waitForFunction(() => window.audio?.state === "running", null, { polling: 10 });
    // Sound that is too far ahead of the loudspeaker is dropped, so this keeps to real time.
    const listen = () => player.frame.evaluate(async () => {
      window.sounds.length = 0;
      for (let frame = 0; frame < 40; frame++) {
        window.refresh(20);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      return window.sounds;
    });
    await tap();
    await running();
    await player.reachReady(tap);
    await player.frame.evaluate(() => window.audio.suspend());
    await tap();
    await running();
    await player.frame.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
    await (name === "key" ? player.holdKeys(["ArrowUp"]) : player.holdButtons(["ArrowUp"]));
    const heard = await listen();
    assert.ok(heard.some((piece) => piece.peak > 0.02), "footsteps");
    for (let i = 1; i < heard.length; i++)
      assert.ok(heard[i].when > heard[i - 1].when + heard[i - 1].seconds - 1e-6, "no two pieces overlap");
    await player.frame.$eval("#mute", (button) => button.click());
    assert.deepEqual(await listen(), []);
  });

test("music plays, and the key that the page lists turns it off", async (t) => {
  const player = await open(t, { viewport: { width: 820, height: 700 } }, withMusic);
  assert.equal((await player.frame.locator("#screen").boundingBox()).width, 3 * 272, "in the manual's frame");
  await player.screenshot("music");
  assert.equal(await player.frame.isVisible("footer .music"), true);
  await player.click("#prompt");
  await player.frame.waitForFunction(() => window.audio?.state === "running", null, { polling: 10 });
  // Sound that is too far ahead of the loudspeaker is dropped, so this waits for some that is not.
  await player.frames(250);
  await player.frame.evaluate(() => { window.sounds.length = 0; });
  await player.frame.waitForFunction(() => {
    window.refresh(20);
    return window.sounds.some((piece) => piece.peak > 0.02);
  }, null, { polling: 20 });
  await player.page.keyboard.press("KeyT");
  await player.frames(10);
  assert.equal(await player.peek(ADDRESS.muted), 1);
});

test("a game with music has a touch button that turns it off", async (t) => {
  const player = await open(t, phone(320, 480), withMusic);
  await player.tapPicture(0.5);
  await player.frames(70);
  await player.screenshot("phone-music");
  await player.holdButtons(["KeyT"]);
  await player.frames(10);
  assert.equal(await player.peek(ADDRESS.muted), 1);
});

test("with no loading screen, the prompt keeps off the title", async (t) => {
  cli("new", "--template", "blank", "blank.tap");
  cli("convert", "blank.tap", "blank.html");
  const player = await open(t, phone(320, 480), urlOf("blank.html"));
  await player.screenshot("phone-title");
  const [prompt, picture] = await Promise.all(["#prompt", "#screen"].map((id) => player.frame.locator(id).boundingBox()));
  assert.ok(prompt.y + prompt.height <= picture.y);
  assert.equal(await player.frame.isVisible("b.music"), false);
  await player.click("#prompt");
  await player.reachPlay();
});

test("the picture is whole, sharp and clear of the controls in any window", async (t) => {
  const sizes = [
    ...[[1920, 1080, 1], [1000, 500, 1.25], [640, 480, 1.5], [240, 200, 1], [500, 1200, 2]]
      .map(([width, height, deviceScaleFactor]) => ({ viewport: { width, height }, deviceScaleFactor })),
    phone(320, 480), phone(568, 270), phone(430, 900), phone(1180, 800),
  ];
  for (const device of sizes) {
    const player = await open(t, device);
    const [picture, stage, ...others] = await player.frame.evaluate(() =>
      ["#screen", "#stage", "header", "footer", "#steering", "#actions", "#prompt"]
        .map((name) => document.querySelector(name).getBoundingClientRect().toJSON()));
    const { width, height } = device.viewport, label = `${width}×${height}`;
    const within = (a, b) => a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
    assert.ok(within(picture, stage), label);
    for (const box of [stage, ...others]) assert.ok(within(box, { left: 0, top: 0, right: width, bottom: height }), label);
    const scale = picture.width * device.deviceScaleFactor / 272;
    assert.ok(scale < 1 || Math.abs(scale - Math.round(scale)) < 0.001, label);
    const next = (Math.floor(scale + 0.001) + 1) / device.deviceScaleFactor;
    assert.ok(272 * next > stage.width || 208 * next > stage.height, `${label} has room for more`);
  }
});

test("full screen comes and goes, and leaves the keys with the game", async (t) => {
  const player = await playing(t);
  for (const expected of [true, false]) {
    await player.click("#full");
    await player.frame.waitForFunction((full) => !!document.fullscreenElement === full, expected, { polling: 10 });
  }
  await player.holdKeys(["Space"]);
  await player.ticks(2);
  assert.ok(await player.peek(ADDRESS.flags) & FLAG.jumping);
});

test("the header works by keyboard, and gives the keys back to the game", async (t) => {
  const player = await open(t, {
    ...DESKTOP, prepare: () => localStorage.setItem("formicary Myrmopolis by Formicary", "900 5"),
  });
  const press = async (...keys) => {
    for (const key of keys) await player.page.keyboard.press(key);
  };
  await press("Shift+Tab", "Shift+Tab", "Space", "Shift+Tab", "ArrowDown", "ArrowDown");
  assert.equal(await player.frame.getAttribute("#mute", "aria-pressed"), "true");
  await player.reachPlay();
  assert.equal(await player.peek(ADDRESS.rescue), 2);

  const facing = await player.peek(ADDRESS.facing);
  await press("Shift+Tab", "ArrowUp");
  await player.ticks(4);
  assert.equal(await player.peek(ADDRESS.facing), facing - 1);

  await player.click("#rescue");
  await press("Escape");
  await player.holdKeys(["ArrowUp"]);
  await player.ticks(2);
  assert.ok(await player.peek(ADDRESS.flags) & FLAG.moving);
  assert.equal(await player.frame.inputValue("#rescue"), "3");
});

test("a key that the Spectrum lacks is any key, and a menu lets go of those that are held", async (t) => {
  const player = await open(t);
  await player.page.keyboard.press("Escape");
  await player.frames(70);
  for (const key of ["KeyB", "Slash", "Period"]) {
    await player.page.keyboard.press(key);
    await player.frames(70);
  }
  await player.holdKeys(["ArrowUp"]);
  await player.ticks(2);
  assert.ok(await player.peek(ADDRESS.flags) & FLAG.moving);
  await player.frame.dispatchEvent("#screen", "contextmenu");
  await player.ticks(3);
  assert.equal(await player.peek(ADDRESS.flags) & FLAG.moving, 0);
});

test("a frame takes the keys when the pointer comes over it, and not before", async (t) => {
  const player = await open(t, { ...DESKTOP, sandbox: "allow-scripts" });
  assert.equal(await player.frame.evaluate(() => document.hasFocus()), false);
  const { x, y } = await player.centre("#screen");
  await player.page.mouse.move(x, y, { steps: 5 });
  await player.frame.waitForFunction(() => document.hasFocus(), null, { polling: 10 });
  await player.reachPlay();
});

test("with no scripts, as in a mail's preview, it says what to do", async (t) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  t.after(() => page.close());
  await page.goto(starter);
  assert.match(await page.innerText("main"), /^Open this file in a web browser[^\n]*$/);
});

test("a game pad starts the game and its sound, chooses the girl and plays", async (t) => {
  const player = await open(t, {
    ...DESKTOP,
    prepare: () => {
      window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
      navigator.getGamepads = () => [null, window.pad];
    },
  });
  const hold = (buttons, axes = [0, 0]) => player.frame.evaluate(([buttons, axes]) => {
    window.pad.buttons.forEach((button, i) => { button.pressed = buttons.includes(i); });
    window.pad.axes = axes;
    window.refresh(20);
  }, [buttons, axes]);
  const tap = async (button) => {
    await hold([button]);
    await hold([]);
  };
  await player.frame.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await tap(0);
  await player.reachReady(() => tap(15));
  await player.frame.waitForFunction(() => window.audio?.state === "running", null, { polling: 10 });
  assert.equal(await player.peek(ADDRESS.girl), 1);
  await hold([0], [0, -1]);
  await player.ticks(2);
  assert.equal(await player.peek(ADDRESS.flags) & (FLAG.jumping | FLAG.moving), FLAG.jumping | FLAG.moving);
});

test("the page shows the keys that are chosen, and the arrows work with any", async (t) => {
  for (const [digit, shown] of [["Digit3", "Space 0 Z X H"], ["Digit4", "C A Q W"]]) {
    const player = await open(t);
    await player.click("#prompt");
    await player.frames(70);
    await player.page.keyboard.press(digit);
    await player.reachReady(() => player.page.keyboard.press("KeyB"));
    assert.equal((await player.frame.locator("[data-action]:visible").allTextContents()).join(" "), shown);
    await player.page.keyboard.press("KeyK");
    await player.ticks(4);
    const [x, y] = [await player.peek(ADDRESS.x), await player.peek(ADDRESS.y)];
    await player.page.keyboard.press("ArrowDown");
    await player.ticks(4);
    assert.deepEqual([await player.peek(ADDRESS.x), await player.peek(ADDRESS.y)], [x - 1, y]);
  }
});

test("a redefined key that the Spectrum lacks is shown by its own name", async (t) => {
  const player = await open(t);
  await player.click("#prompt");
  await player.chooseOriginalKeys();
  for (const code of ["Digit5", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp", "Period", "Space", "KeyW", "KeyE", "KeyR"]) {
    await player.frames(40);
    await player.page.keyboard.press(code);
  }
  await player.frames(40);
  assert.deepEqual(await player.frame.locator("[data-action]").allTextContents(), ["Space", ".", "W", "E", "R"]);
});

test("the throw's key answers READY without throwing", async (t) => {
  const player = await open(t);
  await player.click("#prompt");
  await player.chooseOriginalKeys();
  await player.reachReady(() => player.page.keyboard.press("KeyB"));
  for (const ammo of [20, 19]) {
    await player.page.keyboard.press("KeyA");
    assert.ok(await player.ticks(4));
    assert.equal(await player.peek(ADDRESS.ammo), ammo);
  }
});

test("the keys that are listed under the loading screen are the game's", async (t) => {
  const player = await open(t, DESKTOP);
  const caps = await player.frame.locator("footer [data-action]").allTextContents();
  assert.deepEqual(caps, ["Space", "M", "Z", "X", "H"]);
});

test("the throw's hint is in brackets only if the game has one", async (t) => {
  const bracket = async (url) => (await open(t, DESKTOP, url)).frame.locator(".aside")
    .evaluate((aside) => getComputedStyle(aside, "::after").content);
  assert.equal(await bracket(), '")"');
  assert.equal(await bracket(makePage("no-hint", "[text]\nfarther=")), "none");
});

test("a game's words stay text", async (t) => {
  const title = `</title><script>f()</script>"&`, author = "{{game}} <!-- Ñ '$1\\\\0";
  const url = makePage("odd", `[text]\ntitle=${title}\nauthor=${author}\nwalk=<img>\n[rescue 1]\nstory=</script><b>`);
  const player = await open(t, DESKTOP, url);
  assert.equal(await player.page.title(), title);
  assert.equal(await player.frame.textContent("h1"), `${title} by ${author.replace("\\\\", "\\")}`);
  assert.match(await player.frame.textContent("footer"), /<img>/);
  await player.reachPlay();
});

test("a page that the browser has saved opens as the game", async (t) => {
  const player = await playing(t);
  write("saved.htm", (await player.page.content()).replaceAll("\n", "\r\n"));
  cli("convert", "saved.htm", "again.html");
  assert.equal(read("again.html"), read("starter.html"));
  await (await open(t, DESKTOP, urlOf("again.html"))).reachPlay();
});
