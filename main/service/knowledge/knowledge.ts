import { setTimeout as sleep } from 'node:timers/promises';
import { explain, Failure } from '../../base/failure.ts';
import type { Localized } from '../../base/language.ts';
import { problemWith } from '../../knowledge/place.ts';
import type { Verdict } from '../../knowledge/verdict.ts';
import type { SavedPlace } from '../../store/saved-records.ts';
import type { Chats } from '../chats.ts';
import type { OpenPackage, Packages } from '../packages.ts';
import { MAX_SAVED_QUESTION_LENGTH } from '../rules.ts';
import type { SavedAnswer, SavedAnswers } from './calls.ts';
import { Collection, type Found, originOf } from './collection.ts';
import { mayRemoveForTeam, mayShare } from './confirmations.ts';
import { whyUnsavable } from './eligibility.ts';
import { isFollowUp, type Recollection, recall } from './recall.ts';
import { entryFor, turnsBehind } from './saving.ts';
import type { Surroundings } from './team.ts';

interface Dependencies extends Omit<Surroundings, 'signal'> {
  packages: Packages;
  chats(): Chats;
  notify(notice: Localized): void;
  onChange(): void;
}

/** The list is given after this long with what has been checked, and the window is told when the rest has. */
const LIST_WITHIN_MS = 400;
const PATIENCE_FOR_LIST_MS = 10_000;

function describe(found: Found, verdict?: Verdict): SavedAnswer {
  const { question, skill, location, copies } = found;
  const { text = found.text, citations = [], changes } = verdict ?? {};
  const places = [...new Set(copies.map(({ place }) => place))];
  return { ...originOf(found), question, skill, text, citations, changes, places, location };
}

/** Saved answers, for the window and the command line. */
export class Knowledge {
  readonly #collections = new Map<string, Collection>();
  readonly #closing = new AbortController();
  /** How to bring back each answer that was removed since launch. */
  readonly #undo = new Map<string, () => Promise<void>>();

  constructor(readonly needs: Dependencies) {}

  list(refresh = false): Promise<SavedAnswers> {
    return this.#with((collection, opened) => this.#list(collection, opened, refresh));
  }

  goneStaleSince(earlierId: string): Promise<SavedAnswer[]> {
    return this.#with(async (collection, opened) => {
      const gone: SavedAnswer[] = [];
      for (const found of (await collection.gather(opened)).answers) {
        const now = await collection.judge(opened, found);
        if (now.changes.length === 0) continue;
        const before = await this.needs.packages.use((earlier) => collection.judge(earlier, found), earlierId);
        if (before.changes.length === 0) gone.push(describe(found, now));
      }
      return gone;
    });
  }

  async save(
    conversationId: string,
    turnId: string,
    question?: string,
  ): Promise<{ location: string } | 'needs-question'> {
    const chats = this.needs.chats();
    const { turns } = chats.get(conversationId);
    const at = turns.findIndex(({ id }) => id === turnId);
    const [turn, earlier] = [turns[at], turns.slice(0, at)];
    if (!turn) throw new Failure({ en: 'That question no longer exists.', ja: 'その質問は見つかりません。' });
    const objection = whyUnsavable(turn, earlier);
    if (objection) throw new Failure(objection);
    const behind = turnsBehind(turn, earlier);
    if (!question && (isFollowUp(turn, earlier) || turn.question.length > MAX_SAVED_QUESTION_LENGTH))
      return 'needs-question';
    return this.change(async (collection, opened) => {
      const worded = { ...turn, question: question ?? turn.question };
      const entry = await entryFor(opened, worded, behind, (id) => chats.store.trail(id));
      return { location: (await collection.keep(entry)).location };
    }, turn.package.id);
  }

  remove(id: string): Promise<void> {
    return this.change(async (collection, opened) => {
      const found = await collection.find(opened, id);
      await collection.discard(found);
      this.#undo.set(id, () => collection.restore(found));
      const shared = found.copies.filter(({ place }) => place === 'folder' || place === 'confluence');
      if (shared.length === 0 || !(await this.needs.host.confirm(mayRemoveForTeam(found.question, shared)))) return;
      // Undoing this gives the reader a copy of their own, to share again.
      this.#undo.set(id, () => collection.restore({ ...found, place: 'own' }));
      for (const copy of shared)
        await (await collection.team.place(opened.workspace.settings, copy.place)).remove(copy);
    });
  }

  restore(id: string): Promise<void> {
    return this.change(async () => this.#undo.get(id)?.());
  }

  share(id: string, to: SavedPlace): Promise<boolean> {
    return this.change(async (collection, opened) => {
      const entry = { ...(await collection.find(opened, id)), package: collection.name };
      const distant = await collection.team.place(opened.workspace.settings, to);
      return distant.write(entry, (replaced) =>
        this.needs.host.confirm(mayShare(entry, distant.place.address, replaced)),
      );
    });
  }

  /** Works on the answers of the current package, or of the version with this id, and then tells the window. */
  change<Result>(work: (collection: Collection, opened: OpenPackage) => Promise<Result>, id?: string): Promise<Result> {
    return this.#with(work, id).finally(this.needs.onChange);
  }

  /** Trouble with saved answers never stands between the reader and an answer. */
  async recall(opened: OpenPackage, asked: Parameters<typeof recall>[2]): Promise<Recollection | undefined> {
    try {
      return await recall(this.#collectionOf(opened), opened, asked);
    } catch (error) {
      if (!this.#closing.signal.aborted) this.needs.notify(problemWith(opened.manifest.name, explain(error)));
    }
  }

  close(): void {
    this.#closing.abort();
  }

  async #list(collection: Collection, opened: OpenPackage, refresh: boolean): Promise<SavedAnswers> {
    const { settings } = opened.workspace;
    const shared = refresh ? await collection.team.read(settings, PATIENCE_FOR_LIST_MS) : undefined;
    const { answers, problems } = await collection.gather(opened, shared);
    const verdicts = new Map<Found, Verdict>();
    // One at a time, so that the other workers stay free for questions.
    const checking = this.needs.packages.use(async () => {
      for (const found of answers) {
        this.#closing.signal.throwIfAborted();
        verdicts.set(found, await collection.judge(opened, found));
      }
      await collection.verdicts.keepOnly(this.needs.packages.shelf.list().map(({ id }) => id));
    }, opened.id);
    await Promise.race([checking, sleep(LIST_WITHIN_MS, undefined, { ref: false })]);
    if (verdicts.size < answers.length) checking.then(this.needs.onChange, () => {});
    return {
      packageId: opened.id,
      answers: answers.map((found) => describe(found, verdicts.get(found))),
      problems,
      sharing: collection.team.describe(settings),
    };
  }

  #collectionOf({ manifest: { name } }: OpenPackage): Collection {
    const collection =
      this.#collections.get(name) ?? new Collection(name, { ...this.needs, signal: this.#closing.signal });
    this.#collections.set(name, collection);
    return collection;
  }

  #with<Result>(work: (collection: Collection, opened: OpenPackage) => Promise<Result>, id?: string): Promise<Result> {
    return this.needs.packages.use((opened) => work(this.#collectionOf(opened), opened), id);
  }
}
