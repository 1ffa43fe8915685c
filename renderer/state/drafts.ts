import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Attachment } from '../../main/service/contract.ts';
import { MAX_QUESTION_LENGTH } from '../../main/service/rules.ts';
import { showConversation } from './navigation.ts';

export interface Draft {
  question: string;
  skill?: string;
  attachments?: Attachment[];
}

const EMPTY: Draft = { question: '' };
const NEW_CONVERSATION = 'new';

function isWorthKeeping({ question, skill, attachments = [] }: Draft): boolean {
  return (question !== '' || skill !== undefined || attachments.length > 0) && question.length <= MAX_QUESTION_LENGTH;
}

const useDrafts = create<Record<string, Draft>>()(
  persist(() => ({}), {
    name: 'drafts',
    partialize: (drafts: Record<string, Draft>) =>
      Object.fromEntries(Object.entries(drafts).filter(([, draft]) => isWorthKeeping(draft))),
  }),
);

/** Counts the times that the composer was handed a draft, so that it can take the focus each time. */
export const useHandovers = create<number>(() => 0);

export function useDraft(conversationId: string | undefined): Draft {
  return useDrafts((drafts) => drafts[conversationId ?? NEW_CONVERSATION] ?? EMPTY);
}

export function draftOf(conversationId: string | undefined): Draft {
  return useDrafts.getState()[conversationId ?? NEW_CONVERSATION] ?? EMPTY;
}

export function setDraft(conversationId: string | undefined, draft: Draft = EMPTY): void {
  useDrafts.setState({ [conversationId ?? NEW_CONVERSATION]: draft });
}

/** For each draft that the app wrote and the reader has not touched since: what they had typed before it. */
const typedBefore = new WeakMap<Draft, Draft>();

function joined(typed: Draft, draft: Draft): Draft {
  const attachments = [...(typed.attachments ?? []), ...(draft.attachments ?? [])];
  return {
    question: [typed.question, draft.question].filter(Boolean).join('\n'),
    skill: draft.skill ?? typed.skill,
    attachments: [...new Map(attachments.map((each) => [each.id, each])).values()],
  };
}

/** Takes the reader to the composer. A `draft` joins what they typed there, in place of the last one if that is untouched. */
export function compose(conversationId: string | undefined, draft?: Draft): void {
  if (draft) {
    const typed = typedBefore.get(draftOf(conversationId)) ?? draftOf(conversationId);
    const whole = joined(typed, draft);
    typedBefore.set(whole, typed);
    setDraft(conversationId, whole);
  }
  showConversation(conversationId);
  useHandovers.setState((count) => count + 1);
}
