import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Artifact, ArtifactClient } from '@actions/artifact';
import { group, setOutput } from '@actions/core';
import { messageOf, SetupError } from '../base/errors.ts';
import { MIB } from '../base/limits.ts';
import { isFile } from '../base/paths.ts';
import { quoted } from '../base/text/visible.ts';
import { annotate, log } from './annotations.ts';
import { DEFAULT_NAME, defaultName } from './artifact-name.ts';
import type { UploadOptions } from './inputs.ts';
import { LEG_FILE, type Leg, readLeg, workflowRun } from './leg.ts';
import { retried, TransientError } from './retry.ts';
import { scratchFolder } from './scratch-folder.ts';

/** An artifact with a name of the user's, and of more than this, is taken to be another tool's. */
export const LARGEST_UNKNOWN = 64 * MIB;
export const DOWNLOADS_AT_ONCE = 8;

export interface Upload {
  leg: Leg;
  /** Where its files are now. */
  folder: string;
}

async function artifactClient(): Promise<ArtifactClient> {
  return (await import('@actions/artifact')).default;
}

function warnOfTakenName(name: string): void {
  const cause = 'the name is taken, by another step or by a try of this one that broke off';
  annotate('warning', { message: `The artifact gets a default name in place of ${quoted(name)}: ${cause}.` });
}

/** Uploads the folder, by default under a name made of `words`. A failure is only a warning. */
export async function uploadFolder(
  folder: string,
  words: readonly string[],
  options: UploadOptions,
  retries?: number,
): Promise<void> {
  if (!options.enabled) return;
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path));
  let ownName = options.name;
  const upload = async (): Promise<number | undefined> => {
    // A try that fails may have taken its name, so each gets a new one. If two arrive, the report counts them once.
    const name = ownName ?? defaultName(words);
    try {
      return (await (await artifactClient()).uploadArtifact(name, paths.filter(isFile), folder, options)).id;
    } catch (error) {
      if (!messageOf(error).includes('(409)')) throw error;
      if (ownName !== undefined) warnOfTakenName(ownName);
      // The next try takes a default name, since the report finds results under any name.
      ownName = undefined;
      throw new TransientError(messageOf(error));
    }
  };
  try {
    setOutput('artifact-id', await group('upload', () => retried('The upload', upload, retries)));
  } catch (error) {
    annotate('warning', { message: `The artifact was not uploaded: ${messageOf(error)}` });
  }
}

function download(client: ArtifactClient, { id, name, digest }: Artifact, skipDecompress: boolean): Promise<string> {
  return retried(`The download of ${quoted(name)}`, async () => {
    const path = scratchFolder();
    const { digestMismatch } = await client.downloadArtifact(id, { path, expectedHash: digest, skipDecompress });
    if (digestMismatch) throw new TransientError('it does not match its digest');
    return path;
  });
}

/** Tells without unpacking, because an artifact of another tool may be huge inside, or no zip file at all. */
async function mayHoldResults(client: ArtifactClient, artifact: Artifact): Promise<boolean> {
  if (DEFAULT_NAME.test(artifact.name)) return true;
  if (artifact.size > LARGEST_UNKNOWN) {
    log(`${quoted(artifact.name)} is too large to be results, and is not opened`);
    return false;
  }
  const folder = await download(client, artifact, true);
  // A zip file holds the names of its entries as plain text.
  const found = readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(LEG_FILE));
  rmSync(folder, { recursive: true });
  return found;
}

async function resultsIn(client: ArtifactClient, artifact: Artifact): Promise<Upload[]> {
  try {
    if (!(await mayHoldResults(client, artifact))) return [];
    const folder = await download(client, artifact, false);
    const leg = readLeg(folder);
    // A baseline fetched from another workflow run may have been uploaded again in this one.
    return leg?.run === workflowRun() ? [{ leg, folder }] : [];
  } catch (error) {
    throw new SetupError(
      `the artifact ${quoted(artifact.name)} may hold results, but is unusable: ${messageOf(error)}`,
    );
  }
}

/** What every attempt of every step of this workflow run has uploaded. */
export async function downloadResults(): Promise<Upload[]> {
  const client = await artifactClient();
  const { artifacts } = await retried('The listing of artifacts', () => client.listArtifacts()).catch((error) => {
    throw new SetupError(`the artifacts of this workflow run cannot be listed: ${messageOf(error)}`);
  });
  const uploads: Upload[] = [];
  for (let at = 0; at < artifacts.length; at += DOWNLOADS_AT_ONCE) {
    const found = artifacts.slice(at, at + DOWNLOADS_AT_ONCE).map((artifact) => resultsIn(client, artifact));
    uploads.push(...(await Promise.all(found)).flat());
  }
  return uploads;
}
