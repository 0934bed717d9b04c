// Python, off the page's thread. It gets all its files from the page, and has no way to fetch any.
"use strict";

const FOLDER = "/plans";
const PACKAGES = "/packages";
const INSIDE = "bundled:/";
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };
let pyodide, Bridge, bridge;
// The files as the page last heard of them: path -> time and size.
let reported = new Map();

async function unpacked(name, base64) {
  const bytes = Uint8Array.fromBase64?.(base64) ?? decoded(base64);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
  return { type, content: await new Response(stream).arrayBuffer() };
}

function decoded(base64) {
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

// Walks the headers of a zip that is not compressed. Python's own zipfile would add a second to the start.
function install(zip) {
  const view = new DataView(zip), FILE_HEADER = 0x04034b50;
  for (let at = 0; view.getUint32(at, true) === FILE_HEADER;) {
    const size = view.getUint32(at + 18, true), nameLength = view.getUint16(at + 26, true);
    const start = at + 30 + nameLength + view.getUint16(at + 28, true);
    const name = new TextDecoder().decode(new Uint8Array(zip, at + 30, nameLength));
    write(`${PACKAGES}/${name}`, new Uint8Array(zip, start, size));
    at = start + size;
  }
}

function write(path, content) {
  const folder = path.slice(0, path.lastIndexOf("/"));
  if (!pyodide.FS.analyzePath(folder).exists) pyodide.FS.mkdirTree(folder);
  pyodide.FS.writeFile(path, content, { canOwn: true });
}

async function start(packed) {
  const files = new Map(Object.entries(packed).map(([name, base64]) => [name, unpacked(name, base64)]));
  self.fetch = async address => {
    const { type, content } = await files.get(String(address).slice(INSIDE.length));
    return new Response(content, { headers: { "Content-Type": type } });
  };
  const imported = async name => {
    const { type, content } = await files.get(name);
    return import(URL.createObjectURL(new Blob([content], { type })));
  };
  // From file://, Chromium starts only classic workers. Pyodide takes this for a module worker once it
  // lacks the one thing that those lack.
  self.importScripts = undefined;
  const [{ loadPyodide }, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(imported));
  pyodide = await loadPyodide({ indexURL: INSIDE, createPyodideModule: runtime.default, stderr: console.error });
  install((await files.get("packages.zip")).content);
  pyodide.runPython(`import sys; sys.path[0] = "${PACKAGES}"`);
  files.clear();
  pyodide.FS.mkdir(FOLDER);
  const python = pyodide.pyimport("bridge");
  python.unpack(`${PACKAGES}/catalogues.xz`);
  Bridge = python.Bridge;
}

function* entriesIn(folder) {
  const { FS } = pyodide;
  for (const name of FS.readdir(folder).filter(name => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`, status = FS.stat(path);
    if (FS.isDir(status.mode)) yield* entriesIn(path);
    yield { path, isFolder: FS.isDir(status.mode), time: status.mtime.getTime(), size: status.size };
  }
}

// Each file that is new or different since the last call, and each that is gone, with no content.
function changes() {
  const before = reported, changed = [];
  reported = new Map();
  for (const { path, isFolder, time, size } of entriesIn(FOLDER)) {
    if (isFolder) continue;
    reported.set(path, `${time} ${size}`);
    if (before.get(path) !== reported.get(path)) changed.push({ path, time, content: pyodide.FS.readFile(path) });
  }
  return [...changed, ...[...before.keys()].filter(path => !reported.has(path)).map(path => ({ path }))];
}

function load(files) {
  const { FS } = pyodide;
  for (const { path, isFolder } of [...entriesIn(FOLDER)]) isFolder ? FS.rmdir(path) : FS.unlink(path);
  for (const { path, time, content } of files) {
    write(path, content);
    FS.utime(path, time, time);
  }
  changes();
  // A new planner remembers nothing of the files that were here before.
  bridge?.destroy();
  bridge = Bridge(FOLDER, (request, share, text) => postMessage({ progress: [share, text] }));
}

function answer({ method, path, headers, body }) {
  const given = [pyodide.toPy(headers), pyodide.toPy(new Uint8Array(body))];
  const result = bridge.answer(method, path, ...given);
  const [status, sent, content] = result.toJs();
  for (const proxy of [result, ...given]) proxy.destroy();
  return { status, headers: sent, content, changes: changes() };
}

const TASKS = { start, load, answer };
onmessage = async ({ data: { task, given } }) => {
  try {
    postMessage({ result: await TASKS[task](given) });
  } catch (error) {
    postMessage({ error: String(error?.stack?.includes(error.message) ? error.stack : error) });
  }
};
// Pyodide only logs it when the browser will not run its WebAssembly, and then waits for ever.
console.warn = (...said) => said[0] === "wasm instantiation failed!" && postMessage({ error: said[0] });
