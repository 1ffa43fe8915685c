import { explain, Failure } from '../base/failure.ts';
import { shorten } from '../base/text.ts';
import type { Rest } from '../connectors/confluence/rest.ts';
import { type Page, Space } from '../connectors/confluence/space.ts';
import { fromStorage, isUnedited, toStorage } from '../connectors/confluence/storage.ts';
import type { Entry } from './entry.ts';
import { formatEntry, parseEntry } from './entry-file.ts';
import { fingerprint } from './evidence.ts';
import { type Contents, type Kept, type Place, problemWith } from './place.ts';
import { relatedTo } from './questions.ts';

const PREFIX = '[KB]';
const TITLE_LENGTH = 230;
const BODIES_PER_QUESTION = 10;

const questionIn = ({ title }: Page): string => title.slice(PREFIX.length).trim();

/** Titles are unique in a space, so one that is cut short, or asked with a skill, gets a mark of its own. */
function titleOf({ question, skill }: Entry): string {
  const whole = `${question.replace(/\s+/g, ' ').trim()}${skill ? ` (${skill})` : ''}`;
  const cut = shorten(whole, TITLE_LENGTH);
  return `${PREFIX} ${cut}${cut === whole ? '' : ` ${fingerprint(whole)}`}`;
}

/** The pages of a Confluence space whose titles start with `[KB]`. */
export class ConfluencePlace implements Place {
  readonly kind = 'confluence';
  readonly address: string;
  readonly #space: Space;
  /** By id. A body is fetched again only when the page's version changes. */
  readonly #pages = new Map<string, Page>();

  constructor(readonly rest: Rest) {
    this.#space = new Space(rest);
    this.address = `${rest.site} (${rest.connection.space})`;
  }

  async read(about?: string): Promise<Contents> {
    // Confluence's search drops the brackets, so the prefix is checked here.
    const listed = (await this.#space.titledWith('KB')).filter(({ title }) => title.startsWith(PREFIX));
    const titles = listed.map((page) => ({ page, question: questionIn(page) }));
    const wanted = about === undefined ? titles : relatedTo(about, titles).slice(0, BODIES_PER_QUESTION);
    const isKnown = ({ id, version }: Page): boolean => this.#pages.get(id)?.version.number === version.number;
    const unknown = wanted.filter(({ page }) => !isKnown(page)).map(({ page }) => page.id);
    for (const page of await this.#space.withBodies(unknown)) this.#pages.set(page.id, page);

    const contents: Contents = { entries: [], problems: [] };
    for (const page of listed.filter(isKnown)) {
      try {
        contents.entries.push(this.#entryOn(this.#pages.get(page.id) ?? page));
      } catch (error) {
        contents.problems.push(problemWith(page.title, explain(error)));
      }
    }
    return { ...contents, entries: contents.entries.filter(({ text }) => text) };
  }

  async write(entry: Entry, mayWrite: (replaced?: Kept) => Promise<boolean>): Promise<Kept | undefined> {
    const title = titleOf(entry);
    const page = await this.#space.titled(title);
    const replaced = page && this.#entryOn(page);
    if (replaced?.package && replaced.package !== entry.package) {
      throw new Failure({
        en: `This space already has that page, for ${replaced.package}. Reword the question, then share it.`,
        ja: `このスペースには ${replaced.package} の同名ページがあります。質問の表現を変えてから共有してください。`,
      });
    }
    if (!(await mayWrite(replaced))) return undefined;
    const origin = ['Jubako', entry.package, entry.version, entry.date?.slice(0, 10)].filter(Boolean).join(' · ');
    const body = toStorage(entry.text, { title: origin, text: formatEntry(entry) });
    return { ...entry, place: this.kind, location: this.#addressOf(await this.#space.write(title, body, page)) };
  }

  remove({ location }: Kept): Promise<void> {
    return this.#space.trash(new URL(location).searchParams.get('pageId') ?? '');
  }

  #addressOf({ id }: Page): string {
    return `${this.rest.site}/pages/viewpage.action?pageId=${id}`;
  }

  /** A person's corrections to the page count, but do not free it from its evidence. */
  #entryOn(page: Page): Kept {
    const { text, folded } = fromStorage(page.body?.storage?.value ?? '', (code) => code.startsWith('---\nformat: '));
    const where = { place: this.kind, location: this.#addressOf(page) } as const;
    if (!folded)
      return {
        ...where,
        question: questionIn(page),
        text,
        date: new Date(page.version.when ?? '').toJSON() ?? undefined,
      };
    const entry = parseEntry(questionIn(page), folded);
    const question = titleOf(entry) === page.title ? entry.question : questionIn(page);
    return { ...entry, ...where, question, text: isUnedited(text, entry.text) ? entry.text : text };
  }
}
