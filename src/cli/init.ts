import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, SetupError } from '../base/errors.ts';
import { shownPath } from '../base/paths.ts';
import { quoted } from '../base/text/visible.ts';
import { writeWhole } from '../base/write-file.ts';
import { scaffoldOf } from '../operations/init.ts';
import type { Options } from '../operations/options/options.ts';
import { exampleLines, type Preset, partLines, protocolText, readPreset, readPresets } from '../operations/presets.ts';
import { withoutCredentials } from '../suite/fetch/address.ts';
import { settingsFileIn } from '../suite/settings/load.ts';
import { printLines } from './output.ts';

function listLines(presets: Preset[]): string[] {
  const width = Math.max(...presets.map(({ name }) => name.length));
  return [
    ...presets.map(({ name, about }) => `${name.padEnd(width)}  ${about?.title}`),
    '',
    '"conform presets NAME" says what a program gets and must answer.',
  ];
}

function presetLines({ name, about, corpus, must_claim }: Preset): string[] {
  if (!about) throw new SetupError(`the preset ${quoted(name)} does not describe itself; its owner can add "about"`);
  return [
    about.title,
    withoutCredentials([corpus?.url ?? corpus?.repository, corpus?.commit].filter(Boolean).join(' at ')),
    '',
    protocolText(about),
    '',
    ...exampleLines(about).map((line) => `  ${line}`),
    '',
    ...partLines({ must_claim }),
    ...(about.refuses ? ['A command refuses by exit 1, and a function by an exception that "refusals" lists.'] : []),
    `To start: conform init --adopter --preset ${name} --language js (or python, ruby, php, go, rust, java, c)`,
  ];
}

export async function presets(_options: Options, [name]: string[]): Promise<number> {
  await printLines(name === undefined ? listLines(await readPresets()) : presetLines(await readPreset(name)));
  return 0;
}

function isTaken(path: string): boolean {
  return attempt(() => lstatSync(path, { throwIfNoEntry: false }) !== undefined) ?? true;
}

export async function init(options: Options, [folder = '.']: string[]): Promise<number> {
  const { adopter, preset } = options;
  const scaffold = await scaffoldOf(options, folder);
  const files = scaffold.files.map(({ name, text }) => ({ text, target: join(folder, name) }));
  // Most repositories have a .gitattributes already. It is kept, since the suite works without the template's.
  const kept = files.filter(({ target }) => target.endsWith('.gitattributes') && isTaken(target));
  const wanted = files.filter((file) => !kept.includes(file));
  const taken = new Set(
    [...wanted.map(({ target }) => target).filter(isTaken), (!adopter && settingsFileIn(folder)) || []].flat(),
  );
  if (taken.size) {
    throw new SetupError(
      [...taken].map((path) => ({
        message: 'is already there, so nothing was written; move it away, or choose another folder',
        place: { file: shownPath(path) },
      })),
    );
  }
  for (const { text, target } of wanted) writeWhole(target, text);
  const there = shownPath(folder) === '.' || (adopter && !preset && !options.suite) ? '' : `in ${shownPath(folder)}, `;
  await printLines([
    ...wanted.map(({ target }) => `wrote ${shownPath(target)}`),
    ...kept.map(({ text, target }) => `kept ${shownPath(target)}; add these lines to it:\n${text}`),
    `Next: ${there}${scaffold.next}`,
  ]);
  return 0;
}
