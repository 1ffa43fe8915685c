import type { ExportFormat, Turn } from '../../main/service/contract.ts';
import { inBoth } from '../language/words.ts';
import { toHtml } from '../markdown/toHtml.tsx';
import { useApp } from '../state/app.ts';
import { perform } from '../state/bridge.ts';
import { showToast } from '../state/toast.ts';
import { answerMarkdown, conversationMarkdown, type LinkedTurn } from './document.ts';
import { words } from './words.ts';

async function withLinks(turn: Turn): Promise<LinkedTurn> {
  const outcome = await perform('getWebLinks', { packageId: turn.package.id, places: turn.answer?.citations ?? [] });
  return { turn, links: outcome.ok ? outcome.value : [] };
}

/** As HTML, for Slack, Confluence and documents, and as Markdown for whatever takes only text. */
export async function copyAnswer(turn: Turn): Promise<boolean> {
  try {
    const markdown = answerMarkdown(await withLinks(turn), useApp.getState().language);
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': markdown, 'text/html': toHtml(markdown) })]);
    return true;
  } catch {
    showToast({ message: inBoth(words, 'notCopied') });
    return false;
  }
}

/** The language picks the shapes of kanji, and the title is what a PDF viewer shows. */
function printable(title: string, markdown: string, language: string): string {
  const page = document.implementation.createHTMLDocument(title);
  return `<html lang="${language}">${page.head.innerHTML}${toHtml(markdown)}`;
}

export async function exportConversation(conversationId: string | undefined, format: ExportFormat): Promise<void> {
  if (!conversationId) return showToast({ message: inBoth(words, 'nothingToExport') });
  const outcome = await perform('getConversation', { conversationId });
  if (!outcome.ok) return;
  const { title, turns } = outcome.value;
  const language = turns[0]?.answer?.language ?? useApp.getState().language;
  const markdown = conversationMarkdown(title, await Promise.all(turns.map(withLinks)), language);
  const content = format === 'pdf' ? printable(title, markdown, language) : markdown;
  await perform('exportDocument', { title, format, content });
}
