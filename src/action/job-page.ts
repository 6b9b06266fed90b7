import { setOutput, summary } from '@actions/core';
import { type Fault, formatFault, messageOf, SetupError } from '../base/errors.ts';
import { visibleLines } from '../base/text/visible.ts';
import type { Summary } from '../manifest/schema.ts';
import { fenced } from '../report/formats/markdown.ts';
import { annotate, annotateFaults } from './annotations.ts';

export async function writeSummary(markdown: string): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  try {
    await summary.addRaw(markdown, true).write();
  } catch (error) {
    annotate('warning', { message: `The job summary could not be written: ${messageOf(error)}` });
  }
}

export function faultsMarkdown(heading: string, faults: readonly Fault[]): string {
  return `## ❌ ${heading}\n\n${fenced(visibleLines(faults.map(formatFault).join('\n')), 'text')}\n`;
}

export function reportFaults(heading: string, faults: readonly Fault[]): Promise<void> {
  annotateFaults('error', faults);
  return writeSummary(faultsMarkdown(heading, faults));
}

/** For an error that ends the step. */
export async function reportError(error: unknown): Promise<void> {
  const crash = { message: `conform itself failed; please report this:\n${(error as Error).stack ?? error}` };
  await reportFaults('conform could not run', error instanceof SetupError ? error.faults : [crash]);
  setOutput('ok', false);
}

export function setOutputs(outputs: Record<string, string | number | boolean>): void {
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}

export function countOutputs(summaries: readonly Summary[]): Record<string, number> {
  const sum = (key: keyof Summary): number => summaries.reduce((total, counts) => total + counts[key], 0);
  return {
    total: sum('total'),
    passed: sum('passed'),
    failed: sum('failed'),
    skipped: sum('skipped'),
    'known-failures': sum('known_failures'),
  };
}
