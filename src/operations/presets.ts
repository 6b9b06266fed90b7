import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { INSTALL_ROOT } from '../base/paths.ts';
import { KINDS } from '../kinds/table.ts';
import { readAuthored } from '../suite/formats/document.ts';
import { validate } from '../suite/formats/validate.ts';
import { presetFile } from '../suite/settings/load.ts';
import { type SettingsKeys, settingsSchema } from '../suite/settings/schema.ts';

/** What a preset says of itself. Every shipped preset has both keys. */
export interface Preset extends Required<Pick<SettingsKeys, 'about' | 'corpus'>> {
  name: string;
}

export async function readPreset(name: string): Promise<Preset> {
  const { about, corpus } = validate(settingsSchema(KINDS), await readAuthored(presetFile(name)));
  if (!about || !corpus) throw new Error(`the preset ${name} lacks "about" or "corpus"`);
  return { name, about, corpus };
}

export function readPresets(): Promise<Preset[]> {
  const files = readdirSync(join(INSTALL_ROOT, 'presets')).sort();
  return Promise.all(files.map((file) => readPreset(file.replace(/\.yaml$/, ''))));
}
