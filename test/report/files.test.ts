import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeManifest, writeReports } from '../../src/report/files.ts';
import { folder, read } from '../support/conform.ts';
import { manifest, mixedRun, runFullOf } from './manifests.ts';

test('the three reports go into a folder that need not exist', async () => {
  const out = join(folder(), 'new/out');
  const paths = await writeReports(mixedRun(), out);
  expect(paths).toEqual({
    tap: join(out, 'results.tap'),
    junit: join(out, 'junit.xml'),
    manifest: join(out, 'manifest.json'),
  });
  expect(readdirSync(out).sort()).toEqual(['junit.xml', 'manifest.json', 'results.tap']);
  expect(read(paths.manifest).match(/^ {4}\{"id".*\},?$/gm)).toHaveLength(6);
});

test.each([mixedRun(), manifest([]), runFullOf('\udcff"\n')])('manifest %# reads back as it was', (run) => {
  const file = join(folder(), 'manifest.json');
  writeManifest(run, file);
  expect(JSON.parse(read(file))).toEqual(run);
});

test('there is no manifest when another report cannot be written', async () => {
  const out = folder({ 'junit.xml/in-the-way': '' });
  await expect(writeReports(mixedRun(), out)).rejects.toThrow(/junit\.xml +cannot be written/);
  expect(readdirSync(out)).not.toContain('manifest.json');
});
