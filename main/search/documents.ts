import { decodeText } from '../base/text.ts';
import { type DocumentKind, documentKindOf } from './document-kinds.ts';
import { walkXml } from './xml.ts';

const CELL_SEPARATOR = ' | ';
const MOST_XML_BYTES = 100e6;

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00\.000Z|\.000Z/, '');
  return String(value ?? '');
}

function rowLine(cells: string[]): string {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1).join(CELL_SEPARATOR);
}

/** The parts of an Office file whose names match. Refuses one that would not fit in memory. */
async function unpack(bytes: Uint8Array, wanted?: RegExp): Promise<Uint8Array[]> {
  const { unzipSync } = await import('fflate');
  let total = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith('.xml')) total += originalSize;
      if (total > MOST_XML_BYTES) throw new Error(`its text is over ${MOST_XML_BYTES / 1e6} MB`);
      return wanted?.test(name) ?? false;
    },
  });
  return Object.values(parts);
}

async function spreadsheetLines(bytes: Uint8Array): Promise<string[]> {
  await unpack(bytes);
  const { default: readSheets } = await import('read-excel-file/universal');
  const sheets = await readSheets(new Uint8Array(bytes).buffer);
  return sheets.flatMap(({ sheet, data }) => [`# ${sheet}`, ...data.map((row) => rowLine(row.map(cellText)))]);
}

async function wordLines(bytes: Uint8Array): Promise<string[]> {
  const [body] = await unpack(bytes, /^word\/document\d*\.xml$/);
  if (!body) throw new Error('it is not a Word document');
  const lines: string[] = [];
  let cells: string[] = [];
  let paragraph = '';
  let run = '';
  walkXml(decodeText(body), {
    open({ name, attributes }) {
      run = '';
      if (name === 'w:pStyle' && /^(?:heading)?\d$/i.test(attributes['w:val'] ?? '')) paragraph = '# ';
      if (name === 'w:tab' || name === 'w:br') paragraph += ' ';
    },
    text(text) {
      run += text;
    },
    close({ name }, ancestors) {
      const within = (outer: string): boolean => ancestors.some((ancestor) => ancestor.name === outer);
      // A reading printed above its kanji would split the word in two.
      if (name === 'w:t' && !within('w:rt')) paragraph += run;
      if (name === 'w:p' && within('w:tc')) paragraph += ' ';
      else if (name === 'w:p' || name === 'w:tc') {
        (name === 'w:p' ? lines : cells).push(paragraph.trim());
        paragraph = '';
      } else if (name === 'w:tr' && !within('w:tc')) {
        lines.push(rowLine(cells));
        cells = [];
      }
    },
  });
  return lines;
}

async function pdfLines(bytes: Uint8Array): Promise<string[]> {
  const { extractText: extractPages, getDocumentProxy } = await import('unpdf');
  // pdf.js takes over the buffer that it is given, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    const { text: pages } = await extractPages(pdf);
    if (!pages.join('').trim()) throw new Error('it has no readable text. Export it again with its fonts embedded');
    return pages.flatMap((page, at) => (page.trim() ? [`# Page ${at + 1}`, ...page.split('\n')] : []));
  } finally {
    await pdf.loadingTask.destroy();
  }
}

const READERS: Record<DocumentKind, (bytes: Uint8Array) => Promise<string[]>> = {
  xlsx: spreadsheetLines,
  xlsm: spreadsheetLines,
  docx: wordLines,
  pdf: pdfLines,
};

/** A document as citable lines: one per row or paragraph, under a `#` line per sheet or page. Throws if it is damaged. */
export async function extractText(path: string, bytes: Uint8Array): Promise<string> {
  const kind = documentKindOf(path);
  const lines = kind ? await READERS[kind](bytes) : [];
  return lines
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter((line) => line !== '')
    .map((line) => `${line}\n`)
    .join('');
}
