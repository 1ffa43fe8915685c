import type { LineRange } from '../../base/line-range.ts';
import type { TextMatch } from '../../search/model.ts';
import { isWithin } from '../../search/paths.ts';
import { repositoryNameOf } from '../../workspace/layouts.ts';
import { bareNames, screensMentioned, termsMentioned } from '../../workspace/matching.ts';
import type { Screen, Term, Workspace } from '../../workspace/model.ts';
import { Wording } from '../../workspace/wording.ts';
import { type Lookup, lookUp } from '../lookup.ts';
import type { Sources } from '../sources.ts';
import { followAdvice } from './advice.ts';

/** Why a place is worth the reader's time. */
export type Reason =
  | { kind: 'text'; text: string }
  | { kind: 'screen'; screen: Screen }
  | { kind: 'term'; term: Term }
  | { kind: 'advice'; name: string; skill: string }
  | { kind: 'match' };

/** A file or folder to look at. */
export interface Lead {
  path: string;
  /** Where it is already known which lines matter. */
  lines?: Omit<LineRange, 'path'>;
  reason: Reason;
}

export interface Leads extends Pick<Lookup, 'terms' | 'screens'> {
  texts: string[];
  /** Most certain first. */
  leads: Lead[];
}

const MOST = { terms: 3, screens: 2, placesPerText: 3, docs: 2, lettersBetween: 8 };
/** A search hit is offered if it scores at least this share of the best one. */
const CLOSE_ENOUGH = 0.5;

const asLead = ({ path, startLine, endLine }: LineRange, reason: Reason): Lead => ({
  path,
  lines: { startLine, endLine },
  reason,
});
const pathsOf = ({ places }: Screen): string[] => places.flatMap(({ paths }) => paths);

function textLeads({ matched, shownAt, definedAt }: TextMatch): Lead[] {
  const places = shownAt.length > 0 ? shownAt.slice(0, MOST.placesPerText) : [definedAt];
  return places.map((place) => asLead(place, { kind: 'text', text: matched }));
}

/** A text that no code shows adds nothing where its repository has the same words on a screen. */
function isSpare({ matched, shownAt, definedAt }: TextMatch, texts: TextMatch[]): boolean {
  const isTwin = (other: TextMatch): boolean =>
    other.matched === matched && repositoryNameOf(other.definedAt.path) === repositoryNameOf(definedAt.path);
  return shownAt.length === 0 && texts.some((other) => other.shownAt.length > 0 && isTwin(other));
}

/** A label of two words may be in a question by chance. It counts if it is marked as a quotation or the search agrees. */
function textsMeant({ texts, code }: Lookup, question: string): TextMatch[] {
  const hasQuotation = /["“「『‘]|(?:^|\s)'/.test(question);
  const isBorneOut = ({ shownAt, definedAt }: TextMatch): boolean =>
    [definedAt, ...shownAt].some(({ path }) => code.some((hit) => hit.path === path));
  return texts.filter((text) => (hasQuotation || isBorneOut(text)) && !isSpare(text, texts));
}

/** Failing a term as written, one whose two words are close by in the other order: "orders they cancel". */
function termsMeant({ glossary }: Workspace, { terms }: Lookup, question: string): Term[] {
  if (terms.length > 0) return terms;
  const wording = new Wording(question);
  function isTurnedRound(name: string): boolean {
    const [first = '', second, ...more] = name.split(' ');
    if (!second || more.length > 0) return false;
    const starts = wording.find(first).map(({ start }) => start);
    return wording
      .find(second)
      .some(({ end }) => starts.some((start) => start >= end && start - end <= MOST.lettersBetween));
  }
  return glossary.filter((term) => bareNames(term).some(isTurnedRound));
}

/** A reader who names no screen may still mean one: that of the term they used, or else of the best hit. */
function screensMeant({ screens: all }: Workspace, { screens, terms, code }: Lookup): Screen[] {
  if (screens.length > 0) return screens.slice(0, MOST.screens);
  const placed = terms.find(({ paths }) => paths.length > 0);
  const holdsBestHit = (screen: Screen): boolean => isWithin(code[0]?.path ?? '', pathsOf(screen));
  return (placed ? screensMentioned(all, bareNames(placed)[0] ?? '') : all.filter(holdsBestHit)).slice(0, 1);
}

/** The fixed plan's first step: all that the package's layers and its index say of a question. */
export function findLeads(sources: Sources, question: string, skill?: string): Leads {
  const found = lookUp(sources, question);
  const lookup = { ...found, terms: termsMeant(sources.workspace, found, question) };
  const screens = screensMeant(sources.workspace, lookup);
  const texts = textsMeant(lookup, question);
  const named =
    lookup.terms.length > 0 ? lookup.terms : termsMentioned(sources.workspace.glossary, screens[0]?.name.en ?? '');
  const terms = named.slice(0, MOST.terms);
  // Someone who uses a term is asking about it, not about a label that happens to say it.
  const termNames = new Set(terms.flatMap(bareNames).map((name) => name.toLowerCase()));
  const isJustATerm = ({ matched }: TextMatch): boolean => termNames.has(matched.toLowerCase());
  const mapped: Lead[] = [
    ...texts.filter((text) => !isJustATerm(text)).flatMap(textLeads),
    ...screens.flatMap((screen) => pathsOf(screen).map((path): Lead => ({ path, reason: { kind: 'screen', screen } }))),
    ...terms.flatMap((term) => term.paths.map((path): Lead => ({ path, reason: { kind: 'term', term } }))),
    ...texts.filter(isJustATerm).flatMap(textLeads),
  ];
  const close = <Hit extends { score: number }>(hits: Hit[]): Hit[] =>
    hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) * CLOSE_ENOUGH);
  const docs = close(lookup.docs)
    .slice(0, MOST.docs)
    .map(({ range }) => range);
  const subjects = [...terms, ...screens.map((screen) => ({ name: screen.name, paths: pathsOf(screen) }))];
  return {
    terms,
    screens,
    texts: [...new Set(texts.map(({ matched }) => matched))],
    leads: [
      ...mapped,
      ...followAdvice(sources, subjects, question, skill),
      ...[...close(lookup.code), ...docs].map((hit) => asLead(hit, { kind: 'match' })),
    ],
  };
}
