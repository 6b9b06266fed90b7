#!/usr/bin/env node
// RFC 8785, the JSON Canonicalization Scheme, from stdin to stdout. Exits 1 on input that must be refused.
//
// JSON.parse would hide duplicate names, so this reads the structure itself. It leaves single strings and numbers
// to JSON.parse and JSON.stringify, since the RFC defines their form as ECMAScript's.

import { isUtf8 } from 'node:buffer';
import { realpathSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const MAX_DEPTH = 1000;
const TOKEN = /[{}[\]:,]|"[^"\\]*(?:\\.[^"\\]*)*"|[^{}[\]:," \t\r\n]+|[^ \t\r\n]/gs;

class Tokens {
  constructor(text) {
    this.all = text.match(TOKEN) ?? [];
    this.at = 0;
  }

  peek() {
    return this.all[this.at];
  }

  take() {
    return this.all[this.at++];
  }

  skip(token) {
    if (this.peek() !== token) return false;
    this.at++;
    return true;
  }

  fail(wanted) {
    throw new SyntaxError(`expected ${wanted} but found ${this.peek() ?? 'the end'}`);
  }
}

function readPrimitive(tokens) {
  if (!/^["\w-]/.test(tokens.peek() ?? '')) tokens.fail('a value');
  const token = tokens.take();
  const value = JSON.parse(token);
  if (typeof value === 'number' && !Number.isFinite(value)) throw new SyntaxError(`${token} overflows a double`);
  if (typeof value === 'string' && !value.isWellFormed()) throw new SyntaxError(`${token} has a lone surrogate`);
  return value;
}

function readItems(tokens, close, readItem) {
  if (tokens.skip(close)) return;
  do readItem();
  while (tokens.skip(','));
  if (!tokens.skip(close)) tokens.fail(`, or ${close}`);
}

function canonicalArray(tokens, depth) {
  const items = [];
  readItems(tokens, ']', () => items.push(canonicalValue(tokens, depth)));
  return `[${items.join(',')}]`;
}

function canonicalObject(tokens, depth) {
  const members = new Map();
  readItems(tokens, '}', () => {
    if (!tokens.peek()?.startsWith('"')) tokens.fail('a name in double quotes');
    const name = readPrimitive(tokens);
    if (members.has(name)) throw new SyntaxError(`duplicate name ${JSON.stringify(name)}`);
    if (!tokens.skip(':')) tokens.fail(':');
    members.set(name, canonicalValue(tokens, depth));
  });
  // The default order of sort() is by UTF-16 code unit, which is the RFC's.
  const names = [...members.keys()].sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${members.get(name)}`).join(',')}}`;
}

function canonicalValue(tokens, depth) {
  if (depth > MAX_DEPTH) throw new SyntaxError(`nested deeper than ${MAX_DEPTH} levels`);
  if (tokens.skip('[')) return canonicalArray(tokens, depth + 1);
  if (tokens.skip('{')) return canonicalObject(tokens, depth + 1);
  return JSON.stringify(readPrimitive(tokens));
}

export function canonicalize(bytes) {
  if (!isUtf8(bytes)) throw new SyntaxError('the input is not UTF-8');
  const tokens = new Tokens(bytes.toString());
  const text = canonicalValue(tokens, 0);
  if (tokens.peek() !== undefined) tokens.fail('the end');
  return text;
}

function respond(bytes) {
  try {
    return { exit_code: 0, stdout: canonicalize(bytes), stderr: '' };
  } catch (error) {
    // Left uncaught, a bug would exit 1 too, and pass for a refusal.
    return { exit_code: error instanceof SyntaxError ? 1 : 2, stdout: '', stderr: `jcs: ${error.message}\n` };
  }
}

async function serveBatch() {
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, stdin, stdin_base64 } = JSON.parse(line);
    const bytes = stdin_base64 === undefined ? Buffer.from(stdin) : Buffer.from(stdin_base64, 'base64');
    process.stdout.write(`${JSON.stringify({ id, ...respond(bytes) })}\n`);
  }
}

async function serveOne() {
  const { exit_code, stdout, stderr } = respond(await buffer(process.stdin));
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  process.exitCode = exit_code;
}

// function.mjs imports this file, and then it must not read stdin.
const isCommand = realpathSync(process.argv[1]) === realpathSync(fileURLToPath(import.meta.url));
if (isCommand) await (process.argv[2] === 'batch' ? serveBatch() : serveOne());
