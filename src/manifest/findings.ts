import * as z from 'zod';

// What `conform explore` writes to findings.json. Users' scripts read it: add optional keys only.

const strings = z.array(z.string());

const answer = z.object({
  implementation: z.string(),
  exit_code: z.number().int().nullable().describe('Null if it did not exit by itself.'),
  stdout: z.string().optional(),
  stdout_base64: z.string().optional().describe('In place of stdout, if that is not UTF-8.'),
  outcome: z.enum(['answer', 'refusal', 'crash', 'hang']),
  problem: z.string().optional().describe('For a crash or a hang: what happened.'),
  stderr: z.string().optional().describe('A printable excerpt.'),
  files: z.record(z.string(), z.string()).optional().describe('A printable excerpt of each file that it wrote.'),
});

const finding = z.object({
  case: z.string().describe('The id of the case that was varied.'),
  command: z.string().nullable(),
  args: strings.describe('As the case has them.'),
  stdin: z.string().optional(),
  stdin_base64: z.string().optional().describe('In place of stdin, if that is not UTF-8.'),
  answers: z.array(answer),
  sides: z.array(strings).describe('The implementations that agree with each other.'),
  cause: z.string().describe('Findings with the same sides and cause make a group.'),
  hash: z.string().describe('Of the input. It names the draft case.'),
  decided_by: z.string().optional().describe('The id of a case of the suite that already has this very input.'),
});

export const explorationSchema = z
  .object({
    seed: z.number().int(),
    runs: z.number().int().describe('How many new inputs were made.'),
    suite: z.string(),
    implementations: strings,
    complete: z.boolean().describe('False if it was interrupted, or ended early.'),
    not_varied: z.array(z.object({ id: z.string(), reason: z.string() })),
    warnings: strings,
    findings: z.array(finding).describe('Group after group, smallest first.'),
  })
  .describe('What conform explore found.');

export type Exploration = z.infer<typeof explorationSchema>;
export type Finding = z.infer<typeof finding>;
export type Answer = z.infer<typeof answer>;
export type Outcome = Answer['outcome'];
