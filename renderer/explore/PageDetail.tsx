import type { ReactNode } from 'react';
import type { Page } from '../../main/service/contract.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { withoutFrontMatter } from '../markdown/frontMatter.ts';
import { Markdown } from '../markdown/Markdown.tsx';
import { FileLink } from '../source/FileLink.tsx';
import { usePackageId } from '../state/app.ts';
import { useCall } from '../state/useCall.ts';
import { Note } from '../ui/Note.tsx';
import { AskButton } from './parts.tsx';
import { words } from './words.ts';

/** The row above already shows it. */
const TITLE = /^\s*# .*/;

export function PageDetail({ page }: { page: Page }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const file = useCall('readSource', { packageId: usePackageId(), path: page.path });

  return (
    <>
      {file?.ok === true && <Markdown text={withoutFrontMatter(file.value.text).replace(TITLE, '')} />}
      {file?.ok === false && <Note tone="caution">{file.failure[language]}</Note>}
      <div className="cluster">
        <AskButton draft={{ question: t.askPage(page.title) }} />
        <FileLink path={page.path} />
      </div>
    </>
  );
}
