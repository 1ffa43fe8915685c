import { Coins, Cpu } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Answer, Turn } from '../../main/service/contract.ts';
import { AskAgainButton } from '../chat/AskAgainButton.tsx';
import { formatSeconds } from '../language/format.ts';
import { formatUsd } from '../language/money.ts';
import { defineWords, useLanguage, useWords } from '../language/words.ts';
import { Note } from '../ui/Note.tsx';

const words = defineWords({
  en: {
    about: (cost: string) => `about ${cost}`,
    onThisComputer: (name: string) =>
      `A small AI on this computer (${name}) wrote this from search results. Check its sources.`,
    onAServer: (name: string) => `A small AI (${name}) wrote this from search results. Check its sources.`,
    showSearchResults: 'Show search results',
    reachedCap: 'This question reached your cost limit, so this is what had been found by then.',
    continue: 'Continue',
    continuation: 'Continue the investigation from where it stopped.',
  },
  ja: {
    about: (cost) => `約 ${cost}`,
    onThisComputer: (name) =>
      `このコンピュータ上の小型 AI（${name}）が、検索結果をもとに書いた回答です。出典を確認してください。`,
    onAServer: (name) => `小型 AI（${name}）が、検索結果をもとに書いた回答です。出典を確認してください。`,
    showSearchResults: '検索結果を表示',
    reachedCap: '費用の上限に達したため、そこまでに分かったことをまとめています。',
    continue: '続ける',
    continuation: '中断したところから調査を続けてください。',
  },
});

/** How long an answer took and, where every price is known, what it cost. */
export function TimeAndCost({ details: { ms, usd } }: Pick<Answer, 'details'>): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const parts = [formatSeconds(ms, language), usd !== undefined && t.about(formatUsd(usd, language))];
  return <span className="quiet one-line">{parts.filter(Boolean).join(' · ')}</span>;
}

/** A small model reads a few lines of what search finds, so the rest is one click away. */
export function SmallModelNote({ conversationId, turn }: { conversationId: string; turn: Turn }): ReactNode {
  const t = useWords(words);
  const smallModel = turn.answer?.details.smallModel;
  if (!smallModel) return null;
  const action = (
    <AskAgainButton conversationId={conversationId} draft={turn} afresh offline>
      {t.showSearchResults}
    </AskAgainButton>
  );
  return (
    <Note icon={Cpu} action={action}>
      {(smallModel.isLocal ? t.onThisComputer : t.onAServer)(smallModel.name)}
    </Note>
  );
}

/** Continuing is a new question in the same conversation, so it has the history so far and a cap of its own. */
export function CapNote({ conversationId, answer }: { conversationId: string; answer: Answer }): ReactNode {
  const t = useWords(words);
  if (!answer.details.reachedCap) return null;
  const question = words[answer.language].continuation;
  const action = (
    <AskAgainButton conversationId={conversationId} draft={{ question }}>
      {t.continue}
    </AskAgainButton>
  );
  return (
    <Note icon={Coins} tone="caution" action={action}>
      {t.reachedCap}
    </Note>
  );
}
