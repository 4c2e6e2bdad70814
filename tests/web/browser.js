// What the page's tests and benchmark share: the command line, and a Chromium to show its pages.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "formicary-web-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));

const program = path.resolve(process.env.FORMICARY_CLI ?? "build/src/formicary-cli");
export const cli = (...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });

export const urlOf = (name) => pathToFileURL(path.join(folder, name)).href;
export const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
export const read = (name) => fs.readFileSync(path.join(folder, name), "utf8");

/** NAME.tap and NAME.html: the starter game, with what this levels file changes, and this of our tunes. */
export function makePage(name, levels, tune) {
  cli("new", `${name}.tap`);
  if (tune) cli("import", `${name}.tap`, "music", path.join(program, `../../data/music/${tune}.pt3`), `${name}.tap`);
  if (levels) {
    write(`${name}.ini`, levels);
    cli("import", `${name}.tap`, "levels", `${name}.ini`, `${name}.tap`);
  }
  cli("convert", `${name}.tap`, `${name}.html`);
  return urlOf(`${name}.html`);
}

export const launch = () => chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
});
