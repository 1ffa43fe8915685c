import type { Language, Library, Page } from '../../main/service/contract.ts';
import { daysSince, formatAge, formatList } from '../language/format.ts';
import { otherName } from '../language/words.ts';
import { AgentDetail, SteeringDetail } from './AgentDetail.tsx';
import type { Entry } from './entry.ts';
import { PageDetail } from './PageDetail.tsx';
import { ScreenDetail } from './ScreenDetail.tsx';
import { SkillDetail } from './SkillDetail.tsx';
import { TermDetail } from './TermDetail.tsx';
import { wordingOr, words } from './words.ts';

export type Shelf = keyof typeof words.en.shelf;

/** Sorts the library onto Explore's shelves, in the order of its tabs. */
export function shelve(library: Library, language: Language): Record<Shelf, Entry[]> {
  const t = words[language];

  const terms = library.glossary.map((term) => ({
    key: `${term.origin.path}:${term.origin.startLine}`,
    title: term.name[language],
    aside: otherName(term.name, language),
    summary: term.meaning[language],
    keywords: [...term.aliases, ...term.identifiers, ...Object.values(term.meaning)],
    detail: <TermDetail term={term} />,
  }));

  const screens = library.screens.map((screen) => ({
    key: `${screen.origin.path}:${screen.origin.startLine}`,
    title: screen.name[language],
    aside: otherName(screen.name, language),
    keywords: [...screen.aliases, ...screen.places.flatMap(({ paths }) => paths)],
    detail: <ScreenDetail screen={screen} />,
  }));

  const pageEntry = (page: Page): Entry => ({
    key: page.path,
    title: page.title,
    aside: page.updated ? t.updated(formatAge(daysSince(page.updated), language)) : t.undated,
    summary: page.summary,
    keywords: [page.path],
    detail: <PageDetail page={page} />,
  });

  const skills = library.skills.map((skill) => ({
    key: skill.path,
    group: wordingOr(skill.category, t.category),
    title: skill.title[language],
    summary: skill.summary[language],
    keywords: [skill.name, ...Object.values(skill.title), ...skill.triggers],
    detail: <SkillDetail skill={skill} />,
  }));

  const agents = library.agents.map((agent) => ({
    key: agent.name,
    group: t.agents,
    title: agent.name,
    aside: formatList(agent.repositories, language),
    summary: agent.description,
    keywords: [],
    detail: <AgentDetail agent={agent} />,
  }));

  const steering = library.steering.map((rule) => ({
    key: rule.path,
    group: t.steering,
    title: rule.name,
    aside: `${t.audience[rule.audience]} · ${t.inclusion[rule.inclusion.when]}`,
    keywords: [rule.text],
    detail: <SteeringDetail steering={rule} />,
  }));

  return {
    glossary: terms,
    screens,
    api: library.pages.filter(({ kind }) => kind === 'endpoint').map(pageEntry),
    docs: library.pages.filter(({ kind }) => kind !== 'endpoint').map(pageEntry),
    skills,
    agents: [...agents, ...steering],
  };
}
