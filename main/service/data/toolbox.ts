import type { Toolbox } from '../../agents/outside.ts';
import { section } from '../../agents/prompt-parts.ts';
import { explain } from '../../base/failure.ts';
import { fitTokens } from '../../base/tokens.ts';
import type { DataSets } from '../../connectors/data/data-sets.ts';
import type { Catalog } from '../../connectors/data/model.ts';
import { DATA_NOTES_PATH, packagedDataFiles } from '../../connectors/data/packaged.ts';
import type { AttachedFile } from '../../store/attachments.ts';
import type { Result } from '../../store/data-records.ts';
import type { Answer } from '../../store/records.ts';
import { enablesTool } from '../../workspace/enabled-tools.ts';
import type { Supply } from '../supplies.ts';
import type { Occasion } from '../turns.ts';
import { isAnalyst, withDataAgents } from './agents.ts';
import { blocksText, placeResults } from './figures.ts';
import type { LoadedData, Loan } from './loaded-data.ts';
import { isAboutData, overview } from './overview.ts';
import { readRowsTool, runSqlTool } from './tools.ts';
import { catalogText, orchestratorNote, resultLine, resultText } from './wording.ts';

const TOKENS = { schemas: 20_000, notes: 2000, analystRows: 30_000 };
const RESULTS_FOR_ANALYST = 12;

const isData = ({ kind }: Pick<AttachedFile, 'kind'>): boolean => kind === 'data';

export const dataSupply: Supply = ({ workspace }, files) =>
  enablesTool(workspace, 'run_sql') && (files.some(isData) || packagedDataFiles(workspace).length > 0) ? ['data'] : [];

/** The package's data sets and the conversation's, for one question. */
export function dataToolbox(loaded: LoadedData, { opened, turn, earlier, files }: Occasion): Toolbox {
  const { workspace, crew } = opened;
  const packaged = packagedDataFiles(workspace);
  const attached = files.filter(isData);
  if (packaged.length + attached.length === 0) return { tools: () => [] };

  const canQuery = enablesTool(workspace, 'run_sql');
  const agents = canQuery ? withDataAgents(workspace.agents) : workspace.agents;
  const loans: { everything?: Loan; attachedOnly?: Loan } = {};
  let isOver = false;
  function borrow(which: keyof typeof loans, own: typeof packaged): DataSets {
    // The work of a stopped question may still get here, and nothing would end its loan.
    if (isOver) throw new Error('The question has ended.');
    loans[which] ??= loaded.borrow(own, attached);
    return loans[which].dataSets;
  }
  const everything = (): DataSets => borrow('everything', packaged);
  const attachedOnly = (): DataSets => borrow('attachedOnly', []);
  const queried = earlier.flatMap(({ answer }) => answer?.data?.results ?? []).filter(({ sql }) => sql);
  const results = [...new Map(queried.map((result) => [result.id, result])).values()];
  const earlierCount = results.length;
  const catalogOf = (dataSets: DataSets): Promise<Catalog> =>
    dataSets.catalog().catch((error: unknown) => ({ tables: [], problems: [explain(error)] }));

  async function fetcherBriefing(): Promise<string> {
    const hasNotes = workspace.parts.some(({ path }) => path === DATA_NOTES_PATH);
    const notes = hasNotes ? await crew.query('readText', DATA_NOTES_PATH) : '';
    return [
      fitTokens(catalogText(await catalogOf(everything())), TOKENS.schemas),
      section('data_notes', fitTokens(notes, TOKENS.notes)),
      section('earlier_results', results.map(resultLine).join('\n')),
    ]
      .filter(Boolean)
      .join('\n\n');
  }

  function analystBriefing(): string {
    const inFull = results.slice(-RESULTS_FOR_ANALYST);
    const text = (result: Result): string =>
      inFull.includes(result) ? resultText(result, TOKENS.analystRows / inFull.length) : resultLine(result);
    return results.map(text).join('\n\n');
  }

  async function withOverview(answer: Answer): Promise<Answer> {
    const names = packaged.map(({ name }) => name);
    if (attached.length === 0 && !isAboutData(turn, workspace.skills, names)) return answer;
    const data = overview(await catalogOf(attached.length > 0 ? attachedOnly() : everything()), answer.language);
    const text = [blocksText(data, answer.language), ...(answer.citations.length > 0 ? [answer.text] : [])].join(
      '\n\n',
    );
    return { ...answer, text, data, usedLiveData: true };
  }

  function withFigures(answer: Answer): Answer {
    const data = placeResults(answer.text, results, results.slice(earlierCount), answer.language);
    const usedLiveData = answer.usedLiveData || results.length + attached.length > 0;
    if (data.results.length === 0 && data.blocks.length < 2) return { ...answer, usedLiveData };
    return { ...answer, text: blocksText(data, answer.language), data, usedLiveData };
  }

  return {
    agents: agents.filter((agent) => !workspace.agents.includes(agent)),
    tools(agent) {
      if (agent?.queriesData) return [runSqlTool(everything(), results), readRowsTool(results)];
      return agent && isAnalyst(agent) && results.length > 0 ? [readRowsTool(results)] : [];
    },
    briefing(agent) {
      if (!canQuery) return '';
      if (agent) return agent.queriesData ? fetcherBriefing() : isAnalyst(agent) ? analystBriefing() : '';
      const names = [
        ...packaged.map(({ name }) => name),
        ...attached.map(({ name }) => `${name} (attached by the reader)`),
      ];
      const fetchers = agents.filter(({ queriesData }) => queriesData).map(({ name }) => name);
      return orchestratorNote(names, fetchers, results);
    },
    conclude: (answer) => (answer.source === 'offline' ? withOverview(answer) : withFigures(answer)),
    close() {
      isOver = true;
      for (const loan of Object.values(loans)) loan.end();
    },
  };
}
