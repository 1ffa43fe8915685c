import { formatRange } from '../../base/line-range.ts';
import type { Answer, Findings } from '../../store/records.ts';
import { repositoryNameOf } from '../../workspace/layouts.ts';
import type { Agent } from '../../workspace/model.ts';
import type { Inquiry } from '../inquiry.ts';
import { trackInvestigation } from '../track-investigation.ts';
import type { Gathered } from './gather.ts';
import type { Lead } from './leads.ts';
import { findingsText, reasonText } from './wording.ts';

/** The most specialised agent that reads a repository. */
export function investigatorOf(repository: string, agents: Agent[]): Agent | undefined {
  return agents
    .filter(({ repositories }) => repositories.includes(repository))
    .sort((a, b) => a.repositories.length - b.repositories.length)[0];
}

/** In the order of their best lead, with the docs last. */
function leadsByRepository(leads: Lead[]): { repository?: string; leads: Lead[] }[] {
  return [...new Set(leads.map(({ path }) => repositoryNameOf(path)))]
    .sort((a, b) => Number(!a) - Number(!b))
    .map((repository) => ({ repository, leads: leads.filter(({ path }) => repositoryNameOf(path) === repository) }));
}

function send(inquiry: Inquiry, repository: string | undefined, leads: Lead[]): Promise<Gathered> {
  const { crew, question, workspace } = inquiry;
  if (!repository) return crew.query('gather', [], leads, question);
  const agent = investigatorOf(repository, workspace.agents)?.name ?? repository;
  return trackInvestigation({ agent, repositories: [repository], task: '' }, inquiry, async (emit) => {
    emit({ type: 'step', step: { kind: 'searching' } });
    const gathered = await crew.query('gather', [repository], leads, question);
    emit({ type: 'shown', ranges: gathered.shown });
    return { ...gathered, partial: false };
  });
}

/** Answers with no model: look the question up, send an investigator to each repository with a lead, check the citations. */
export async function answerFromSearch(inquiry: Inquiry): Promise<Pick<Answer, 'text' | 'citations' | 'findings'>> {
  const { crew, question, language, workspace } = inquiry;
  const { terms, screens, texts, leads } = await crew.query('findLeads', question, inquiry.skill);
  const outcomes = await Promise.allSettled(
    leadsByRepository(leads).map(async ({ repository, leads: own }) => {
      const gathered = await send(inquiry, repository, own);
      return { repository, ...gathered, says: await crew.query('nearbyTexts', gathered.places, question, language) };
    }),
  );
  const groups = outcomes.flatMap((outcome) =>
    outcome.status === 'fulfilled' && outcome.value.places.length > 0 ? outcome.value : [],
  );
  // One investigator's failure leaves the answer partial. With nothing else to show, "nothing matches" would be untrue.
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  if (failure && groups.length === 0) throw failure.reason;

  const findings: Findings = {
    terms: terms.map(({ name, meaning, origin }) => ({
      name: name[language],
      meaning: meaning[language],
      mention: formatRange(origin),
    })),
    screens: screens.map(({ name, origin }) => ({ name: name[language], mention: formatRange(origin) })),
    texts,
    groups: groups.map(({ repository, places, says }) => ({
      repository,
      places: places.map((place, at) => ({
        mention: formatRange(place),
        reason: reasonText(place.reason, language, workspace.skills),
        says: says[at],
      })),
    })),
  };
  const entries = [...terms, ...screens].map(({ origin }) => origin);
  const cited = [...entries, ...groups.flatMap(({ places }) => places)];
  const mentions = cited.map(({ path, startLine, endLine }) => ({
    text: formatRange({ path, startLine, endLine }),
    path,
    lines: [{ startLine, endLine }],
  }));
  const citations = await crew.query('checkCitations', mentions, [...entries, ...groups.flatMap(({ shown }) => shown)]);
  return { text: findingsText(findings, citations, language), citations, findings };
}
