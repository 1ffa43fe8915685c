import { extensionOf } from './paths.ts';

/** What a file is for, which decides how readily it is offered. */
export const ROLES = ['source', 'layout', 'document', 'data', 'test', 'generated', 'translation'] as const;
export type Role = (typeof ROLES)[number];

const SOURCE = new Set(
  `swift kt java m mm h c cc cpp hpp cs dart ts tsx mts cts js jsx mjs cjs vue svelte astro py go rb erb haml slim rs
   php scala ex exs sql graphql proto prisma`.split(/\s+/),
);
const DOCUMENT = new Set('md mdx markdown rst adoc txt csv tsv xlsx xlsm docx pdf'.split(' '));
const LAYOUT = /\/res\/(?:layout|menu|navigation|xml)[^/]*\/[^/]+\.xml$|\.(?:storyboard|xib|html?)$/;

// A whole folder name, or the capitalised end of one: `_pytest` and `latest` are not test folders.
const TEST_FOLDER =
  /\/(?:_*(?:tests?|mocks?|snapshots?)_*|testing|testdata|e2e|[\w-]*[a-zI]Tests?|Tests?|Mocks?|test(?:[A-Z]|[-_]?(?:utils|fixtures))\w*)\//;
const TEST_NAME =
  /\/(?:test_[^/]*|conftest|[^/]*(?:[._](?:test|spec)|[a-z](?:Tests?|Mocks?))|(?:Fake|Mock)[A-Z][^/]*)\.\w+$/;
const GENERATED_PATH =
  /\/(?:[gG]enerated|__generated__|node_modules|vendor|Pods|third_party)\/|[.-](?:min|g|pb|generated|freezed|lock)\.\w+$|\.(?:lock|pbxproj|map|svg)$/;
const GENERATED_NOTICE =
  /^\W*(?:.*\bdo not (?:edit|modify)\b|(?:code |auto-?|automatically )?generated (?:by|using|with|file)\b|@generated)/im;
const MINIFIED_LINE_LENGTH = 500;

function isMinified(text: string): boolean {
  const start = text.slice(0, 20_000);
  return start.length / start.split('\n').length > MINIFIED_LINE_LENGTH * 4;
}

/** Translations are told by their readers in lineage/resources, not here. */
export function roleOf(path: string, text: string): Role {
  const inside = `/${path.replace(/^repos\/[^/]+\//, '')}`;
  const extension = extensionOf(path);
  if (TEST_FOLDER.test(inside) || TEST_NAME.test(inside)) return 'test';
  if (GENERATED_PATH.test(inside)) return 'generated';
  if (DOCUMENT.has(extension)) return 'document';
  if (GENERATED_NOTICE.test(text.slice(0, 400)) || isMinified(text)) return 'generated';
  if (SOURCE.has(extension)) return 'source';
  return LAYOUT.test(inside) ? 'layout' : 'data';
}
