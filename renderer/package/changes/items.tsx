import type { ReactNode } from 'react';
import type { Language, NamedChange, TextChange } from '../../../main/service/contract.ts';
import { formatList } from '../../language/format.ts';
import { useLanguage, useWords } from '../../language/words.ts';
import { FileLink } from '../../source/FileLink.tsx';
import { Some } from '../Some.tsx';
import { words } from './words.ts';

const FILES_AT_FIRST = 3;
const SCREENS_NAMED = 3;

function Rewording({ before, after }: { before?: string; after?: string }): ReactNode {
  if (!before || !after || before === after) return after ?? before;
  return (
    <>
      <del>{before}</del> → <ins>{after}</ins>
    </>
  );
}

export function NamedItem({ change }: { change: NamedChange }): ReactNode {
  const language = useLanguage();
  const { name, before, after, paths } = change;
  return (
    <div className="change">
      <strong>{name[language]}</strong>
      {(before || after) && (
        <p className="quiet">
          <Rewording before={before?.[language]} after={after?.[language]} />
        </p>
      )}
      <Some items={paths} atFirst={FILES_AT_FIRST} className="cluster">
        {(path) => <FileLink path={path} />}
      </Some>
    </div>
  );
}

/** The reader's own language, unless the change is in another one only. */
function languageToShow({ before = {}, after = {} }: TextChange, language: Language): string {
  const tags = [language, ...Object.keys({ ...before, ...after })];
  const differing = tags.filter((tag) => before[tag] !== after[tag]);
  return differing.find((tag) => before[tag] && after[tag]) ?? differing[0] ?? language;
}

export function TextItem({ change }: { change: TextChange }): ReactNode {
  const language = useLanguage();
  const t = useWords(words);
  const { kind, before, after, screens, repositories, definedAt, isShown } = change;
  const tag = languageToShow(change, language);
  const places = [...screens.slice(0, SCREENS_NAMED).map((name) => name[language]), ...repositories];
  return (
    <div className="change">
      <p>
        {kind === 'translated' && `${Object.values(before ?? {})[0]} → `}
        <Rewording before={before?.[tag]} after={after?.[tag]} />
      </p>
      <p className="cluster quiet">
        {formatList(places, language)}
        {kind === 'added' && !isShown && ` · ${t.notShown}`}
        {definedAt && <FileLink path={definedAt.path} lines={definedAt} />}
      </p>
    </div>
  );
}
