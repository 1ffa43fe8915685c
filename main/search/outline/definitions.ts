import { parse, type SgNode } from '@ast-grep/napi';
import type { Definition } from '../model.ts';
import { extensionOf } from '../paths.ts';
import { GRAMMARS } from './grammars.ts';
import { skeletonOf } from './skeleton.ts';

export interface ParsedDefinition extends Definition {
  /** The names that it inherits or implements. A Kotlin `actual` implements its own name. */
  parents: string[];
  isPrivate: boolean;
}

const LONGEST_PARSED = 1_000_000;
const NAME_NODES = new Set(['type_identifier', 'simple_identifier', 'variable_declaration', 'object_reference']);
const PARENT_NODES =
  /^(?:(?:delegation|inheritance)_specifier|super(?:class|_interfaces)|class_heritage|argument_list|extends_(?:interfaces|type_clause))$/;
/** Swift and Kotlin have one node for all of these, told apart by the keyword. */
const TYPE_KEYWORDS = new Set(['struct', 'enum', 'extension', 'actor', 'interface']);
const HAS_BODY_OF_CODE = new Set(['function', 'property']);

const kindOf = (node: SgNode): string => String(node.kind());

function nameOf(node: SgNode): string | undefined {
  const named = node.field('name') ?? node.children().find((child) => NAME_NODES.has(kindOf(child)));
  return named && /^[\p{L}_$][\p{L}\p{N}_$.?!]*(?:::\w+)*/u.exec(named.text().replace(/[`"]/g, ''))?.[0];
}

function parentsIn(parts: SgNode[]): string[] {
  return parts
    .filter((part) => PARENT_NODES.test(kindOf(part)))
    .flatMap(
      (part) =>
        part
          .text()
          .replace(/(?<=\w)(?:[<[][^>\]]*|\([^)]*)/g, '')
          .match(/\b[A-Z]\w*\b(?!\.)/g) ?? [],
    );
}

function describe(node: SgNode, kind: string, name: string): Pick<ParsedDefinition, 'kind' | 'parents' | 'isPrivate'> {
  const modifiers = node.child(0)?.text() ?? '';
  const isPrivate = /\b(?:file)?private\b(?!\()/.test(modifiers);
  const parents = /\bactual\b/.test(modifiers) ? [name] : [];
  if (HAS_BODY_OF_CODE.has(kind)) {
    return { kind: node.field('value')?.is('arrow_function') ? 'function' : kind, parents, isPrivate };
  }
  const parts = node.children();
  return {
    kind: parts.map(kindOf).find((part) => TYPE_KEYWORDS.has(part)) ?? kind,
    parents: [...parents, ...parentsIn(parts)],
    isPrivate,
  };
}

/** A file's definitions in order, without what is local to a function. Empty for a language we do not parse. */
export function definitionsIn(path: string, text: string): ParsedDefinition[] {
  const grammar = GRAMMARS.get(extensionOf(path));
  if (!grammar || text.length > LONGEST_PARSED) return [];
  const rule = { any: Object.keys(grammar.kinds).map((kind) => ({ kind })) };
  const definitions: ParsedDefinition[] = [];
  let enclosing: { kind: string; end: number }[] = [];
  for (const node of parse(grammar.language, skeletonOf(text)).root().findAll({ rule })) {
    const { start, end } = node.range();
    enclosing = enclosing.filter((outer) => outer.end > start.index);
    if (enclosing.some((outer) => HAS_BODY_OF_CODE.has(outer.kind))) continue;
    const name = nameOf(node);
    if (!name) continue;
    const described = describe(node, grammar.kinds[kindOf(node)] ?? '', name);
    const endLine = end.column === 0 ? end.line : end.line + 1;
    definitions.push({ name, ...described, startLine: start.line + 1, endLine, depth: enclosing.length });
    enclosing.push({ kind: described.kind, end: end.index });
  }
  return definitions;
}
