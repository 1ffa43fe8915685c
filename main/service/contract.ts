import { z } from 'zod';
import type { Confirmation } from '../base/confirmation.ts';
import type { Language, Localized } from '../base/language.ts';
import type { RepositoryRecord } from '../package/manifest.ts';
import type { ScreenText } from '../search/model.ts';
import {
  type Conversation,
  type ConversationSummary,
  type PackageRef,
  type Settings,
  settingsSchema,
  type Turn,
} from '../store/records.ts';
import type { Agent, Page, Screen, Skill, Steering, Term } from '../workspace/model.ts';
import { attachmentCalls } from './attachments/calls.ts';
import { call, type HandlersOf, nothing } from './call.ts';
import { connectorCalls } from './connectors/calls.ts';
import { csvCalls } from './data/calls.ts';
import { savedAnswerCalls } from './knowledge/calls.ts';
import { type ModelState, modelCalls } from './models/calls.ts';
import { MAX_ATTACHMENTS } from './rules.ts';
import { type Command, shellCalls } from './shell/calls.ts';
import { taskCalls } from './tasks/calls.ts';
import { type VersionsState, versionCalls } from './versions/calls.ts';

// All that the window can ask of the app, and all that it is told. Nothing here may import from Node.
// The window takes only types from here, and its values from rules.ts.

export type { Mention } from '../agents/mentions.ts';
export type { Language, Localized } from '../base/language.ts';
export type { LineRange } from '../base/line-range.ts';
export type { ScreenText } from '../search/model.ts';
export type * from '../store/data-records.ts';
export type * from '../store/records.ts';
export type * from '../store/saved-records.ts';
export type { Agent, Page, Screen, Skill, Steering, Term } from '../workspace/model.ts';
export type { ConnectorStatus } from './connectors/calls.ts';
export type { SavedAnswer, SavedAnswers, Sharing } from './knowledge/calls.ts';
export type { Choices, ConnectInput, LocalState, ModelState, ServiceState } from './models/calls.ts';
export type { Command, ExportFormat } from './shell/calls.ts';
export type * from './versions/calls.ts';

export interface Freshness {
  state: 'fresh' | 'stale';
  ageDays: number;
}

export interface PackageStatus extends PackageRef {
  description: string;
  builtAt: string;
  staleAfterDays: number;
  /** That of its oldest repository, or of the build when it has no code. */
  freshness: Freshness;
  repositories: (RepositoryRecord & { freshness: Freshness })[];
  contents: Record<'terms' | 'endpoints' | 'screens' | 'steering' | 'agents' | 'skills', number>;
  examples: string[];
}

export interface InstallProgress {
  /** A workspace is packed before it is unpacked. */
  phase: 'packing' | 'unpacking';
  /** From 0 to 1. */
  fraction: number;
  /** The repository that `pack` is fetching. */
  fetching?: string;
}

export interface AppState extends VersionsState {
  settings: Settings;
  /** The language to show, with `system` resolved. */
  language: Language;
  model: ModelState;
  package?: PackageStatus;
  installing?: InstallProgress;
  /** Something that went wrong with nobody waiting on it, such as the first launch's install. */
  notice?: Localized;
}

export interface Library {
  glossary: Term[];
  screens: Screen[];
  pages: Page[];
  skills: Skill[];
  agents: Agent[];
  steering: Steering[];
}

export interface PendingConfirmation extends Confirmation {
  id: string;
  /** The answer is a user name and a password. */
  asksLogin?: boolean;
}

const inConversation = z.object({ conversationId: z.uuid() });

/** Calls that the service answers, for the window and the command line alike. */
export const serviceCalls = {
  getState: call(nothing).returns<AppState>(),
  dismissNotice: call(nothing).returns<void>(),
  updateSettings: call(settingsSchema.partial()).returns<void>(),
  ...modelCalls,

  /** Newest first. `matching` searches the titles, questions and answers. */
  listConversations: call(z.object({ matching: z.string().max(1000).optional() })).returns<ConversationSummary[]>(),
  getConversation: call(inConversation).returns<Conversation>(),
  renameConversation: call(inConversation.extend({ title: z.string().trim().min(1).max(200) })).returns<void>(),
  /** Can be undone with `restoreConversation`. */
  deleteConversation: call(inConversation).returns<void>(),
  restoreConversation: call(inConversation).returns<void>(),
  /** Starts the conversation if its id is new. `turn` events tell the progress; the result is the finished turn. */
  ask: call(
    inConversation.extend({
      question: z.string(),
      skill: z.string().optional(),
      attachmentIds: z.array(z.uuid()).max(MAX_ATTACHMENTS).optional(),
      offline: z.boolean().optional(),
      /** Investigates even if there is a saved answer. */
      afresh: z.boolean().optional(),
    }),
  ).returns<Turn>(),
  stop: call(inConversation).returns<void>(),
  ...attachmentCalls,
  ...taskCalls,
  ...connectorCalls,
  ...savedAnswerCalls,

  readSource: call(z.object({ packageId: z.string(), path: z.string() })).returns<{ text: string }>(),
  getLibrary: call(nothing).returns<Library>(),
  getScreenTexts: call(z.object({ paths: z.array(z.string()) })).returns<ScreenText[]>(),
  /** Empty for a package that has a screen map. */
  getScreensInCode: call(nothing).returns<Screen[]>(),
  /** Labels of the product's buttons, to make example questions from. */
  suggestButtons: call(z.object({ language: z.enum(['en', 'ja']) })).returns<string[]>(),
  ...versionCalls,
};

/** Calls that need the desktop. */
export const desktopCalls = {
  ...csvCalls,
  /** Shows a dialog, then installs the chosen package, workspace zip or folder. */
  choosePackage: call(z.object({ kind: z.enum(['file', 'folder']) })).returns<void>(),
  chooseSharedFolder: call(nothing).returns<void>(),
  chooseModelFile: call(nothing).returns<void>(),
  /** Asks before it opens the address in the browser. */
  openLink: call(z.object({ url: z.url({ protocol: /^https?$/ }) })).returns<void>(),
  listConfirmations: call(nothing).returns<PendingConfirmation[]>(),
  answerConfirmation: call(
    z.object({
      id: z.uuid(),
      accepted: z.boolean(),
      login: z.object({ username: z.string(), password: z.string() }).optional(),
    }),
  ).returns<void>(),
  ...shellCalls,
};

export type AppEvent =
  | { type: 'state'; state: AppState }
  /** The whole turn as it now stands. */
  | { type: 'turn'; conversationId: string; turn: Turn }
  | { type: 'conversations-changed' }
  | { type: 'tasks-changed' }
  | { type: 'saved-answers-changed' }
  | { type: 'command'; command: Command }
  | { type: 'confirmations'; pending: PendingConfirmation[] };

type Calls = typeof serviceCalls & typeof desktopCalls;
export type CallName = keyof Calls;
export type Input<Name extends CallName> = z.infer<Calls[Name]['input']>;
export type Output<Name extends CallName> = Calls[Name]['output'];
export type Handlers<Name extends CallName> = HandlersOf<Pick<Calls, Name>>;

/** Errors lose their fields when they cross to the window, so a failure travels as a value. */
export type Outcome<Value> = { ok: true; value: Value } | { ok: false; failure: Localized };

/** `window.jubako` */
export interface Bridge {
  call<Name extends CallName>(name: Name, input: Input<Name>): Promise<Outcome<Output<Name>>>;
  /** Installs a file or folder that was dropped on the window. The page itself can name no path. */
  openDropped(file: File): Promise<void>;
  /** Returns the function that ends the subscription. */
  subscribe(listener: (event: AppEvent) => void): () => void;
}
