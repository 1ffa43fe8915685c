import './DataBlocks.css';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnswerData, Result } from '../../main/service/contract.ts';
import { formatList } from '../language/format.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { Markdown } from '../markdown/Markdown.tsx';
import { perform } from '../state/bridge.ts';
import { Fold } from '../ui/Fold.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { ChartView } from './ChartView.tsx';
import { ResultTable } from './ResultTable.tsx';
import { words } from './words.ts';

/** An answer's text, with each result drawn from its own rows where the answer places it. */
export function DataBlocks({ data: { blocks, results } }: { data: AnswerData }): ReactNode {
  return (
    <div className="data-blocks stack">
      {[...blocks.entries()].map(([key, block]) => {
        if ('text' in block) return <Markdown key={key} text={block.text} />;
        const result = results.find(({ id }) => id === block.result);
        return result && <Figure key={key} result={result} />;
      })}
    </div>
  );
}

function Figure({ result }: { result: Result }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const { title, columns, rows, chart, files, warnings, truncated } = result;
  const table = <ResultTable result={result} />;
  const notes = [
    ...(files.length > 0 ? [t.from(formatList(files, language))] : []),
    ...(truncated ? [t.truncated] : []),
    ...warnings.map((warning) => warning[language]),
  ];

  return (
    <figure className="result card">
      <figcaption>
        <strong>{title}</strong>
        <IconButton
          icon={Download}
          label={t.exportCsv}
          onClick={() => perform('exportCsv', { name: title, columns, rows })}
        />
      </figcaption>
      {chart && <ChartView result={result} chart={chart} />}
      {chart ? <Fold summary={`${t.table} · ${t.rows(rows.length)}`}>{table}</Fold> : table}
      <div className="result-notes quiet">
        {[...new Set(notes)].map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </figure>
  );
}

/** For "Details": every query, including those whose rows the answer does not show. */
export function Queries({ data }: { data: AnswerData | undefined }): ReactNode {
  const t = useWords(words);
  const queried = data?.results.filter(({ sql }) => sql) ?? [];
  if (queried.length === 0) return null;
  return (
    <section className="queries card stack">
      <h3 className="label">{t.queries}</h3>
      {queried.map((result) => (
        <div key={result.id}>
          <p>{`${result.id} · ${result.title}`}</p>
          <pre>{result.sql}</pre>
          <Fold summary={t.rows(result.rows.length)}>
            <ResultTable result={result} />
          </Fold>
        </div>
      ))}
    </section>
  );
}
