import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/folders.ts';

/** React is about 220 kB of it. zod or the Markdown parser would each add over 100 kB. */
const MOST_BYTES = 330_000;

test('the window loads only a small script before it draws the composer, and has V8 keep it compiled', () => {
  const read = (file) => readFileSync(path.join(ROOT, 'dist/renderer', file), 'utf8');
  const scripts = read('index.html')
    .match(/\/assets\/[^"]+\.js/g)
    .map(read);
  expect(Buffer.byteLength(scripts.join(''))).toBeLessThan(MOST_BYTES);
  expect(scripts.at(-1).split('\n', 1)).toEqual(['//# allFunctionsCalledOnLoad']);
});
