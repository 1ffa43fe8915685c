// Where Jubako's own files are in a package.

export const MANIFEST_PATH = '.jubako/manifest.json';
export const INDEX_PATH = '.jubako/index.db';
/** In an installed package: the zip that it came from, for checks, repairs and comparisons. */
export const ORIGINAL_PATH = '.jubako/original.zip';
/** Holds, under the same paths, the text of files that are not UTF-8 text: spreadsheets, PDFs, Shift_JIS. */
export const TEXT_FOLDER = '.jubako/text';
