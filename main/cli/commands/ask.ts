import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { Command } from 'commander';
import { Failure } from '../../base/failure.ts';
import { formatRange } from '../../base/line-range.ts';
import { decodeText } from '../../base/text.ts';
import type { Answer, AppEvent, Turn } from '../../service/contract.ts';
import { attachFile } from '../attach.ts';
import { AS_JSON, note, type OutputOptions, print } from '../output.ts';
import { saveAnswer, savedAnswerNotes, savedLabel } from '../saved-answers.ts';
import { withPackage } from '../with-service.ts';

interface AskOptions extends OutputOptions {
  offline?: boolean;
  save?: boolean;
  afresh?: boolean;
  skill?: string;
  attach?: string[];
}

const WORDS = {
  en: {
    from: 'From',
    smallModel: (name: string) => `A small AI (${name}) wrote this from search results. Check its sources.`,
    reachedCap: 'The question reached its cost limit.',
    partial: 'Part of the investigation was cut short.',
    failed: 'These citations failed the check:',
    problems: {
      'no-such-file': 'no such file',
      'no-such-lines': 'no such lines',
      'not-read': 'no agent read these lines',
    },
  },
  ja: {
    from: '参照元:',
    smallModel: (name: string) => `小型 AI（${name}）が、検索結果をもとに書いた回答です。出典を確認してください。`,
    reachedCap: '費用の上限に達しました。',
    partial: '調査の一部は途中で終了しました。',
    failed: '次の出典は確認できませんでした:',
    problems: {
      'no-such-file': 'ファイルがありません',
      'no-such-lines': '該当する行がありません',
      'not-read': 'この行は読まれていません',
    },
  },
};

function forPeople({ text, citations, language, partial, saved, details }: Answer, from: Turn['package']): string {
  const words = WORDS[language];
  const failed = citations.flatMap((citation) =>
    citation.problem ? `  ${formatRange(citation)}: ${words.problems[citation.problem]}` : [],
  );
  return [
    details.smallModel && words.smallModel(details.smallModel.name),
    text,
    failed.length > 0 && [words.failed, ...failed].join('\n'),
    partial && words.partial,
    details.reachedCap && words.reachedCap,
    saved && savedLabel(saved, language),
    `${words.from} ${from.name} ${from.version}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function timeAndCost({ ms, usd }: Answer['details']): string {
  return `${(ms / 1000).toFixed(1)} s${usd ? `, about US$${usd.toPrecision(2)}` : ''}`;
}

/** One line as each investigator starts, and one as it ends. */
function activityLog(): (event: AppEvent) => void {
  const statuses = new Map<string, string>();
  return (event) => {
    if (event.type !== 'turn' || event.turn.status !== 'running') return;
    for (const { id, agent, status } of event.turn.investigations) {
      if (statuses.get(id) !== status) note(`${agent}: ${status}`);
      statuses.set(id, status);
    }
  };
}

export const ask = new Command('ask')
  .description('ask the current package a question')
  .argument('<question...>', 'the question, or - to read it from stdin')
  .option('--offline', 'use no model, even if one is set up')
  .option('--skill <name>', 'load this skill first')
  .option('--attach <file>', 'attach a data file or a picture; may be repeated', (file, files: string[] = []) => [
    ...files,
    file,
  ])
  .option('--save', 'save the answer, so that the same question is answered at once')
  .option('--afresh', 'investigate even if there is a saved answer')
  .option(...AS_JSON)
  .action((words: string[], options: AskOptions) =>
    withPackage(async (service) => {
      const question = words.join(' ') === '-' ? decodeText(await buffer(process.stdin)) : words.join(' ');
      const conversationId = randomUUID();
      // A deleted file would be missing from the answer without a word.
      await Promise.allSettled([service.prepare(), service.packages.repair('names')]);
      await service.packages.settled();
      service.subscribe(activityLog());
      process.once('SIGINT', () => service.calls.stop({ conversationId }));

      const turn = await service.calls.ask({
        conversationId,
        question,
        skill: options.skill,
        attachmentIds: await Promise.all((options.attach ?? []).map((file) => attachFile(service, file))),
        offline: options.offline,
        afresh: options.afresh,
      });
      const { answer, investigations } = turn;
      if (!answer) throw new Failure(turn.failure ?? { en: 'Stopped.', ja: '停止しました。' });
      if (answer.notice) note(answer.notice[answer.language]);
      if (answer.source === 'model') note(timeAndCost(answer.details));
      for (const line of savedAnswerNotes(turn, answer)) note(line);
      const savedTo = options.save ? await saveAnswer(service, conversationId, turn) : undefined;
      const result = { ...answer, package: turn.package, investigations, related: turn.related, savedTo };
      print(options, result, () => forPeople(answer, turn.package));
    }),
  );
