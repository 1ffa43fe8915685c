import { Failure } from '../base/failure.ts';
import type { Localized } from '../base/language.ts';
import type { ConversationStore } from '../store/conversations.ts';
import { isUnwritable, NOT_SAVED } from '../store/database.ts';
import type { Conversation, Turn } from '../store/records.ts';
import type { AppEvent } from './contract.ts';
import { runTurn, stopped, type TurnContext } from './turns.ts';

export type Means = Omit<TurnContext, 'past' | 'signal' | 'onProgress' | 'attachments'>;

/** A model's words arrive far faster than anyone reads, and each showing draws the answer again. */
const PROGRESS_INTERVAL_MS = 100;

/** The conversations: those that are stored, and the questions in them that are being answered now. */
export class Chats {
  /** Both by conversation. */
  readonly #stoppers = new Map<string, AbortController>();
  readonly #running = new Map<string, Turn>();
  readonly #unfinished = new Set<Promise<Turn>>();

  constructor(
    readonly store: ConversationStore,
    readonly publish: (event: AppEvent) => void,
    readonly notify: (notice: Localized) => void,
  ) {}

  get(id: string): Conversation {
    const conversation = this.store.get(id);
    if (!conversation)
      throw new Failure({ en: 'That conversation no longer exists.', ja: 'その会話は見つかりません。' });
    const live = this.#running.get(id);
    // A turn stored as running, which nobody is running, was cut off when the app last ended.
    const turns = conversation.turns.map((turn) =>
      turn.id === live?.id ? live : turn.status === 'running' ? stopped(turn) : turn,
    );
    return { ...conversation, turns };
  }

  /** `start` gets the package and model ready, then calls `answer`. Stop is heard from now on, even before that. */
  ask(id: string, start: (answer: (turn: Turn, means: Means) => Promise<Turn>) => Promise<Turn>): Promise<Turn> {
    if (this.#stoppers.has(id)) {
      throw new Failure({
        en: 'This conversation is still answering a question.',
        ja: 'この会話は前の質問に回答中です。',
      });
    }
    const stopper = new AbortController();
    this.#stoppers.set(id, stopper);
    const finished = start((turn, means) => this.#answer(id, turn, means, stopper.signal)).finally(() =>
      this.#stoppers.delete(id),
    );
    this.#unfinished.add(finished);
    return finished.finally(() => this.#unfinished.delete(finished));
  }

  stop(id: string): void {
    this.#stoppers.get(id)?.abort();
  }

  rename(id: string, title: string): void {
    this.store.rename(id, title);
    this.publish({ type: 'conversations-changed' });
  }

  setDeleted(id: string, deleted: boolean): void {
    if (deleted) this.stop(id);
    this.store.setDeleted(id, deleted);
    this.publish({ type: 'conversations-changed' });
  }

  async close(): Promise<void> {
    for (const id of this.#stoppers.keys()) this.stop(id);
    await Promise.allSettled(this.#unfinished);
  }

  /** A full disk should not cost the reader the answer too. */
  #save(...record: Parameters<ConversationStore['save']>): void {
    try {
      this.store.save(...record);
    } catch (error) {
      if (!isUnwritable(error)) throw error;
      this.notify(NOT_SAVED);
    }
  }

  async #answer(id: string, started: Turn, context: Means, signal: AbortSignal): Promise<Turn> {
    const past = { turns: this.store.get(id)?.turns ?? [], thread: this.store.thread(id) };
    // Stored before any work starts, so that the question is never lost.
    this.#save(id, started);
    this.#running.set(id, started);
    let timer: NodeJS.Timeout | undefined;
    const show = (turn = this.#running.get(id) ?? started): void => {
      clearTimeout(timer);
      timer = undefined;
      this.publish({ type: 'turn', conversationId: id, turn });
    };
    const onProgress = (turn: Turn): void => {
      this.#running.set(id, turn);
      timer ??= setTimeout(show, PROGRESS_INTERVAL_MS);
    };
    show();
    this.publish({ type: 'conversations-changed' });

    const { turn, thread, trail } = await runTurn(started, {
      ...context,
      past,
      attachments: this.store.attachments,
      signal,
      onProgress,
    });
    try {
      this.#save(id, turn, thread, trail);
      return turn;
    } finally {
      this.#running.delete(id);
      show(turn);
      this.publish({ type: 'conversations-changed' });
    }
  }
}
