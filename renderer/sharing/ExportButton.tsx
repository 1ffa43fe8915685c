import { Share } from 'lucide-react';
import type { ReactNode } from 'react';
import { later } from '../app/later.ts';
import { useWords } from '../language/words.ts';
import { type MenuItem, showMenu } from '../shell/menu.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { words } from './words.ts';

export function useExportItems(conversationId: string): MenuItem[] {
  const t = useWords(words);
  return (['pdf', 'markdown'] as const).map((format) => [
    t.exportAs[format],
    async () => (await later.load()).exportConversation(conversationId, format),
  ]);
}

export function ExportButton({ conversationId }: { conversationId: string }): ReactNode {
  const t = useWords(words);
  const items = useExportItems(conversationId);
  return (
    <IconButton
      icon={Share}
      label={t.export}
      aria-haspopup="menu"
      onClick={(event) => showMenu(items, event.currentTarget)}
    />
  );
}
