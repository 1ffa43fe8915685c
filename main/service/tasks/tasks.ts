import { randomUUID } from 'node:crypto';
import type { Toolbox } from '../../agents/outside.ts';
import { defineTool } from '../../agents/tools/tool.ts';
import { shorten } from '../../base/text.ts';
import { type Task, type TaskDraft, taskDraftSchema } from '../../store/data-records.ts';
import type { Answer } from '../../store/records.ts';
import type { TaskStore } from '../../store/tasks.ts';
import { enablesTool } from '../../workspace/enabled-tools.ts';
import { skillsTriggered } from '../../workspace/matching.ts';
import type { HandlersOf } from '../call.ts';
import type { Occasion } from '../turns.ts';
import type { taskCalls } from './calls.ts';

const DEFAULT_TASKS_PER_QUESTION = 10;
const OFFERED_TITLE_LENGTH = 80;

/** With no model, a task is offered where the package lists the tool by name, or the question calls for a ticket. */
function wantsOffer({ opened: { workspace }, turn }: Occasion): boolean {
  const { skills, settings } = workspace;
  const called = skills.find(({ name }) => name === turn.skill) ?? skillsTriggered(skills, turn.question)[0];
  return Boolean(settings.tools?.includes('create_todo') || called?.requires.includes('tracker'));
}

/** In the reader's own words. Nothing here can judge how urgent it is. */
function offerFor(question: string): TaskDraft {
  const title = shorten(question.trim().replace(/\s+/g, ' '), OFFERED_TITLE_LENGTH);
  const description = title === question.trim() ? '' : shorten(question.trim(), 20_000);
  return { title, description, priority: 'medium' };
}

/** The local task list, which stands in for a tracker. */
export class Tasks {
  constructor(
    readonly store: () => TaskStore,
    readonly onChange: () => void,
  ) {}

  readonly calls: HandlersOf<typeof taskCalls> = {
    listTasks: () => this.store().list(),
    saveTask: (task) => this.#save(task),
    deleteTask: ({ id }) => {
      this.store().delete(id);
      this.onChange();
    },
  };

  toolbox(occasion: Occasion): Toolbox {
    const { opened, turn, supplied } = occasion;
    const most = opened.workspace.settings.tasksPerQuestion ?? DEFAULT_TASKS_PER_QUESTION;
    const filed: Task[] = [];
    const createTodo = defineTool({
      name: 'create_todo',
      description:
        'Adds a task to the reader’s Tasks list. It stays on this computer, and nobody is notified. ' +
        'Use it only when the reader or a skill asks for a task or ticket.',
      input: taskDraftSchema,
      step: ({ title }) => ({ kind: 'filing-task', subject: title }),
      run: (draft) => {
        if (filed.length >= most || filed.some(({ title }) => title === draft.title))
          throw new Error(
            `Not added. This request already has its task: ${filed.map(({ title }) => title).join('; ')}`,
          );
        const task = { ...draft, id: randomUUID(), product: turn.package.name, createdAt: new Date().toISOString() };
        this.#save(task);
        filed.push(task);
        return { text: `Added to Tasks on this computer, with ${task.priority} priority: ${task.title}` };
      },
    });

    return {
      tools: (agent) => (agent || supplied.includes('tracker') ? [] : [createTodo]),
      conclude(answer): Answer {
        if (filed.length > 0) return { ...answer, tasks: filed };
        const offers =
          answer.source === 'offline' && enablesTool(opened.workspace, 'create_todo') && wantsOffer(occasion);
        return offers ? { ...answer, taskOffer: offerFor(turn.question) } : answer;
      },
    };
  }

  #save(task: Task): void {
    this.store().save(task);
    this.onChange();
  }
}
