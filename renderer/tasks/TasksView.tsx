import './TasksView.css';
import { Copy, Download, ListTodo, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Task } from '../../main/service/contract.ts';
import { formatDate } from '../language/format.ts';
import { inBoth, useLanguage, useWords } from '../language/words.ts';
import { Markdown } from '../markdown/Markdown.tsx';
import { perform } from '../state/bridge.ts';
import { showToast } from '../state/toast.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { Note } from '../ui/Note.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { useTasks } from './useTasks.ts';
import { words } from './words.ts';

const URGENCY: Task['priority'][] = ['high', 'medium', 'low'];

export function TasksView(): ReactNode {
  const t = useWords(words);
  const loaded = useTasks();
  const tasks = (loaded ?? []).toSorted((a, b) => URGENCY.indexOf(a.priority) - URGENCY.indexOf(b.priority));
  const rows = tasks.map((task) => [
    task.title,
    task.description,
    task.priority,
    task.product,
    task.createdAt,
    task.completedAt ?? null,
  ]);

  return (
    <Page title={t.tasks} lead={t.lead}>
      {loaded?.length === 0 && <Note icon={ListTodo}>{t.none}</Note>}
      <TaskList title={t.open} tasks={tasks.filter(({ completedAt }) => !completedAt)} />
      <TaskList title={t.done} tasks={tasks.filter(({ completedAt }) => completedAt)} />
      {tasks.length > 0 && (
        <div>
          <button
            type="button"
            className="button"
            onClick={() => perform('exportCsv', { name: t.tasks, columns: t.columns, rows })}
          >
            <Download />
            {t.exportCsv}
          </button>
        </div>
      )}
    </Page>
  );
}

function TaskList({ title, tasks }: { title: string; tasks: Task[] }): ReactNode {
  if (tasks.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="tasks card rows">
        {tasks.map((task) => (
          <TaskRow key={task.id} task={task} />
        ))}
      </ul>
    </Section>
  );
}

function TaskRow({ task }: { task: Task }): ReactNode {
  const t = useWords(words);
  const language = useLanguage();
  const { id, title, description, priority, product, createdAt, completedAt } = task;

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(`${title}\n${t.priority[priority]}\n\n${description}`.trim());
    showToast({ message: inBoth(words, 'copied') });
  }

  async function remove(): Promise<void> {
    const { ok } = await perform('deleteTask', { id });
    const undo = (): void => void perform('saveTask', task);
    if (ok) showToast({ message: inBoth(words, 'removed'), undo });
  }

  return (
    <li>
      <input
        type="checkbox"
        aria-label={title}
        checked={Boolean(completedAt)}
        onChange={() =>
          perform('saveTask', { ...task, completedAt: completedAt ? undefined : new Date().toISOString() })
        }
      />
      <div>
        <strong>{title}</strong>
        <p className="task-about quiet">
          <span data-priority={priority}>{t.priority[priority]}</span> · {product} · {formatDate(createdAt, language)}
        </p>
        {!completedAt && description && <Markdown text={description} />}
      </div>
      <IconButton icon={Copy} label={t.copy} onClick={copy} />
      <IconButton icon={Trash2} label={t.remove} onClick={remove} />
    </li>
  );
}
