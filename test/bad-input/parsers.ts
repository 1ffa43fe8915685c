import { expect } from 'vitest';
import { mentionsIn } from '../../main/agents/mentions.ts';
import { parseEntry } from '../../main/knowledge/entry-file.ts';
import { readResource } from '../../main/search/lineage/resources/resource.ts';
import { skeletonOf } from '../../main/search/outline/skeleton.ts';
import { resolveComposites } from '../../main/workspace/definitions/composites.ts';
import { bodyOnly, lineOfField, parseDocument } from '../../main/workspace/formats/front-matter.ts';
import { readGlossary } from '../../main/workspace/pages/glossary.ts';
import { readScreenMap } from '../../main/workspace/pages/screens.ts';

const YAML = ['name', 'a: b\n', ': ', '：', '- ', '  ', '"', "'", '[', ']', '{', '}', '*', '&a ', '#', '|', '---\n'];
const MARKDOWN = [
  '## a\n',
  '| a | b |\n',
  '|',
  '- ',
  '- a: b\n',
  '`',
  '**',
  '(',
  ')',
  '[',
  '> ',
  ': ',
  'iOS',
  '／',
  '<br>',
];
const XML = [
  '<string name="a">',
  '</string>',
  '<dict>',
  '</dict>',
  '<key>a</key>',
  '<item>',
  '<!--',
  '&amp;',
  '"',
  '\\',
];
const JSON_PIECES = ['{', '}', '[', ']', '"a"', '"value"', ':', ',', '"', '\\', '/*', '1'];

const noPointers = () => ({ paths: [], identifiers: [] });
const resource = (path) => (text) => readResource(`repos/app/${path}`, text);

/** Each with the pieces that mean something to it, a start that gets past its first check, and runs that might slow it. */
export const PARSERS = [
  {
    name: 'front matter',
    runs: [' ', 'a: b\n', '\n'],
    pieces: YAML,
    start: '---\nname: a\n',
    read: (text) => lineOfField(parseDocument('a.md', `${text}\n---\nBody`), 'absent'),
  },
  {
    name: 'a glossary',
    runs: [' ', '- a: b\n', '('],
    pieces: MARKDOWN,
    start: '| Term | Meaning |\n|---|---|\n| a',
    read: (text) => readGlossary(bodyOnly('a.md', text), noPointers),
  },
  {
    name: 'a screen map',
    runs: [' ', '`'],
    pieces: MARKDOWN,
    start: '## Cart\n- iOS: ',
    read: (text) => readScreenMap(bodyOnly('a.md', text), noPointers),
  },
  {
    name: 'composites',
    runs: ['語', 'a', '+'],
    pieces: ['a ⊃ {b}\n', '⊃', '{', '}', '+', ',', '(', ')', '(optional)', '-', '語'],
    start: 'a ⊃ {b} ',
    read: (text) => resolveComposites({ text: () => text, warn() {} }, [], [{ path: 'a.md' }]),
  },
  {
    name: '.strings',
    runs: ['"', '/*', 'a'],
    pieces: ['"a" = "b";\n', '"', '\\', '\\"', '=', '/*', '*/', '//', '\\U12'],
    start: '"a" = ',
    read: resource('en.lproj/a.strings'),
  },
  {
    name: '.stringsdict',
    runs: ['<key>a</key>'],
    pieces: XML,
    start: '<dict><key>a</key>',
    read: resource('en.lproj/a.stringsdict'),
  },
  {
    name: 'strings.xml',
    runs: ['<item>', '<!--'],
    pieces: XML,
    start: '<resources>',
    read: resource('values/strings.xml'),
  },
  { name: '.xcstrings', runs: ['"a"'], pieces: JSON_PIECES, start: '{"strings":', read: resource('a.xcstrings') },
  { name: 'messages in JSON', runs: [','], pieces: JSON_PIECES, start: '{"a":', read: resource('locales/en.json') },
  { name: 'messages in YAML', runs: [' '], pieces: YAML, start: 'en:\n  a: ', read: resource('locales/en.yml') },
  {
    name: 'a saved answer',
    runs: [' ', '\n', '<!-- evidence'],
    pieces: ['---\n', 'date: ', '2026-', '1', '# ', '<!-- evidence', '-->', '{', '[', 'format: '],
    start: '---\nevidence: below\n---\n',
    read: (text) => parseEntry('a', text),
  },
  {
    name: 'a skeleton of code',
    runs: ['fun a() {\n  b\n', '  fun a(\n', '\n', ' ', 'a '],
    pieces: ['fun a() {\n', 'val a(\n', ')', '  ', '}', '"""', '/*', 'import a\n'],
    start: 'fun a() {\n',
    read: (text) => expect(skeletonOf(text).split('\n')).toHaveLength(text.split('\n').length),
  },
  {
    name: 'citations',
    runs: ['=repos/', '`', ',1'],
    pieces: ['repos/', '=repos/', '.kt', ':1', '-', ',1', '`', '#L', '：', '/'],
    start: '`repos/a',
    read: mentionsIn,
  },
].map((parser) => ({ ...parser, pieces: [...parser.pieces, 'a', ' ', '\n'] }));
