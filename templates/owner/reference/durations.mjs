// The reference implementation. Any program in any language will do: it answers on stdout,
// and exits with 0 for success, 1 for input that the standard refuses, and 2 for its own errors.
import { text } from 'node:stream/consumers';

class Refusal extends Error {}

function parse(duration) {
  const match = /^(?=.)(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/.exec(duration);
  if (!match) throw new Refusal(`not a duration: ${duration}`);
  const [hours, minutes, seconds] = match.slice(1).map((digits) => Number(digits ?? 0));
  return { hours, minutes, seconds, total_seconds: hours * 3600 + minutes * 60 + seconds };
}

function format(digits) {
  if (!/^\d+$/.test(digits)) throw new Refusal(`not a number of seconds: ${digits}`);
  const total = Number(digits);
  const amounts = { h: Math.floor(total / 3600), m: Math.floor(total / 60) % 60, s: total % 60 };
  const parts = Object.entries(amounts).map(([unit, amount]) => (amount ? amount + unit : ''));
  return parts.join('') || '0s';
}

async function answer(command, duration = '') {
  // conform calls `manifest` once, to learn what to call this implementation in reports.
  if (command === 'manifest') return JSON.stringify({ id: 'durations-reference', version: '0.1.0' });
  if (command === 'parse') return JSON.stringify(parse(duration));
  if (command === 'format') return (await text(process.stdin)).trim().split(/\s+/).map(format).join('\n');
  throw new Error(`unknown command: ${command}`);
}

try {
  console.log(await answer(...process.argv.slice(2)));
} catch (error) {
  console.error(error.message);
  process.exitCode = error instanceof Refusal ? 1 : 2;
}
