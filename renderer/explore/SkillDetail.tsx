import type { ReactNode } from 'react';
import type { Skill } from '../../main/service/contract.ts';
import { SkillTag } from '../composer/SkillTag.tsx';
import { useLanguage, useWords } from '../language/words.ts';
import { FileLink } from '../source/FileLink.tsx';
import { Fact, Facts } from '../ui/Facts.tsx';
import { Note } from '../ui/Note.tsx';
import { AskButton, ListFact } from './parts.tsx';
import { wordingOr, words } from './words.ts';

function renderSkill(name: string): ReactNode {
  return <SkillTag name={name} />;
}

export function SkillDetail({ skill }: { skill: Skill }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const example = skill.example?.[language];

  return (
    <>
      <p>{skill.summary[language]}</p>
      <Facts>
        {example && <Fact label={t.example}>{example}</Fact>}
        <ListFact label={t.includes} items={skill.includes} render={renderSkill} />
        <ListFact label={t.optional} items={skill.optional} render={renderSkill} />
        <ListFact
          label={t.requires}
          items={(skill.missing ?? skill.requires).map((kind) => wordingOr(kind, t.connector))}
        />
        <ListFact
          label={t.bundled}
          items={skill.files.map(({ path }) => path)}
          render={(path) => <FileLink path={path} />}
        />
        <Fact label={t.writtenIn}>
          <FileLink path={skill.path} />
        </Fact>
      </Facts>
      {skill.files.some(({ isScript }) => isScript) && <Note>{t.scriptsNeverRun}</Note>}
      {skill.readerMayChoose && <AskButton label={t.useSkill} draft={{ question: example ?? '', skill: skill.name }} />}
    </>
  );
}
