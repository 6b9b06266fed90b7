// Builds the corpus, the same bytes every time. Usage: node build.mjs [OUT], by default corpus/ beside this file.
import { createHash } from 'node:crypto';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PDFDocument, PDFName } from 'pdf-lib';
import { rules } from './rules.mjs';

const VARIANTS = {
  'xref-table': { useObjectStreams: false },
  'xref-stream': { useObjectStreams: true },
};

const CLEAN = {
  clean: (pdf) => pdf(),
  'clean-two-pages': (pdf) => pdf(({ document }) => document.addPage([200, 100])),
};

async function makePdf(options, edit) {
  // Metadata would hold the time. pdf-lib compresses in JavaScript, so Node's own zlib has no say in the bytes.
  const document = await PDFDocument.create({ updateMetadata: false });
  const content = document.context.flateStream('0 0 1 rg 20 20 160 60 re f');
  document.addPage([200, 100]).node.set(PDFName.of('Contents'), document.context.register(content));
  edit?.({ document, catalog: document.catalog, content });
  return Buffer.from(await document.save({ ...options, addDefaultPage: false })).toString('latin1');
}

// Renamed into place, so that a run that is reading the corpus never meets half a file.
function write(name, text) {
  const path = join(process.argv[2] ?? join(import.meta.dirname, 'corpus'), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, text, 'latin1');
  renameSync(`${path}.${process.pid}`, path);
}

const index = [];
for (const [variant, options] of Object.entries(VARIANTS)) {
  for (const [name, make] of Object.entries({ ...CLEAN, ...rules })) {
    const pdf = await make((edit) => makePdf(options, edit));
    write(`${variant}/${name}.pdf`, pdf);
    const sha256 = createHash('sha256').update(pdf, 'latin1').digest('hex');
    index.push({ id: `${variant}/${name}`, variant, rules: name in CLEAN ? [] : [name], sha256 });
  }
}
write('index.json', `${JSON.stringify(index, null, 2)}\n`);
console.log(`built ${index.length} files`);
