import path from 'node:path';
import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import type { Limits } from '../agents/loop.ts';
import { WorkerPool } from '../agents/pool.ts';
import { searchFolders } from '../agents/scope.ts';
import { explain } from '../base/failure.ts';
import type { Host } from '../base/host.ts';
import type { Language, Localized } from '../base/language.ts';
import type { Hit } from '../search/model.ts';
import { Approvals } from '../store/approvals.ts';
import { ConversationStore } from '../store/conversations.ts';
import { closeDatabase, openDatabase } from '../store/database.ts';
import type { Turn } from '../store/records.ts';
import { SettingsStore } from '../store/settings.ts';
import { TaskStore } from '../store/tasks.ts';
import { attachmentHandlers } from './attachments/handlers.ts';
import { Chats, type Means } from './chats.ts';
import { Connectors } from './connectors/connectors.ts';
import { connectorHandlers } from './connectors/handlers.ts';
import type { AppEvent, AppState, Handlers, Input, PackageStatus, serviceCalls } from './contract.ts';
import { LoadedData } from './data/loaded-data.ts';
import { dataSupply, dataToolbox } from './data/toolbox.ts';
import { savedAnswerHandlers } from './knowledge/handlers.ts';
import { Knowledge } from './knowledge/knowledge.ts';
import { libraryHandlers } from './library.ts';
import { modelHandlers } from './models/handlers.ts';
import { Models } from './models/models.ts';
import { type OpenPackage, Packages } from './packages.ts';
import { packageStatus } from './status.ts';
import type { Supply } from './supplies.ts';
import { Tasks } from './tasks/tasks.ts';
import { newTurn, type Question, runTurn } from './turns.ts';
import { versionHandlers } from './versions/handlers.ts';
import { Versions } from './versions/versions.ts';

export interface ServiceOptions {
  systemLanguage?: Language;
  /** For each investigator, in place of 25 turns and 5 minutes. */
  limits?: Limits;
}

/** The one API that the window and the command line both call. */
export class Service {
  /** What the reader has yet to be told of. */
  notice?: Localized;
  readonly calls: Handlers<keyof typeof serviceCalls>;
  readonly settings: SettingsStore;
  readonly approvals: Approvals;
  readonly packages: Packages;
  readonly versions: Versions;
  readonly models: Models;
  readonly #pool: WorkerPool;
  readonly #connectors: Connectors;
  readonly #knowledge: Knowledge;
  readonly #tasks: Tasks;
  readonly #loadedData: LoadedData;
  readonly #supplies: Supply[] = [dataSupply, (opened) => this.#connectors.kindsConnected(opened)];
  readonly #listeners = new Set<(event: AppEvent) => void>();
  #openDatabase?: DatabaseSyncInstance;
  #openChats?: Chats;
  #lastState: Promise<unknown> = Promise.resolve();

  constructor(
    readonly host: Host,
    readonly options: ServiceOptions = {},
  ) {
    const notify = (notice: Localized): void => this.notify(notice);
    const onChange = (): Promise<void> => this.#publishState();
    this.#pool = new WorkerPool(path.join(host.paths.program, 'agent-worker.js'));
    this.settings = new SettingsStore(host.paths.data, notify);
    this.approvals = new Approvals(this.settings, host.confirm);
    this.packages = new Packages(host, this.#pool, this.settings, onChange);
    this.versions = new Versions(host, this.packages, this.approvals, onChange);
    this.models = new Models(host, this.settings, this.packages, onChange);
    this.#connectors = new Connectors(host, this.approvals, this.packages);
    this.#loadedData = new LoadedData(host);
    this.#knowledge = new Knowledge({
      host,
      packages: this.packages,
      approvals: this.approvals,
      chats: () => this.#chats,
      notify,
      onChange: () => this.#publish({ type: 'saved-answers-changed' }),
    });
    this.#tasks = new Tasks(
      () => new TaskStore(this.#database),
      () => this.#publish({ type: 'tasks-changed' }),
    );

    this.calls = {
      getState: () => this.#state(),
      dismissNotice: () => this.notify(undefined),
      updateSettings: (change) => {
        this.settings.update({ settings: { ...this.settings.read().settings, ...change } });
        return onChange();
      },
      listConversations: ({ matching }) => this.#chats.store.list(matching),
      getConversation: ({ conversationId }) => this.#chats.get(conversationId),
      renameConversation: ({ conversationId, title }) => this.#chats.rename(conversationId, title),
      deleteConversation: ({ conversationId }) => this.#chats.setDeleted(conversationId, true),
      restoreConversation: ({ conversationId }) => this.#chats.setDeleted(conversationId, false),
      ask: (question) => this.#ask(question),
      stop: ({ conversationId }) => this.#chats.stop(conversationId),
      ...attachmentHandlers(() => this.#chats.store.attachments, host),
      ...connectorHandlers(this.#connectors),
      ...libraryHandlers(this.packages, this.#supplies),
      ...modelHandlers(this.models),
      ...savedAnswerHandlers(this.#knowledge),
      ...versionHandlers(this.versions),
      ...this.#tasks.calls,
    };
  }

  /** The language to show, with `system` resolved. */
  get language(): Language {
    const { language } = this.settings.read().settings;
    return language === 'system' ? (this.options.systemLanguage ?? 'en') : language;
  }

  /** What the window does at launch: installs the bundled package if need be, and once it is `drawn`, gets ready for the first question. */
  async launch(drawn?: Promise<unknown>): Promise<void> {
    this.subscribe(({ type }) => {
      if (type === 'state') this.models.offerGateway().catch((error) => this.notify(explain(error)));
    });
    try {
      await this.packages.installBundled();
      await this.#publishState();
      await drawn;
      if (this.packages.shelf.current()) await this.prepare();
    } catch (error) {
      this.notify(explain(error));
    }
    await this.versions.launch();
  }

  /** Has a worker open the current package and load what every search needs, so that the first is as quick as the rest. */
  async prepare(): Promise<void> {
    await this.search('start', 1);
  }

  status(): Promise<PackageStatus> {
    return this.packages.use((opened) => packageStatus(opened, opened.workspace));
  }

  /** The ranking that agents get, over the docs and these repositories, or all of them. */
  search(query: string, limit: number, repositories?: string[]): Promise<Hit[]> {
    return this.packages.use(({ crew, workspace }) =>
      crew.query('search', query, { limit, within: searchFolders(workspace, repositories) }),
    );
  }

  /** Answers outside any conversation, and stores nothing. */
  answerOnce(question: Question & { offline?: boolean }, signal = new AbortController().signal): Promise<Turn> {
    return this.packages.use(async (opened) => {
      const context = { ...this.#means(opened, question.offline), past: { turns: [] }, signal, onProgress: () => {} };
      return (await runTurn(newTurn(question, opened), context)).turn;
    });
  }

  subscribe(listener: (event: AppEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Tells the reader of something that no call of theirs was waiting on. */
  notify(notice: Localized | undefined): void {
    this.notice = notice;
    void this.#publishState();
  }

  async close(): Promise<void> {
    this.#listeners.clear();
    this.#knowledge.close();
    this.#loadedData.close();
    await this.#openChats?.close();
    await this.models.close();
    await this.versions.close();
    await this.#connectors.close();
    if (this.#openDatabase?.isOpen) closeDatabase(this.#openDatabase);
    await this.#pool.close();
  }

  /** Opened on first use: most commands never need it. */
  get #database(): DatabaseSyncInstance {
    this.#openDatabase ??= openDatabase(this.host.paths.data, (notice) => this.notify(notice));
    return this.#openDatabase;
  }

  get #chats(): Chats {
    this.#openChats ??= new Chats(
      new ConversationStore(this.#database),
      (event) => this.#publish(event),
      (notice) => this.notify(notice),
    );
    return this.#openChats;
  }

  #ask({ conversationId, offline, afresh, attachmentIds, ...question }: Input<'ask'>): Promise<Turn> {
    return this.#chats.ask(conversationId, async (answer) => {
      const attachments = attachmentIds?.map((id) => this.#chats.store.attachments.availableTo(conversationId, id));
      return this.packages.use((opened) =>
        answer(newTurn({ ...question, attachments }, opened), {
          ...this.#means(opened, offline),
          recall: (turn, earlier) => this.#knowledge.recall(opened, { turn, earlier, afresh }),
        }),
      );
    });
  }

  /** What any question is answered with. */
  #means(opened: OpenPackage, offline = false): Means {
    return {
      opened,
      model: offline ? undefined : () => this.models.model(),
      limits: this.options.limits,
      supplies: this.#supplies,
      toolboxes: [
        (occasion) => dataToolbox(this.#loadedData, occasion),
        (occasion) => this.#tasks.toolbox(occasion),
        ...this.#connectors.toolboxes,
      ],
    };
  }

  async #state(): Promise<AppState> {
    const unopenable = (error: unknown): undefined => {
      this.notice ??= explain(error);
    };
    const status = this.packages.shelf.current() && (await this.status().catch(unopenable));
    const { settings } = this.settings.read();
    return {
      settings,
      language: this.language,
      model: await this.models.state(),
      package: status,
      ...(await this.versions.state()),
      installing: this.packages.installing,
      notice: this.notice,
    };
  }

  /** States are published in order, however long each takes to gather. */
  async #publishState(): Promise<void> {
    if (this.#listeners.size === 0) return;
    const published = this.#lastState.then(async () => this.#publish({ type: 'state', state: await this.#state() }));
    this.#lastState = published.catch(() => {});
    await this.#lastState;
  }

  #publish(event: AppEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}
