import { extensionOf } from './paths.ts';

const KINDS = ['xlsx', 'xlsm', 'docx', 'pdf'] as const;
export type DocumentKind = (typeof KINDS)[number];

export function documentKindOf(path: string): DocumentKind | undefined {
  const extension = extensionOf(path);
  return KINDS.find((kind) => kind === extension);
}

/** Whether a file is read through the text that documents.ts extracts from it. */
export function isDocument(path: string): boolean {
  // A PDF in an Xcode asset catalog is an icon.
  return documentKindOf(path) !== undefined && !path.includes('.xcassets/');
}
