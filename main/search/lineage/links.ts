import { z } from 'zod';
import { lineRangeSchema } from '../../base/line-range.ts';
import { repositoryNameOf } from '../../workspace/layouts.ts';
import type { Definition, Link } from '../model.ts';
import { closeness, extensionOf } from '../paths.ts';
import type { IndexReader } from '../reader.ts';
import { COMMENT_OR_STRING } from './literals.ts';

const placeRow = lineRangeSchema.extend({ name: z.string() });
type Place = z.infer<typeof placeRow>;

/** A name with more definitions or implementations than these says nothing about where a file leads. */
const MOST_DEFINITIONS = 3;
const MOST_IMPLEMENTATIONS = 4;

const IMPORT_LINE = /^[ \t]*(?:import|package) .*/gm;
/** A type's name, or a call of a function whose name has several words. What follows a dot belongs to something else. */
const TYPE_OR_CALL = /(?<![\w.])(?:[A-Z]\w{2,}|[a-z]+[A-Z_]\w+(?=\())/g;

/** `container.listingRepository.load()` uses a `ListingRepository` without ever writing its type. */
const INSTANCE = /\b([a-z])([a-z]*[A-Z]\w+)(?=\.[a-z]\w*\()/g;

const JVM = ['kt', 'java'];
const SCRIPT = ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs'];

/** Whether code at `from` could name a definition at `to`. Swift sees Kotlin only where that is multiplatform. */
function canName(from: string, to: string): boolean {
  const [user, definer] = [extensionOf(from), extensionOf(to)];
  const isMultiplatform = /\/(?:common|ios|apple|native)Main\//.test(to);
  if (user === 'swift' && isMultiplatform) return true;
  // Shared code never depends on an app.
  if (from.includes('/commonMain/') && !to.includes('/commonMain/')) return false;
  return user === definer || [JVM, SCRIPT].some((family) => family.includes(user) && family.includes(definer));
}

function placesIn(reader: IndexReader, table: string, column: string, name: string): Place[] {
  const sql = `SELECT name, path, startLine, endLine FROM ${table} JOIN files ON id = file WHERE ${column} = ? LIMIT 50`;
  return reader.rows(placeRow, sql, name);
}

/** What a name means in a file: the nearest of its few definitions, in the file's own repository if there is one. */
function resolve(reader: IndexReader, name: string, from: string): Place | undefined {
  const all = placesIn(reader, 'symbols', 'name', name).filter(({ path }) => canName(from, path));
  const own = all.filter(({ path }) => repositoryNameOf(path) === repositoryNameOf(from));
  // Across repositories, a single word such as `Text` is far likelier to be a framework's, unless the code is shared.
  const others = all.filter(({ path }) => /[a-z][A-Z_]/.test(name) || /\/[a-z]+Main\//.test(path));
  const candidates = own.length > 0 ? own : others;
  const [nearest, next] = candidates.sort((a, b) => closeness(b.path, from) - closeness(a.path, from));
  const isTie = nearest && next && closeness(nearest.path, from) === closeness(next.path, from);
  return isTie || candidates.length > MOST_DEFINITIONS ? undefined : nearest;
}

function implementationsOf(reader: IndexReader, name: string, from: string): Place[] {
  const all = placesIn(reader, 'implementations', 'parent', name);
  if (all.length === 50) return [];
  const own = all.filter(({ path }) => path !== from && resolve(reader, name, path)?.path === from);
  return own.length <= MOST_IMPLEMENTATIONS ? own : [];
}

/** The definitions that a file names, in the order that it names them, then those that implement its own. */
export function linksFrom(reader: IndexReader, path: string, code: string, outline: Definition[]): Link[] {
  const defined = new Set(outline.filter(({ kind }) => kind !== 'extension').map(({ name }) => name));
  const statements = code
    .replace(COMMENT_OR_STRING, '')
    .replace(IMPORT_LINE, '')
    .replace(INSTANCE, (_, first: string, rest: string) => ` ${first.toUpperCase()}${rest}`);
  const named = new Set(statements.match(TYPE_OR_CALL));
  const used = [...named].filter((name) => !defined.has(name)).flatMap((name) => resolve(reader, name, path) ?? []);
  const topLevel = new Set(outline.filter(({ depth }) => depth === 0).map(({ name }) => name));
  const implementing = [...topLevel].flatMap((name) => implementationsOf(reader, name, path));
  return [
    ...used.map((place): Link => ({ ...place, relation: 'uses' })),
    ...implementing.map((place): Link => ({ ...place, relation: 'implements' })),
  ];
}
