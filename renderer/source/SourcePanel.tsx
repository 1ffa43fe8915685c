import './SourcePanel.css';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useProblem } from '../answer/Cited.tsx';
import { fileName } from '../language/format.ts';
import { belongsToIme } from '../language/ime.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { OpenElsewhere } from '../sharing/OpenElsewhere.tsx';
import { deferred } from '../state/deferred.ts';
import { closeSource, type Source } from '../state/navigation.ts';
import { useCall } from '../state/useCall.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { Note } from '../ui/Note.tsx';
import { Snippet } from '../ui/Snippet.tsx';
import { numberLines } from '../ui/snippets.ts';
import { words } from './words.ts';

const viewer = deferred(() => import('./SourceText.tsx'));

export function SourcePanel({ source }: { source: Source }): ReactNode {
  const t = useWords(words);
  const problem = useProblem(source.citation);
  const panel = useRef<HTMLElement>(null);
  const opener = useRef<HTMLElement>(null);

  // Each source that is opened takes the focus, and closing the panel gives it back.
  useEffect(() => {
    if (document.activeElement !== panel.current) opener.current = document.activeElement as HTMLElement;
    // The panel narrows the answer, which may push what was clicked out of sight.
    opener.current?.scrollIntoView({ block: 'nearest' });
    panel.current?.focus();
  }, [source]);

  useEffect(() => {
    function closeOnEscape(event: KeyboardEvent): void {
      if (event.key === 'Escape' && !event.defaultPrevented && !belongsToIme(event)) close();
    }
    window.addEventListener('keydown', closeOnEscape);
    return () => window.removeEventListener('keydown', closeOnEscape);
  });

  function close(): void {
    closeSource();
    opener.current?.focus();
  }

  return (
    <aside className="source" aria-label={t.source} ref={panel} tabIndex={-1}>
      <header>
        <div>
          <h2 className="one-line">{fileName(source.path)}</h2>
          <p className="quiet one-line" title={source.path}>
            {source.path}
          </p>
        </div>
        <OpenElsewhere source={source} />
        <IconButton icon={X} label={t.close} onClick={close} />
      </header>
      {problem && <Note tone="caution">{problem}</Note>}
      {source.citation?.problem !== 'no-such-file' && <Content source={source} />}
    </aside>
  );
}

function Content({ source: { packageId, path, lines, citation } }: { source: Source }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const file = useCall('readSource', { packageId, path });
  const SourceText = viewer.useModule()?.SourceText;

  if (!file) return null;
  if (file.ok) return SourceText && <SourceText key={path} path={path} text={file.value.text} cited={lines} />;
  if (!citation?.snippet) return <Note tone="caution">{file.failure[language]}</Note>;
  return (
    <>
      <Note>{t.onlySnippet}</Note>
      <Snippet lines={numberLines(citation)} />
    </>
  );
}
