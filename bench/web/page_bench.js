// Pages of three sizes, beside JSSpeccy 3 if FORMICARY_JSSPECCY names a checkout that is built.
// Its argument is the program that saves the full game.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import zlib from "node:zlib";
import { cli, folder, launch, makePage, read } from "../../tests/web/browser.js";

const FRAMES = 5000, ROUNDS = 9, SAMPLE_RATE = 48000, BANK = 0x4000, KEY_V = 4, KEY_B = 39, KEY_M = 37;
const peer = process.env.FORMICARY_JSSPECCY;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

makePage("starter");
cli("new", "--template", "vault", "vault.tap");
execFileSync(path.resolve(process.argv[2]), { env: { ...process.env, FORMICARY_TAPE: path.join(folder, "full.tap") } });
const larger = ["vault", "full"];
for (const name of larger) cli("convert", `${name}.tap`, `${name}.html`);
const element = (id) => zlib.gunzipSync(Buffer.from(read("starter.html").match(`id="${id}".*?>(.*?)<`)[1], "base64"));
const game = element("game");

// Each gives a function that runs a frame with these keys down, and makes its picture and sound.
async function ours() {
  const machine = (await WebAssembly.instantiate(element("machine"))).instance.exports;
  new Uint8Array(machine.memory.buffer).set(game, machine.game());
  machine.switch_on(0, 0);
  machine.plug_in_sound(SAMPLE_RATE);
  return (key, down) => {
    machine.set_input(key, down);
    machine.run_frame();
    machine.picture();
    machine.take_sound();
  };
}

async function theirs() {
  const code = fs.readFileSync(path.join(peer, "dist/jsspeccy/jsspeccy-core.wasm"));
  const core = (await WebAssembly.instantiate(code)).instance.exports;
  const source = fs.readFileSync(path.join(peer, "runtime/render.js"), "utf8").replace(/^import.*/, "");
  const { CanvasRenderer } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const renderer = new CanvasRenderer({
    getContext: () => ({ getImageData: () => ({ data: new Uint8Array(4 * 320 * 240) }), putImageData() {} }),
  });
  const memory = new Uint8Array(core.memory.buffer);
  core.setMachineType(48);
  memory.set(game.subarray(-8 * BANK), core.MACHINE_MEMORY);
  core.setPC(0x8000);
  core.setAudioSamplesPerFrame(SAMPLE_RATE / 50);
  return (key, down) => {
    (down ? core.keyDown : core.keyUp)(Math.floor(key / 5), 1 << key % 5);
    core.runFrame();
    renderer.showFrame(memory.slice(core.FRAME_BUFFER, core.FRAME_BUFFER.valueOf() + 0x6600).buffer);
  };
}

// Through the title and the story, and then walking and turning. By CPU time.
function framesPerSecond(frame) {
  const began = process.cpuUsage();
  for (let i = 0; i < FRAMES; i++) frame(i < 400 ? KEY_B : i % 200 < 180 ? KEY_V : KEY_M, i < 400 ? i % 40 < 20 : i % 200 < 190);
  const { user, system } = process.cpuUsage(began);
  return FRAMES * 1e6 / (user + system);
}

async function firstPicture(browser, url) {
  const context = await browser.newContext();
  const page = await context.newPage();
  await page.addInitScript(() => {
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
      put.apply(this, values);
      window.drawn ??= performance.now();
    };
  });
  await page.goto(url);
  const time = await (await page.waitForFunction(() => window.drawn, null, { polling: 100 })).jsonValue();
  await context.close();
  return time;
}

// JSSpeccy needs a server, so both get one.
const server = http.createServer((request, response) => {
  const name = new URL(request.url, "http://localhost").pathname;
  response.setHeader("Content-Type", { ".wasm": "application/wasm", ".js": "text/javascript" }[path.extname(name)] ?? "text/html");
  if (name === "/peer.html")
    response.end(`<script src="jsspeccy/jsspeccy.js"></script><body onload="JSSpeccy(document.body, {autoStart: true})">`);
  else
    fs.readFile(name.endsWith(".html") || !peer ? path.join(folder, name) : path.join(peer, "dist", name), (_, data) => response.end(data));
}).listen(0, "127.0.0.1");

const entrants = [["Formicary", ours, "starter.html"], ...peer ? [["JSSpeccy", theirs, "peer.html"]] : []];
const results = entrants.map(() => ({ speeds: [], waits: [] }));
const browser = await launch();
for (let round = 0; round < ROUNDS; round++)
  for (const [i, [, start, page]] of entrants.entries()) {
    results[i].waits.push(await firstPicture(browser, `http://127.0.0.1:${server.address().port}/${page}`));
    results[i].speeds.push(framesPerSecond(await start()));
  }
const sizeOf = (name) => fs.statSync(path.join(folder, name)).size;
for (const name of larger) {
  const waits = [];
  for (let round = 0; round < ROUNDS; round++)
    waits.push(await firstPicture(browser, `http://127.0.0.1:${server.address().port}/${name}.html`));
  console.log(`The ${name} game: ${sizeOf(`${name}.html`)} bytes; first picture after ${median(waits).toFixed(0)} ms`);
}
await browser.close();
server.close();
console.log(`The starter's page has ${sizeOf("starter.html")} bytes`);
for (const [i, [name]] of entrants.entries())
  console.log(`${name}: first picture after ${median(results[i].waits).toFixed(0)} ms; ${median(results[i].speeds).toFixed(0)} frames a second`);
