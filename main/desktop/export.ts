import path from 'node:path';
import { app, BrowserWindow, dialog } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import type { Input } from '../service/contract.ts';
import { confinedSession, PAGE_ORIGIN } from './page.ts';

const KINDS = {
  markdown: { name: 'Markdown', extension: 'md', folder: 'documents' },
  pdf: { name: 'PDF', extension: 'pdf', folder: 'documents' },
  csv: { name: 'CSV', extension: 'csv', folder: 'downloads' },
} as const;
const LONGEST_FILE_NAME = 60;
const LETTER_COUNTRIES = ['US', 'CA'];

const PRINT_STYLE = `
  body { margin: 0 1px; color: #24201d; font: 10.5pt/1.6 system-ui, sans-serif; overflow-wrap: anywhere; }
  h3 { margin: 1.3em 0 0.4em; font-size: 11.5pt; break-after: avoid; }
  h3:first-child { margin-top: 0; font-size: 17pt; line-height: 1.35; }
  hr { margin: 1.6em 0; border: 0; border-top: 1px solid #ddd6cf; }
  blockquote { margin: 1em 0; padding: 0.1em 1em; border-left: 3px solid #b5412f; background: #f8f5f1; }
  code { font: 0.86em ui-monospace, Menlo, Consolas, monospace; }
  pre { padding: 0.7em 1em; border-radius: 6px; background: #f5f3f0; line-height: 1.35; white-space: pre-wrap; }
  table { width: 100%; border-collapse: collapse; }
  th, td { min-width: 5em; padding: 0.35em 0.6em; border: 1px solid #ddd6cf; text-align: start; vertical-align: top; }
  tr, pre { break-inside: avoid; }
  a { color: #a03826; }
`;

const FOOTER = `<div style="width: 100%; color: #777; font-size: 8px; text-align: center">
  <span class="pageNumber"></span> / <span class="totalPages"></span></div>`;

/** The documents that are being printed, by their path. */
const printing = new Map<string, string>();

/** In a window that nobody sees, which runs no script and can load nothing. */
async function toPdf(html: string): Promise<Buffer> {
  const address = `/${crypto.randomUUID()}.html`;
  printing.set(address, `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="print.css">${html}`);
  const session = confinedSession('print', async (file) => (file === '/print.css' ? PRINT_STYLE : printing.get(file)));
  const printer = new BrowserWindow({ show: false, webPreferences: { session, javascript: false, spellcheck: false } });
  try {
    await printer.loadURL(`${PAGE_ORIGIN}${address}`);
    return await printer.webContents.printToPDF({
      pageSize: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      margins: { top: 0.8, bottom: 0.8, left: 0.8, right: 0.8 },
      printBackground: true,
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate: FOOTER,
    });
  } finally {
    printer.destroy();
    printing.delete(address);
  }
}

/** The file that the reader chooses, if they do. */
async function askWhereToSave(
  window: BrowserWindow,
  title: string,
  kind: keyof typeof KINDS,
): Promise<string | undefined> {
  const { name, extension, folder } = KINDS[kind];
  const letters = [...title.replace(/[\p{Cc}<>:"/\\|?*\s]+/gu, ' ')].slice(0, LONGEST_FILE_NAME);
  const fileName = letters.join('').replace(/^[ .]+|[ .]+$/g, '') || app.name;
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: path.join(app.getPath(folder), `${fileName}.${extension}`),
    filters: [{ name, extensions: [extension] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  return filePath;
}

export async function exportDocument(
  window: BrowserWindow,
  { title, format, content }: Input<'exportDocument'>,
): Promise<void> {
  const file = await askWhereToSave(window, title, format);
  if (file) await writeFileAtomic(file, format === 'pdf' ? await toPdf(content) : content);
}

export async function exportCsv(window: BrowserWindow, { name, columns, rows }: Input<'exportCsv'>): Promise<boolean> {
  const file = await askWhereToSave(window, name, 'csv');
  if (!file) return false;
  const { toCsv } = await import('../connectors/data/csv.ts');
  await writeFileAtomic(file, toCsv(columns, rows));
  return true;
}
