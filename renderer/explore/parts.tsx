import { Folder, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { fileName } from '../language/format.ts';
import { useWords } from '../language/words.ts';
import { FileLink } from '../source/FileLink.tsx';
import { compose, type Draft } from '../state/drafts.ts';
import { Fact } from '../ui/Facts.tsx';
import { words } from './words.ts';

// What the details of every kind of entry are made of.

/** Starts a new conversation with a question that the reader can still change. */
export function AskButton({ draft, label }: { draft: Draft; label?: string }): ReactNode {
  const t = useWords(words);
  return (
    <button type="button" className="button" onClick={() => compose(undefined, draft)}>
      <MessageCircle />
      {label ?? t.ask}
    </button>
  );
}

/** Authors name folders and globs as well as files. Only a file can be opened. */
function PathLink({ path }: { path: string }): ReactNode {
  if (/^[^*]+\.\w+$/.test(path)) return <FileLink path={path} />;
  return (
    <span className="tag" title={path}>
      <Folder />
      {fileName(path)}
    </span>
  );
}

interface ListProps {
  label: string;
  items: string[];
  render?: (item: string) => ReactNode;
}

/** A fact with several values, left out when it has none. */
export function ListFact({ label, items, render }: ListProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <Fact label={label}>
      {[...new Set(items)].map((item) => (
        <span key={item} className={render ? 'cluster' : 'tag'}>
          {render?.(item) ?? item}
        </span>
      ))}
    </Fact>
  );
}

export function PathsFact({ label, paths }: { label: string; paths: string[] }): ReactNode {
  return <ListFact label={label} items={paths} render={(path) => <PathLink path={path} />} />;
}
