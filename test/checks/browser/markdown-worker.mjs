// Speaks the batch protocol for a Markdown library. Usage: node markdown-worker.mjs commonmark|markdown-it batch
import { createInterface } from 'node:readline';
import { HtmlRenderer, Parser } from 'commonmark';
import MarkdownIt from 'markdown-it';

const markdownIt = new MarkdownIt('commonmark');
const render = {
  commonmark: (text) => new HtmlRenderer().render(new Parser().parse(text)),
  'markdown-it': (text) => markdownIt.render(text),
}[process.argv[2]];

for await (const line of createInterface({ input: process.stdin })) {
  const { id, stdin } = JSON.parse(line);
  console.log(JSON.stringify({ id, exit_code: 0, stdout: render(stdin), stderr: '' }));
}
