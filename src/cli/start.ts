#!/usr/bin/env node
import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { attempt } from '../base/errors.ts';
import { cacheFolder } from '../base/paths.ts';

// Starts the bundle of main.ts from V8's compile cache, since compiling it is a third of a small run. Node has
// `module.enableCompileCache` for this only from version 22.

/** The hash of that bundle, which the bundler fills in. V8 itself checks only a source's length. */
declare const MAIN_HASH: string;

if (!hash) {
  console.error(`conform needs Node 20.19 or later, and this is ${process.version}; install a newer one`);
  process.exit(2);
}

const main = fileURLToPath(new URL('../command/index.js', import.meta.url));
// A cache holds the functions that have run, and those depend on the command and its flags.
const flags = process.argv.flatMap((word) => /^--?[a-z-]+/.exec(word) ?? []).sort();
const use = JSON.stringify([MAIN_HASH, process.version, process.arch, process.argv[2], flags]);
const folder = cacheFolder('compiled');
const cache = join(folder, hash('sha256', use).slice(0, 32));
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

const HASH_BYTES = 32;
const hashOf = (data: Buffer): Buffer => hash('sha256', data, 'buffer');

/** The file starts with a hash of the rest, because V8 aborts on damaged data. */
function load(): Buffer | undefined {
  const stored = readFileSync(cache);
  const data = stored.subarray(HASH_BYTES);
  return hashOf(data).equals(stored.subarray(0, HASH_BYTES)) ? data : undefined;
}

// The command works as well without a cache, so nothing that goes wrong with one is an error.
const cachedData = attempt(load);
// The bundle is ASCII, and is one function.
const script = new Script(readFileSync(main, 'latin1'), { filename: main, cachedData });

/** Removes only files with a cache's or a draft's name, since the user chooses the folder. */
function removeOldCaches(): void {
  for (const name of readdirSync(folder).filter((each) => /^[\da-f]{32}(\.\d+)?$/.test(each)))
    if (statSync(join(folder, name)).mtimeMs < Date.now() - KEPT_MS) rmSync(join(folder, name));
}

function save(): void {
  const draft = `${cache}.${process.pid}`;
  mkdirSync(folder, { recursive: true });
  const data = script.createCachedData();
  writeFileSync(draft, Buffer.concat([hashOf(data), data]));
  renameSync(draft, cache);
  removeOldCaches();
}

// A command that ends in a set-up error has run too little of itself.
if (!cachedData || script.cachedDataRejected) process.once('exit', (code) => code < 2 && attempt(save));
script.runInThisContext()(createRequire(main), main);
