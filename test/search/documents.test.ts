import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { isDocument } from '../../main/search/document-kinds.ts';
import { extractText } from '../../main/search/documents.ts';

const zipOf = (parts) => zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const workbook = zipOf({
  'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="orders" sheetId="1" r:id="a"/></sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${RELATIONS}/worksheet" Target="s.xml"/>
    <Relationship Id="b" Type="${RELATIONS}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
  'xl/sharedStrings.xml': '<sst><si><t>出荷日</t><rPh><t>シュッカビ</t></rPh></si><si><t>two\nlines</t></si></sst>',
  'xl/s.xml': `<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="C1"><v>8</v></c></row>
    <row r="3"><c r="A3" t="s"><v>1</v></c></row></sheetData></worksheet>`,
});

const paragraph = (...runs) => `<w:p>${runs.map((run) => `<w:r><w:t>${run}</w:t></w:r>`).join('')}</w:p>`;

it('knows documents by their extension, in any case', () => {
  expect(['a.XLSX', 'a.docx', 'a.pdf', 'a.csv', 'A.xcassets/a.pdf'].map(isDocument)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

it('gives a spreadsheet a line per row, without the readings that Excel keeps beside kanji', async () => {
  expect(await extractText('a.xlsx', workbook)).toBe('# orders\n出荷日 | | 8\ntwo lines\n');
});

it('gives a Word document a line per paragraph and per table row, without deleted text', async () => {
  const body = `${paragraph('Ref', 'unds &amp; returns')}<w:p><w:del><w:r><w:delText>Old</w:delText></w:r></w:del></w:p>
    <w:tbl><w:tr><w:tc>${paragraph('days')}</w:tc><w:tc>${paragraph('30')}${paragraph('at most')}</w:tc></w:tr></w:tbl>`;
  const document = zipOf({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>` });
  expect(await extractText('a.docx', document)).toBe('Refunds & returns\ndays | 30 at most\n');
});

const pdfOf = (content) =>
  strToU8(`%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 200] /Contents 4 0 R
/Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>>>>>>> endobj
4 0 obj <</Length ${content.length}>> stream\n${content}\nendstream endobj
trailer <</Root 1 0 R>>`);

it('gives a PDF its lines under their page, and leaves its bytes for packing', async () => {
  const pdf = pdfOf('BT /F 12 Tf 10 100 Td (Refund rules) Tj 0 -20 Td (Within 30 days) Tj ET');
  expect(await extractText('a.pdf', pdf)).toBe('# Page 1\nRefund rules\nWithin 30 days\n');
  expect(pdf.length).toBeGreaterThan(0);
});

it('says so when a PDF, such as a scan, has no text', async () => {
  await expect(extractText('a.pdf', pdfOf('0 0 10 10 re f'))).rejects.toThrow(/no readable text/);
});

it.each(['a.xlsx', 'a.docx', 'a.pdf'])('refuses a damaged %s', async (name) => {
  await expect(extractText(name, strToU8('not a document'))).rejects.toThrow();
});
