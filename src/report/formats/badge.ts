import { clip, visible } from '../../base/visible.ts';
import type { Manifest } from '../../manifest/schema.ts';
import { passCount, passRate } from '../figures.ts';
import { escapeMarkup } from '../markup.ts';
import { selectionText, suiteTitle, uncaughtText } from '../wording.ts';

const LONGEST_TEXT = 60;
const LONGEST_NAME_BYTES = 200;
const PADDING = 12;

/** The least share for each colour. All of them are dark enough for white text. */
const COLORS: [number, string][] = [
  [1, '1a7f37'],
  [0.9, '5a7d0c'],
  [0.5, '9a6700'],
  [0, 'cf222e'],
];
const NO_VERDICT = '6e7781';

/** The endpoint format of shields.io. */
export interface Badge {
  schemaVersion: 1;
  label: string;
  message: string;
  color: string;
}

export function badgeOf(manifest: Manifest): Badge {
  const { summary, complete } = manifest;
  const short = (text: string): string => clip(visible(text), LONGEST_TEXT);
  // All of one tier must not read as all of the suite.
  const limits = [selectionText(manifest), !complete && 'incomplete', uncaughtText(manifest)].filter(
    (limit) => limit !== false && limit !== '',
  );
  const scope = limits.length > 0 ? ` (${limits.map((limit) => short(String(limit))).join('; ')})` : '';
  const color = COLORS.find(([least]) => complete && passCount(summary) / summary.total >= least)?.[1];
  return {
    schemaVersion: 1,
    label: short(manifest.implementation),
    message: `${summary.total > 0 ? passRate(summary) : 'no cases'} of ${short(suiteTitle(manifest))}${scope}`,
    color: color ?? NO_VERDICT,
  };
}

/** An estimate for 11 px Verdana. `textLength` then makes any font fit it. */
function widthOf(text: string): number {
  const widths = Array.from(text, (letter) => {
    if (/[ijlft.,:;'!|() -]/.test(letter)) return 4;
    return /[mwMW%@\u2e80-\u{10ffff}]/u.test(letter) ? 11 : 7;
  });
  return widths.reduce((sum, width) => sum + width, PADDING);
}

export function badgeSvg({ label, message, color }: Badge): string {
  const [left, right] = [widthOf(label), widthOf(message)];
  const title = escapeMarkup(`${label}: ${message}`);
  const text = (words: string, x: number, width: number): string =>
    `<text x="${x + PADDING / 2}" y="14" textLength="${width - PADDING}">${escapeMarkup(words)}</text>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${left + right}" height="20" role="img" aria-label="${title}">
  <title>${title}</title>
  <rect width="${left + right}" height="20" rx="3" fill="#${color}"/>
  <path d="M3 0H${left}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#444d56"/>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    ${text(label, 0, left)}
    ${text(message, left, right)}
  </g>
</svg>
`;
}

function fileStem(label: string): string {
  const plain = label.replace(/[^\p{L}\p{N}_.@+-]+/gu, '-').replace(/^[.-]+|[.-]+$/g, '');
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(LONGEST_NAME_BYTES));
  // Windows takes these names for devices, whatever follows the dot.
  return plain.slice(0, read).replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') || 'run';
}

/** A file name without extension for each label, distinct on a file system that ignores letter case too. */
export function badgeNames(labels: string[]): string[] {
  const taken = new Set<string>();
  const claim = (name: string): boolean => {
    const key = name.normalize('NFKC').toLowerCase().toUpperCase();
    return !taken.has(key) && Boolean(taken.add(key));
  };
  // A label that can be a name as it is has the first claim to it.
  const exact = labels.map((label) => fileStem(label) === label && claim(label));
  return labels.map((label, at) => {
    if (exact[at]) return label;
    const stem = fileStem(label);
    let name = stem;
    for (let number = 2; !claim(name); number++) name = `${stem}-${number}`;
    return name;
  });
}
