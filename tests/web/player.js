// Plays a page with real key and touch events, while the test turns the display's clock by hand.
import assert from "node:assert/strict";
import { urlOf, write } from "./browser.js";

export const ADDRESS = {
  rescue: 0x8018, girl: 0x801a, cue: 0xb418, muted: 0xb419, view: 0xb422, ammo: 0xb430, time: 0xb436,
  x: 0xb480, y: 0xb481, facing: 0xb484, flags: 0xb487,
};
export const CUE = { title: 1, ending: 2 };
export const FLAG = { jumping: 2, moving: 4 };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const phone = (width, height) =>
  ({ viewport: { width, height }, deviceScaleFactor: 3, isMobile: true, hasTouch: true });

export const FRAME_MS = 19.968;

/** The places on the keyboard that a keys file holds, for each tick. */
export const codesOf = (keysFile) => keysFile.trim().split("\n").map((line) =>
  line === "-" ? [] : line.split(" ").map((name) => ({ SYM: "Comma", SPACE: "Space" })[name] ?? `Key${name}`));

function installClock() {
  let waiting, now = 1000;
  window.realFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => { waiting = callback; };
  window.refresh = (milliseconds) => waiting(now += milliseconds);
  window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
  };
  window.sounds = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.sounds.push({ when, seconds: this.buffer.duration, peak: Math.max(...this.buffer.getChannelData(0)) });
    start.call(this, when);
  };
}

export class Player {
  /** With `sandbox`, the page is in a frame halfway down a long page. */
  static async open(t, browser, url, { sandbox, prepare, ...device } = DESKTOP) {
    const context = await browser.newContext(device);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await page.addInitScript(installClock);
    if (prepare) await page.addInitScript(prepare);
    if (sandbox)
      write("host.html", `<body style="height:3000px;width:3000px;margin:0"><input autofocus>
        <iframe sandbox="${sandbox}" src="${url}" width="700" height="560"></iframe>`);
    const player = Object.assign(new Player(), { page, held: new Set() });
    player.cdp = await context.newCDPSession(page);
    await page.goto(sandbox ? urlOf("host.html") : url);
    await player.ready();
    return player;
  }

  async ready() {
    this.frame = this.page.frames().at(-1);
    await this.frame.waitForFunction(() => window.formicary, null, { polling: 10 });
    await this.frame.evaluate(() => window.refresh(0));
  }

  peek(address) {
    return this.frame.evaluate((at) => formicary.peek(at), address);
  }

  frames(count) {
    return this.frame.evaluate(([count, period]) => {
      for (const end = formicary.frames + count; formicary.frames < end;) window.refresh(period);
    }, [count, FRAME_MS]);
  }

  /** To the frame in which the `count`th tick from now begins. False if none does. */
  ticks(count) {
    return this.frame.evaluate(([count, period]) => {
      const end = formicary.ticks + count;
      for (let left = 500 * count; left > 0 && formicary.ticks < end; left--) window.refresh(period);
      return formicary.ticks >= end;
    }, [count, FRAME_MS]);
  }

  async centre(selector, across = 0.5) {
    const box = await (await this.frame.$(selector)).boundingBox();
    return { x: box.x + box.width * across, y: box.y + box.height / 2 };
  }

  async click(selector) {
    const { x, y } = await this.centre(selector);
    await this.page.mouse.click(x, y);
  }

  /** Has just these keys down. */
  async holdKeys(codes) {
    for (const code of this.held) if (!codes.includes(code)) await this.page.keyboard.up(code);
    for (const code of codes) if (!this.held.has(code)) await this.page.keyboard.down(code);
    this.held = new Set(codes);
  }

  /** Has a finger on just these points. */
  async holdPoints(points) {
    if (this.touching) await this.cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    this.touching = points.length > 0;
    if (this.touching)
      await this.cdp.send("Input.dispatchTouchEvent",
        { type: "touchStart", touchPoints: points.map((point, id) => ({ ...point, id })) });
  }

  /** Has a finger on the button for each of just these keys. */
  async holdButtons(codes) {
    if (String(codes) === this.buttons) return;
    this.buttons = String(codes);
    this.places ??= {};
    for (const code of codes) this.places[code] ??= await this.centre(`b[data-press=${code}]`);
    await this.holdPoints(codes.map((code) => this.places[code]));
  }

  async tapPicture(across) {
    await this.holdPoints([await this.centre("#screen", across)]);
    await this.holdPoints([]);
  }

  /** From the title to READY. `tap` answers the title, and then the story. */
  async reachReady(tap) {
    for (let screen = 0; screen < 2; screen++) {
      await this.frames(70);
      await tap();
    }
    await this.frames(60);
  }

  /** From the prompt to the first tick of play. */
  async reachPlay() {
    await this.page.keyboard.press("KeyZ");
    await this.reachReady(() => this.page.keyboard.press("KeyB"));
    await this.page.keyboard.press("KeyZ");
    assert.ok(await this.ticks(1));
  }

  /** At the title. A proof is written in these. */
  async chooseOriginalKeys() {
    await this.frames(70);
    await this.page.keyboard.press("Digit4");
  }

  /** From READY. The game takes a tick's keys as it begins, so they go down before that. */
  async playProof(keysFile) {
    for (const codes of codesOf(keysFile)) {
      await this.holdKeys(codes);
      assert.ok(await this.ticks(1));
    }
    await this.holdKeys([]);
    await this.frames(600);
  }

  /** With FORMICARY_SCREENSHOTS set to a folder. */
  async screenshot(name) {
    const folder = process.env.FORMICARY_SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: `${folder}/web-${name}.png` });
  }
}
