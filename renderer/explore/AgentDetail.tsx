import type { ReactNode } from 'react';
import type { Agent, Steering } from '../../main/service/contract.ts';
import { formatList } from '../language/format.ts';
import { useLanguage, useWords } from '../language/words.ts';
import { Markdown } from '../markdown/Markdown.tsx';
import { FileLink } from '../source/FileLink.tsx';
import { Fact, Facts } from '../ui/Facts.tsx';
import { AskButton } from './parts.tsx';
import { words } from './words.ts';

export function AgentDetail({ agent }: { agent: Agent }): ReactNode {
  const t = useWords(words);
  const places = formatList(agent.repositories, useLanguage());
  return (
    <>
      <p>{agent.description}</p>
      <Facts>
        <Fact label={t.reads}>{places || t.readsNoCode}</Fact>
        {agent.path && (
          <Fact label={t.writtenIn}>
            <FileLink path={agent.path} />
          </Fact>
        )}
      </Facts>
      <AskButton draft={{ question: places ? t.askAgent(places) : t.askPage(agent.name) }} />
    </>
  );
}

export function SteeringDetail({ steering }: { steering: Steering }): ReactNode {
  const t = useWords(words);
  return (
    <>
      <Markdown text={steering.text} />
      <AskButton draft={{ question: t.askPage(steering.name) }} />
    </>
  );
}
