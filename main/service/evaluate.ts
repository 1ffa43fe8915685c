import { Failure } from '../base/failure.ts';
import { locate, type Question, repositoryName } from '../search/evaluation/questions.ts';
import { hitRate, isAt, rankOfGold, shareOf } from '../search/evaluation/scoring.ts';
import type { Service } from './service.ts';

interface EvaluationOptions {
  /** Ask the model and judge its answer's citations, in place of search alone. */
  model: boolean;
  /** On search alone, a question passes if a gold file is among this many. */
  top: number;
  onResult?: (result: QuestionResult) => void;
}

export interface QuestionResult {
  line: number;
  question: string;
  status: 'passed' | 'failed' | 'skipped';
  /** Of the first gold file among `found`, from 1. Null if there is none, and absent if the question names none. */
  rank?: number | null;
  /** The files that search ranked first, or that the answer cited. */
  found: string[];
  /** What the model said. No score tells whether that is true. */
  answer?: string;
  /** Why it failed or was skipped. */
  reasons: string[];
}

export interface Evaluation {
  mode: 'search' | 'model';
  passed: number;
  failed: number;
  skipped: number;
  /** These are percentages: of the questions that were run, and of those of them that name gold files. */
  score: number;
  hitAt1: number;
  hitAt5: number;
  results: QuestionResult[];
}

type Outcome = Pick<QuestionResult, 'rank' | 'found' | 'answer' | 'reasons'>;

/** Enough to say how near a miss was. */
const FILES_LOOKED_AT = 20;

async function bySearch(service: Service, question: Question, top: number): Promise<Outcome> {
  const { within = ['repos/'], gold } = locate(question);
  const limit = Math.max(top, FILES_LOOKED_AT);
  const hits = await (question.repo
    ? service.packages.use(({ crew }) => crew.query('search', question.question, { limit, within }))
    : service.search(question.question, limit));
  const found = hits.map(({ path }) => path);
  const rank = rankOfGold(found, gold);
  const reason = rank ? `the first gold file is at ${rank}` : `no gold file is among the first ${limit}`;
  return { rank, found: found.slice(0, top), reasons: rank && rank <= top ? [] : [reason] };
}

async function byModel(service: Service, question: Question): Promise<Outcome> {
  const { gold } = locate(question);
  const { answer, failure, investigations } = await service.answerOnce({ question: question.question });
  if (answer?.source !== 'model') {
    const cause = (failure ?? answer?.notice)?.en ?? '';
    return {
      ...(gold.length > 0 && { rank: null }),
      found: [],
      reasons: [`the model did not answer. ${cause}`.trim()],
    };
  }
  const found = [...new Set(answer.citations.filter(({ verified }) => verified).map(({ path }) => path))];
  const rank = gold.length > 0 ? rankOfGold(found, gold) : undefined;
  const skills = answer.details.loaded.filter(({ kind }) => kind === 'skill').map(({ name }) => name);
  const agents = investigations.map(({ agent }) => agent);
  const lacking = (kind: string, wanted: string[], chosen: string[]): string[] =>
    wanted
      .filter((name) => !chosen.includes(name))
      .map((name) => `the ${kind} ${name} was not chosen (chosen: ${[...new Set(chosen)].join(', ') || 'none'})`);
  const reasons = [
    ...(rank === null ? ['no checked citation is in a gold file'] : []),
    ...lacking('skill', question.skill ? [question.skill] : [], skills),
    ...lacking('agent', question.agents ?? [], agents),
  ];
  return { rank, found, answer: answer.text, reasons };
}

/** What a question expects that the package does not hold: a file that moved, say, or a misspelt skill. */
function staleExpectations(service: Service, question: Question): Promise<string[]> {
  return service.packages.use(async ({ crew, workspace }) => {
    const { gold } = locate(question);
    const paths = gold.length > 0 ? await crew.query('paths', gold) : [];
    const anyGold = gold.length === 0 || paths.some((path) => gold.some((wanted) => isAt(path, wanted)));
    const names = [...workspace.skills, ...workspace.agents].map(({ name }) => name);
    const unknown = [question.skill ?? [], question.agents ?? []].flat().filter((name) => !names.includes(name));
    return [...(anyGold ? [] : gold), ...unknown].map((missing) => `${missing} is not in the package`);
  });
}

async function judge(service: Service, question: Question, options: EvaluationOptions): Promise<QuestionResult> {
  const { line, repo, gold } = question;
  const asked = { line, question: question.question };
  const repositories = await service.packages.use(({ manifest }) => manifest.repositories.map(({ name }) => name));
  if (repo && !repositories.includes(repositoryName(repo))) {
    return {
      ...asked,
      status: 'skipped',
      found: [],
      reasons: [`the package has no repository ${repositoryName(repo)}`],
    };
  }
  const stale = await staleExpectations(service, question);
  if (stale.length > 0)
    return { ...asked, status: 'failed', ...(gold.length > 0 && { rank: null }), found: [], reasons: stale };
  if (!options.model && gold.length === 0) {
    return { ...asked, status: 'skipped', found: [], reasons: ['only a model chooses skills and agents'] };
  }
  const outcome = await (options.model ? byModel(service, question) : bySearch(service, question, options.top));
  return { ...asked, status: outcome.reasons.length > 0 ? 'failed' : 'passed', ...outcome };
}

/** Scores the current package on a team's own questions, one at a time. Nothing is stored. */
export async function evaluate(
  service: Service,
  questions: Question[],
  options: EvaluationOptions,
): Promise<Evaluation> {
  if (options.model && !(await service.calls.getState(undefined)).model.connected) {
    throw new Failure({
      en: 'No model is set up. Set ANTHROPIC_API_KEY, or leave out --model to score search alone.',
      ja: 'モデルが設定されていません。ANTHROPIC_API_KEY を設定するか、--model を外して検索だけを評価してください。',
    });
  }
  const results: QuestionResult[] = [];
  for (const question of questions) {
    const result = await judge(service, question, options);
    results.push(result);
    options.onResult?.(result);
  }
  const withStatus = (wanted: QuestionResult['status']): number =>
    results.filter(({ status }) => status === wanted).length;
  const ranks = results.flatMap(({ rank }) => (rank === undefined ? [] : [rank]));
  return {
    mode: options.model ? 'model' : 'search',
    passed: withStatus('passed'),
    failed: withStatus('failed'),
    skipped: withStatus('skipped'),
    score: shareOf(results.filter(({ status }) => status !== 'skipped').map(({ status }) => status === 'passed')),
    hitAt1: hitRate(ranks, 1),
    hitAt5: hitRate(ranks, 5),
    results,
  };
}
