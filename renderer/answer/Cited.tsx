import { createContext, type ReactNode, use } from 'react';
import type { Citation, Mention } from '../../main/service/contract.ts';
import { formatLines } from '../language/format.ts';
import { useWords } from '../language/words.ts';
import { openSource, useNavigation } from '../state/navigation.ts';
import { FileChip } from '../ui/FileChip.tsx';
import { words } from './words.ts';

/** An answer's checked citations, and the package version that they point into. */
export const Evidence = createContext<{ packageId: string; citations: Citation[] }>({ packageId: '', citations: [] });

export function useCitations(mention: string): Citation[] {
  return use(Evidence).citations.filter((citation) => citation.mention === mention);
}

/** Why a citation failed the check, if it did. */
export function useProblem(citation: Citation | undefined): string | undefined {
  const t = useWords(words);
  return citation && !citation.verified ? t.problem[citation.problem ?? 'not-read'] : undefined;
}

/** A chip for each range that a mention names. */
export function Cited({ mention, Chip = CitationChip }: { mention: string; Chip?: typeof CitationChip }): ReactNode {
  const citations = useCitations(mention);
  if (citations.length === 0) return <code>{mention}</code>;
  return citations.map((citation) => <Chip key={formatLines(citation)} citation={citation} />);
}

/** For `MentionRenderer`. */
export const renderCited = ({ text }: Mention): ReactNode => <Cited mention={text} Chip={ChipInSentence} />;

function ChipInSentence({ citation }: { citation: Citation }): ReactNode {
  return (
    <span className="chip-in-sentence">
      <CitationChip citation={citation} />
    </span>
  );
}

export function CitationChip({ citation }: { citation: Citation }): ReactNode {
  const t = useWords(words);
  const { packageId } = use(Evidence);
  const reason = useProblem(citation);
  const isOpen = useNavigation((navigation) => navigation.source?.citation === citation);

  return (
    <FileChip
      path={citation.path}
      lines={citation.startLine > 0 ? formatLines(citation) : undefined}
      warning={reason ? { label: t.unconfirmed, reason } : undefined}
      isOpen={isOpen}
      onOpen={() => openSource({ packageId, path: citation.path, lines: citation, citation })}
    />
  );
}
