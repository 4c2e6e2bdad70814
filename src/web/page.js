// SPDX-License-Identifier: 0BSD
// Ties the Spectrum of machine.c to the browser's clock, screen, loudspeaker, keys and storage.
"use strict";

/**
 * @typedef {object} Machine
 * @property {WebAssembly.Memory} memory
 * @property {() => number} game
 * @property {(best: number, furthest: number) => void} switch_on
 * @property {(sampleRate: number) => void} plug_in_sound
 * @property {() => number} frame_milliseconds
 * @property {(input: number, down: boolean) => void} set_input
 * @property {(action: number) => number} key_for
 * @property {() => void} run_frame
 * @property {() => number} picture
 * @property {() => number} take_sound
 * @property {() => number} sound
 * @property {(address: number) => number} peek
 * @property {() => number} ticks
 * @property {() => number} best_score
 * @property {() => number} furthest_rescue
 * @property {(rescue: number) => void} choose_first_rescue
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id An element that holds gzip in Base64. */
function unpack(id) {
  const text = atob(byId(id).textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Whole pixels of the display to each of the Spectrum's, while one of them fits.
 * @param {Machine} machine */
function connectScreen(machine) {
  const stage = byId("stage");
  const canvas = /** @type {HTMLCanvasElement} */ (byId("screen"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  const { width, height } = canvas;
  const fit = () => {
    const room = stage.getBoundingClientRect();
    const density = devicePixelRatio;
    const most = density * Math.min(room.width / width, room.height / height);
    const scale = (Math.floor(most) || most) / density;
    /** @param {number} edge @param {number} spare */
    const inset = (edge, spare) => Math.round((edge + spare / 2) * density) / density - edge;
    canvas.style.cssText = `width:${width * scale}px;height:${height * scale}px;` +
      `left:${inset(room.left, room.width - width * scale)}px;` +
      `top:${inset(room.top, room.height - height * scale)}px`;
  };
  fit();
  new ResizeObserver(fit).observe(stage);
  addEventListener("resize", fit);
  const full = byId("full");
  full.hidden = !document.fullscreenEnabled;
  full.onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return () => {
    const bytes = new Uint8ClampedArray(machine.memory.buffer, machine.picture(), 4 * width * height);
    context.putImageData(new ImageData(bytes, width), 0, 0);
  };
}

/** @param {Machine} machine */
function connectSound(machine) {
  const LEAD_SECONDS = 0.06, MOST_LEAD_SECONDS = 0.25, VOLUME = 0.5 / 32768;
  const mute = byId("mute");
  /** @type {AudioContext | undefined} */
  let audio;
  let muted = false, end = 0;
  mute.onclick = () => {
    muted = !muted;
    mute.setAttribute("aria-pressed", `${muted}`);
  };
  const wake = () => {
    if (!audio && window.AudioContext) {
      audio = new AudioContext();
      machine.plug_in_sound(audio.sampleRate);
    }
    if (audio?.state !== "running") audio?.resume();
  };
  // A finger counts as leave to make sound only as it lifts, and a phone may take that leave back.
  for (const type of ["keydown", "pointerup", "touchend", "click"]) addEventListener(type, wake, true);
  return () => {
    if (!audio) wake(); // A pad sends no event.
    const count = machine.take_sound();
    if (!count || muted || audio?.state !== "running") return;
    const now = audio.currentTime * audio.sampleRate;
    if (end < now) end = Math.round(now + LEAD_SECONDS * audio.sampleRate);
    if (end > now + MOST_LEAD_SECONDS * audio.sampleRate) return;
    const buffer = audio.createBuffer(1, count, audio.sampleRate);
    const heard = new Int16Array(machine.memory.buffer, machine.sound(), count);
    const channel = buffer.getChannelData(0);
    for (let i = 0; i < count; i++) channel[i] = heard[i] * VOLUME;
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start(end / audio.sampleRate);
    end += count;
  };
}

/** The best score and the furthest rescue, kept for each game where the browser allows it.
 * @param {Machine} machine */
function connectRecord(machine) {
  const name = `formicary ${byId("name").textContent}`;
  const chooser = /** @type {HTMLSelectElement} */ (byId("rescue"));
  let kept = "";
  try {
    kept = localStorage.getItem(name) ?? "";
  } catch { /* Storage is denied: the record lasts as long as the page. */ }
  const [best, furthest] = kept.split(" ").map(Number);
  machine.switch_on(best, Math.min(furthest, Number(document.body.dataset.rescues) - 1));
  chooser.onchange = () => machine.choose_first_rescue(chooser.selectedIndex);
  let shown = "0 0";
  return () => {
    const record = `${machine.best_score()} ${machine.furthest_rescue()}`;
    if (record === shown) return;
    shown = record;
    byId("best").textContent = `${machine.best_score()}`;
    byId("record").hidden = !machine.best_score();
    while (chooser.length <= machine.furthest_rescue()) chooser.add(new Option(`${chooser.length + 1}`));
    byId("resume").hidden = chooser.length < 2;
    try {
      localStorage.setItem(name, record);
    } catch { /* As above. */ }
  };
}

/** From the names of keys and buttons to the machine's numbers for them.
 * @type {Map<string, number>} */
const inputs = new Map(JSON.parse(document.body.dataset.keys ?? ""));

/** Every key that the Spectrum lacks is its CAPS SHIFT, which may be redefined as an action. The
 * last one pressed stands for them all. */
let spareKeyName = "Backspace";

/** Keys, fingers and pads all hold keys, by their places on the keyboard.
 * @param {Machine} machine
 * @param {() => boolean} begin Starts the game if it is waiting, and says whether it was. */
function connectInput(machine, begin) {
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  /** @type {Set<number | undefined>} */
  let down = new Set();
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("b[data-press]"));

  /** @param {string} holder @param {string[]} codes */
  const hold = (holder, codes) => {
    if (codes.length) holders.set(holder, codes);
    else holders.delete(holder);
    const held = new Set([...holders.values()].flat().map((code) => inputs.get(code)));
    for (const input of new Set(inputs.values()))
      if (held.has(input) !== down.has(input)) machine.set_input(input, held.has(input));
    down = held;
    for (const button of buttons) button.classList.toggle("down", held.has(inputs.get(button.dataset.press ?? "")));
  };
  const letGo = () => [...holders.keys()].forEach((holder) => hold(holder, []));
  addEventListener("blur", letGo);
  document.addEventListener("visibilitychange", letGo);
  byId("rescue").onfocus = letGo; // An open menu takes the releases.

  // A frame gets no keys until something in it takes the focus, which it does not take unasked.
  const focus = () => byId("stage").focus({ preventScroll: true });
  if (window === top) focus();
  else addEventListener("pointerover", focus, { once: true });
  addEventListener("click", (event) => {
    if (event.detail && !(event.target instanceof HTMLElement && event.target.closest("label"))) focus();
  });

  let pointedAt = false;
  /** A control of the header keeps the keys that work it, unless a pointer gave it the focus.
   * @param {KeyboardEvent} event */
  const worksControl = ({ target, code }) =>
    !pointedAt && target instanceof HTMLElement && target.closest("header") &&
    (target.id === "rescue" ? !code.startsWith("Key") : /Enter|Space/.test(code));
  addEventListener("keydown", (event) => {
    if (event.metaKey) letGo(); // While it is down, macOS reports no releases.
    if (worksControl(event) || event.ctrlKey || event.altKey || event.metaKey) return;
    const known = inputs.has(event.code), scrolls = /^(Arrow|Page|Home|End)/.test(event.code);
    if (!known && /^(Tab|Shift|F\d)/.test(event.key)) return;
    if (known || scrolls) event.preventDefault();
    if (!known) spareKeyName = event.key.length > 1 ? event.code : event.key.toUpperCase();
    focus();
    if (!event.repeat && !begin()) hold(event.code, [known ? event.code : "AnyKey"]);
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Tab") pointedAt = false;
    hold(event.code, []);
  });

  /** @type {Set<number>} */
  const fingers = new Set();
  /** A finger may slide from one button to the next.
   * @param {PointerEvent} event */
  const follow = (event) => {
    const under = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-press]");
    hold(`${event.pointerId}`, under?.getAttribute("data-press")?.split(" ") ?? []);
  };
  const showTouch = () => document.body.classList.add("touch");
  if (matchMedia("(pointer: coarse)").matches) showTouch();
  addEventListener("pointerdown", (event) => {
    const target = /** @type {Element} */ (event.target);
    pointedAt = true;
    if (event.pointerType === "touch") showTouch();
    if (target.closest("header") || begin()) return;
    if (target.closest(".pad")) {
      fingers.add(event.pointerId);
      follow(event);
    } else if (target.id === "screen") {
      hold(`${event.pointerId}`, [event.offsetX < target.clientWidth / 2 ? "LeftSide" : "RightSide"]);
    }
  });
  addEventListener("pointermove", (event) => fingers.has(event.pointerId) && follow(event));
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
    addEventListener(type, (event) => {
      fingers.delete(event.pointerId);
      hold(`${event.pointerId}`, []);
    });
  addEventListener("contextmenu", (event) => fingers.size ? event.preventDefault() : letGo());

  // The standard pad's buttons, in order: A, B, X, Y, shoulders, triggers, Back, Start, sticks, cross.
  const PAD = "Jump Throw Throw - ViewLeft ViewRight - - - GamePause - - ArrowUp ArrowDown ArrowLeft ArrowRight"
    .split(" ");
  let hasPad = false, padWasPushed = false;
  addEventListener("gamepadconnected", () => { hasPad = true; });
  return () => {
    if (!hasPad) return;
    const codes = navigator.getGamepads().flatMap((pad) => pad ? [
      ...PAD.filter((_, i) => pad.buttons[i]?.pressed),
      ...pad.axes[0] < -0.5 ? ["ArrowLeft"] : pad.axes[0] > 0.5 ? ["ArrowRight"] : [],
      ...pad.axes[1] < -0.5 ? ["ArrowUp"] : pad.axes[1] > 0.5 ? ["ArrowDown"] : [],
    ] : []);
    // The push that begins the game is not also an answer to its title.
    padWasPushed = codes.length > 0 && (padWasPushed || begin());
    hold("pad", padWasPushed ? [] : codes);
  };
}

/** Shows the keys that are chosen, with the letters that this keyboard has in their places.
 * @param {Machine} machine */
function connectLegend(machine) {
  const caps = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-action]"));
  /** @type {Map<string, string> | undefined} */
  let layout;
  const show = () => {
    for (const cap of caps) {
      const key = machine.key_for(inputs.get(cap.dataset.action ?? "") ?? 0);
      const code = [...inputs].find(([, input]) => input === key)?.[0] ?? "";
      const name = code === "AnyKey" ? spareKeyName :
        layout?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit)/, "");
      if (cap.textContent !== name) cap.textContent = name;
    }
    document.body.classList.toggle("pausable", machine.key_for(inputs.get("GamePause") ?? 0) >= 0);
  };
  /** @type {any} */ (navigator).keyboard?.getLayoutMap().then(
    (/** @type {Map<string, string>} */ map) => { layout = map; show(); }, () => { /* A frame may not ask. */ });
  return show;
}

async function play() {
  const MOST_FRAMES_OWED = 5;
  const [code, game] = await Promise.all([unpack("machine"), unpack("game")]);
  const machine = /** @type {Machine} */ (/** @type {unknown} */ (
    (await WebAssembly.instantiate(code)).instance.exports));
  new Uint8Array(machine.memory.buffer).set(new Uint8Array(game), machine.game());
  const showRecord = connectRecord(machine), draw = connectScreen(machine), sound = connectSound(machine);
  const showKeys = connectLegend(machine);
  const prompt = byId("prompt");
  // With no loading screen the picture is the title, and any part of that may be words to read.
  if (document.body.dataset.screens === "0") byId("name").after(prompt);
  const begin = () => {
    const waiting = !prompt.hidden;
    prompt.hidden = true;
    return waiting;
  };
  const pollPads = connectInput(machine, begin);
  prompt.onclick = begin;

  const formicary = { frames: 0, peek: machine.peek, get ticks() { return machine.ticks(); } };
  const period = machine.frame_milliseconds();
  let before = 0, owed = 0;
  /** By the clock, whatever the display's rate. Time spent hidden or stalled is not made up.
   * @param {number} now */
  const advance = (now) => {
    requestAnimationFrame(advance);
    pollPads();
    const elapsed = now - before;
    before = now;
    if (!prompt.hidden || document.hidden) return; // Firefox goes on calling in a hidden tab.
    owed += elapsed > MOST_FRAMES_OWED * period ? MOST_FRAMES_OWED : elapsed / period;
    if (owed < 1) return;
    for (; owed >= 1; owed--, formicary.frames++) machine.run_frame();
    draw();
    sound();
    showRecord();
    showKeys();
  };
  draw();
  showRecord();
  showKeys();
  Object.assign(window, { formicary });
  requestAnimationFrame(advance);
}

play().catch((error) => {
  byId("prompt").textContent = `This browser cannot play the game: ${error}`;
});
