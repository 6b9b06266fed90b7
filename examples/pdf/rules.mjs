// One function per requirement, under its id in requirements.xlsx. Each gives a PDF that breaks it and no other.
// `pdf(edit)` makes a clean file, one character per byte, after `edit` has had its turn at the objects.
// An edit to the bytes keeps their length, or it would make the cross-reference offsets wrong as well.
import { PDFName } from 'pdf-lib';

export const rules = {
  header: async (pdf) => (await pdf()).replace('%PDF-', '%XYZ-'),

  startxref: async (pdf) => (await pdf()).replace(/startxref\n\d+\n/, ''),

  'stream-length': async (pdf) => (await pdf()).replace(/(?<=\/Length )\d+/, (length) => length - 10),

  // 0xFF after the two bytes of the zlib header starts a block of the reserved type 3.
  'flate-data': (pdf) => pdf(({ content }) => content.contents.fill(0xff, 2, 3)),

  'page-tree': (pdf) =>
    pdf(({ catalog }) =>
      catalog
        .Pages()
        .Kids()
        .set(0, catalog.get(PDFName.of('Pages'))),
    ),

  // pdf-lib cannot hold a key twice, so the second is written under another name first.
  'unique-keys': async (pdf) => {
    const text = await pdf(({ content }) => content.dict.set(PDFName.of('Second'), PDFName.of('FlateDecode')));
    return text.replace('/Second', '/Filter');
  },
};
