import { formatPlace } from '../../base/errors.ts';
import { MIB } from '../../base/limits.ts';
import { plural, visible } from '../../base/text/visible.ts';
import type { Manifest, Result } from '../../manifest/schema.ts';
import { evidenceLines, failureLabel, problemsOf, requirementsOf } from '../failure.ts';
import { failuresInOrder } from '../order.ts';
import { changeTables, detailTables, tierTable } from '../tables.ts';
import {
  ADOPTION_FLAGS,
  adoptionHint,
  changesText,
  requirementText,
  runTitle,
  verdictOf,
  warningsOf,
} from '../wording.ts';
import { fenced, fitting, inline, link, list, markdownDocument, table, warningBlock } from './markdown.ts';

const FAILURES_IN_FULL = 100;
const FAILURE_BYTES = 0.4 * MIB;
const LINKS_PER_FAILURE = 10;

function failureBlock(manifest: Manifest, result: Result): string {
  const { id, location, description, reproduce } = result;
  const links = requirementsOf(manifest, result).map((each) => link({ text: requirementText(each), url: each.url }));
  const facts = [
    location && inline(formatPlace(location)),
    ...links.slice(0, LINKS_PER_FAILURE),
    links.length > LINKS_PER_FAILURE && `and ${plural(links.length - LINKS_PER_FAILURE, 'more requirement')}`,
  ];
  const evidence = evidenceLines({ ...result, reproduce: undefined }).map(({ text }) => text);
  return [
    `#### ${inline(id)}: ${failureLabel(manifest, result)}`,
    facts.filter(Boolean).join(' · '),
    description && inline(description),
    evidence.length > 0 && fenced(evidence.join('\n'), 'diff'),
    reproduce && fenced(visible(reproduce), 'sh'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function failureBlocks(manifest: Manifest): string[] {
  const failures = failuresInOrder(manifest);
  if (failures.length === 0) return [];
  const full = fitting(failures.slice(0, FAILURES_IN_FULL), FAILURE_BYTES, (result) => failureBlock(manifest, result));
  const rows = failures
    .slice(full.length)
    .map((result) => [result.id, failureLabel(manifest, result), problemsOf(result)[0] ?? '']);
  const title = `${plural(rows.length, 'more failure')}, cut to a line each; manifest.json has their details`;
  const legend = failures.some(({ diff }) => diff) ? 'In a diff, `-` is what was expected and `+` what came.' : '';
  return [
    '### Failures',
    legend,
    ...full,
    table({ title, head: ['case', 'reason', 'problem'], align: 'lll', rows }, 3),
  ];
}

/** One run as Markdown for GitHub. */
export function jobSummary(manifest: Manifest): string {
  const { changes } = manifest;
  const { ofScore, others: warnings } = warningsOf(manifest);
  const { green, word, grounds } = verdictOf(manifest);
  const hint = adoptionHint(manifest);
  return markdownDocument([
    `## ${green ? '✅' : '❌'} ${word}: ${inline(runTitle(manifest))}`,
    changes && `**Since the baseline: ${changesText(changes)}.**`,
    `${inline(grounds)}.`,
    ofScore && warningBlock(ofScore),
    ...changeTables(manifest).map((each) => table(each, 3)),
    table(tierTable(manifest), changes ? 3 : 0),
    hint &&
      `> ${hint} \`${ADOPTION_FLAGS}\` to \`conform run\`, commit the file, and name it in the \`known-failures\` input.`,
    warnings.length > 0 && `### Warnings\n\n${list(warnings, 'warning')}`,
    ...failureBlocks(manifest),
    ...detailTables(manifest).map((each) => table(each, 3)),
  ]);
}
