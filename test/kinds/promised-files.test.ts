import { expect, test } from 'vitest';
import { runScripts, script, surprises } from '../support/scripts.ts';

test('every file that an exchange promises is compared', async () => {
  const exchanges = [{ request: 'go\n', response: 'done\n', files: { a: 'a\n', b: 'b\n' } }];
  const writing = (id, text) => script(id, `read l; ${text}; echo done`, { kind: 'dialogue', exchanges });
  const ran = await runScripts([
    writing('passed/both', 'echo a > a; echo b > b'),
    writing('mismatch/first-wrong', 'echo x > a; echo b > b'),
    writing('mismatch/second-wrong', 'echo a > a; echo x > b'),
    writing('mismatch/second-missing', 'echo a > a'),
  ]);
  expect(surprises(ran)).toEqual({});
});
